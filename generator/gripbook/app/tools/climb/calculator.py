"""Climbing giants."""

from collections.abc import Callable
from dataclasses import replace

from gripbook.app.kit import Answer, Calculator, Inputs
from gripbook.app.kit.exchange import Exchange, Plan
from gripbook.app.tools.climb import climber_turn, form, monster_turn
from gripbook.app.tools.climb.chart import Area, plain_areas
from gripbook.app.tools.climb.scene import Scene, injured, relinked
from gripbook.engine.odds import odds
from gripbook.engine.systems.climb import retaliation
from gripbook.engine.systems.climb.ascent import ascent_by_round, unbroken_ascent
from gripbook.engine.systems.climb.creatures import SMALLEST_MONSTER
from gripbook.engine.systems.climb.injuries import WORST
from gripbook.engine.systems.climb.moving import climb_dc
from gripbook.engine.systems.climb.zones import Zone

_PLANNERS: dict[str, Callable[[Scene, Inputs], Plan]] = {
    "climb": climber_turn.climb,
    "strike": climber_turn.strike,
    "catch": climber_turn.catch,
    "attack": monster_turn.attack,
    "crush": monster_turn.crush,
    "shake": monster_turn.shake,
    "big-attack": monster_turn.big_attack,
    "stride": monster_turn.trample,
    "trample": monster_turn.trample,
}


def answer(inputs: Inputs) -> Answer:
    scene, action = Scene.read(inputs), inputs[form.ACTION]
    monster, climber = scene.monster, scene.active.climber
    exchange = Exchange.of(lambda: _PLANNERS[action](scene, inputs), inputs)
    to = climber_turn.destination(scene, inputs) if action in ("climb", "catch") else None
    dc, unbroken = climb_dc(monster), unbroken_ascent(monster, climber)
    by_turn = ascent_by_round(monster, climber, inputs[form.ROUNDS])
    shaken = ascent_by_round(monster, climber, inputs[form.ROUNDS], _shaken_off(scene))
    head = {"without_falling": str(unbroken), "by_turn": by_turn, "by_turn_if_shaken": shaken}
    view = {
        "form": form,
        "scene": scene,
        "exchange": exchange,
        "dc": dc,
        "areas": _areas(scene, action, to),
        "to": to,
        "too_small": monster.size.steps_above(SMALLEST_MONSTER) < 0,
        "unbroken": unbroken,
        "ascent": list(zip(by_turn, shaken, strict=True)),
        "afterwards": _afterwards(scene, exchange),
        "cleared_head": injured(monster.injuries.after_turn()) if monster.injuries.level(Zone.HEAD) else None,
        "rulings": _rulings(scene, to),
    }
    return Answer(exchange.headline, {"dc": dc.value, **exchange.data(), "head": head}, view)


def _shaken_off(scene: Scene) -> float:
    if scene.monster.helpless:
        return 0
    hazard = retaliation.shake(scene.monster)
    return float(odds(lambda table: retaliation.endure(hazard, [scene.active.climber], table)[0].falls).chance())


def _areas(scene: Scene, action: str, to: Zone | None) -> list[Area]:
    """Tapping your own zone strikes it, and any other is where to climb or catch hold."""
    here = scene.active.climber.zone
    near = scene.monster.map.within_reach(here)
    onward = "catch" if action == "catch" else "climb"
    areas = []
    for area in plain_areas(scene.monster):
        aboard = [seat for seat in scene.seats if seat.climber.zone is area.zone]
        tap = {"action": "strike", "to": ""} if area.zone is here else {"action": onward, "to": area.zone.value}
        verb = {"strike": "Strike", "catch": "Catch", "climb": "Climb to"}[tap["action"]]
        facts = [f"{verb} the {area.name}", *(f"{seat.climber.name} is here" for seat in aboard), *area.effects]
        state = "chosen" if area.zone is to else "near" if area.zone in near else ""
        numbers = [seat.fields.seat for seat in aboard]
        areas.append(area._replace(aboard=numbers, state=state, tap=tap | {"rolls": ""}, label="; ".join(facts)))
    return areas


def _afterwards(scene: Scene, exchange: Exchange) -> list[tuple[str, dict[str, str]]]:
    """The ways to carry on, each with the likely next action."""
    if not exchange.settled:
        return []
    changes = {**exchange.settled.changes, "to": ""}
    was, now = scene.active.climber.zone, changes.get(scene.active.fields.zone.name)
    if was and now == form.GROUND:
        catching = {"action": "catch", "to": was.value}
        return [("Carry on", changes | {"action": "climb"}), ("Try to catch hold", changes | catching)]
    return [("Carry on", changes | ({"action": "strike" if now == Zone.HEAD else "climb"} if now else {}))]


def _rulings(scene: Scene, to: Zone | None) -> list[tuple[str, dict[str, str]]]:
    """What a GM may simply decree about the climber, its zone and the zone tapped."""
    seat, zone_map, injuries = scene.active, scene.monster.map, scene.monster.injuries
    name, here = seat.climber.name, seat.climber.zone
    rulings = []
    if to and to is not here:
        rulings.append((f"Put {name} on the {scene.place(to)}", seat.moved(to) | {"to": ""}))
    if here:
        rulings.append((f"Put {name} on the ground", seat.moved(None)))
    if here and to and to is not here:
        verb = "Part" if zone_map.touches(here, to) else "Join"
        links = relinked(zone_map.changed ^ {frozenset((here, to))})
        rulings.append((f"{verb} the {scene.place(here)} and the {scene.place(to)}", links | {"to": to.value}))
    if zone_map.changed:
        rulings.append(("Restore the usual map", relinked(())))
    if zone := to or here:
        if injuries.level(zone) < WORST[zone.part]:
            rulings.append((f"Injure the {scene.place(zone)}", injured(injuries.worsened(zone))))
        if injuries.level(zone):
            healed = replace(injuries, failed=tuple(other for other in injuries.failed if other is not zone))
            rulings.append((f"Heal the {scene.place(zone)}", injured(healed)))
    if len(scene.seats) > 1:
        last = scene.seats[-1]
        fewer = {form.CLIMBERS.name: str(len(scene.seats) - 1), form.WHO.name: "1"}
        rulings.append((f"Remove {last.climber.name}", last.fresh() | fewer))
    return rulings


CALCULATOR = Calculator(
    "climb",
    "Climbing giants",
    "Tap a zone to climb to it, or your own to strike.",
    form.GROUPS,
    answer,
    rule="systems/climb/",
    order=72,
    tool="exchange",
    styles=("exchange", "climbing"),
    keywords=("dragon", "colossus", "ride", "shake off", "trample", "called shot"),
    result_first=True,
)
