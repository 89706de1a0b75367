"""Thrash and toss: what each action is worth, and playing one after another."""

from functools import partial

from gripbook.app.kit import Answer, Calculator, Inputs
from gripbook.app.kit.exchange import Exchange
from gripbook.app.kit.formats import percent
from gripbook.app.tools.toss import form, turn
from gripbook.app.tools.toss.scene import Scene
from gripbook.engine.systems.toss import RULES
from gripbook.engine.systems.toss.conditions import CONDITIONS
from gripbook.engine.systems.toss.damage import ATTESTED_BODIES
from gripbook.engine.systems.toss.hold import Action, Hold
from gripbook.engine.systems.toss.mauling import Expectation


def answer(inputs: Inputs) -> Answer:
    scene, action = Scene(inputs), form.read_action(inputs)
    grapple, repertoire = scene.grapple, scene.repertoire
    data = {
        "max_range": grapple.advantage.max_range,
        "damage": str(scene.tossing.dice),
        "mab": grapple.holder.mab().value,
        "victim_mad": grapple.victim.mad().value,
        **{name.value: _mauling(each) if grapple.can_maul else None for name, each in repertoire.maulings.items()},
        "toss": {name: None if chance is None else str(chance) for name, chance in repertoire.flight._asdict().items()},
    }
    exchange = Exchange.of(lambda: turn.plan(scene, action, inputs), inputs) if action else None
    view = {
        "form": form,
        "exchange": exchange,
        "scene": scene,
        "repertoire": repertoire,
        "choose": partial(form.choice_values, grapple.hold),
        "conditions": CONDITIONS,
        "body_is_ours": grapple.victim.size not in ATTESTED_BODIES and inputs.get(form.BODY) is None,
    }
    title = f"{grapple.holder.name} against {grapple.victim.name}"
    if exchange is None:
        return Answer(_standing(scene), data, view, title=title)
    return Answer(exchange.headline, {**data, **exchange.data()}, view, step=exchange.step(), title=title)


def _mauling(expected: Expectation) -> dict[str, str]:
    return {"mean_damage": str(expected.damage), "hurts": str(expected.hurts), "keeps_hold": str(expected.keeps)}


def _standing(scene: Scene) -> str:
    grapple = scene.grapple
    if grapple.hold is Hold.FREE:
        return f"{percent(scene.repertoire.chance(Action.GRAB))} to grab {grapple.victim.name}"
    return f"{grapple.holder.name} has {grapple.victim.name} {grapple.victim_condition}"


CALCULATOR = Calculator(
    "toss",
    "Thrash and toss",
    "Grab a creature, then maul it, crush it or throw it at someone.",
    form.GROUPS,
    answer,
    rule=RULES,
    me="victim_creature",
    play=form.PLAY,
    order=71,
    tool="exchange",
    styles=("exchange", "toss"),
    keywords=("MAB", "MAD", "throw", "hurl", "crush"),
    result_first=True,
)
