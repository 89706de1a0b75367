"""Climbing giants."""

from gripbook.app.kit import Answer, Calculator, Inputs
from gripbook.app.kit.exchange import Exchange
from gripbook.app.tools.climb import climber_turn, form, monster_turn
from gripbook.app.tools.climb.chart import live_areas
from gripbook.app.tools.climb.rulings import rulings
from gripbook.app.tools.climb.scene import Scene, injured
from gripbook.engine.notation import listed
from gripbook.engine.systems.climb.ascent import ascent_by_round, shaken_off, unbroken_ascent
from gripbook.engine.systems.climb.moving import climb_dc, destination
from gripbook.engine.systems.climb.zones import GROUND, Zone

_CLIMBER_PLANS = {"climb": climber_turn.climb, "strike": climber_turn.strike, "catch": climber_turn.catch}


def answer(inputs: Inputs) -> Answer:
    scene, action = Scene.read(inputs), inputs[form.ACTION]
    monster, climber = scene.monster, scene.active.climber
    plan = _CLIMBER_PLANS.get(action, monster_turn.plan)
    exchange = Exchange.of(lambda: plan(scene, inputs), inputs)
    to = destination(monster, climber, form.read_zone(inputs, form.TO)) if action in ("climb", "catch") else None
    dc, unbroken = climb_dc(monster), unbroken_ascent(monster, climber)
    by_turn = ascent_by_round(monster, climber, inputs[form.ROUNDS])
    shaken = ascent_by_round(monster, climber, inputs[form.ROUNDS], float(shaken_off(monster, climber)))
    head = {"without_falling": str(unbroken), "by_turn": by_turn, "by_turn_if_shaken": shaken}
    ways = _afterwards(scene, exchange)
    view = {
        "form": form,
        "scene": scene,
        "exchange": exchange,
        "dc": dc,
        "areas": live_areas(scene, action, to),
        "to": to,
        "unbroken": unbroken,
        "ascent": list(zip(by_turn, shaken, strict=True)),
        "afterwards": ways,
        "cleared_head": injured(monster.injuries.after_turn()) if monster.injuries.level(Zone.HEAD) else None,
        "rulings": rulings(scene, to),
    }
    data = {"dc": dc.value, **exchange.data(), "head": head}
    title = f"{listed([seat.climber.name for seat in scene.seats])} against {scene.name}"
    return Answer(exchange.headline, data, view, step=exchange.step(ways), title=title)


def _afterwards(scene: Scene, exchange: Exchange) -> list[tuple[str, dict[str, str]]]:
    """The ways to carry on, each with the likely next action."""
    if not exchange.settled:
        return []
    changes = {**exchange.settled.changes, "to": ""}
    was, now = scene.active.climber.zone, changes.get(scene.active.fields.zone.name)
    if was and now == GROUND:
        catching = {"action": "catch", "to": was.value}
        return [("Carry on", changes | {"action": "climb"}), ("Try to catch hold", changes | catching)]
    return [("Carry on", changes | ({"action": "strike" if now == Zone.HEAD else "climb"} if now else {}))]


CALCULATOR = Calculator(
    "climb",
    "Climbing giants",
    "Tap a body part to climb to it, or the one you are on to strike it.",
    form.GROUPS,
    answer,
    rule="systems/climb/",
    me="creature",
    play=form.PLAY,
    order=72,
    tool="exchange",
    styles=("exchange", "climbing"),
    keywords=("dragon", "colossus", "ride", "shake off", "trample", "called shot"),
    result_first=True,
)
