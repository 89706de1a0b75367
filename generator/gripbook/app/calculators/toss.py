"""Thrash and toss: what each action is worth, and playing one after another."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from gripbook.app.calculator import Answer, Calculator, Inputs
from gripbook.app.formats import percent
from gripbook.app.toss import form, wording
from gripbook.engine.odds import odds
from gripbook.engine.table import Rule
from gripbook.engine.toss import RULES
from gripbook.engine.toss.conditions import CONDITIONS
from gripbook.engine.toss.damage import ATTESTED_BODIES, thrashing_damage, toss_damage
from gripbook.engine.toss.hold import Action, Hold, Outcome
from gripbook.engine.toss.mauling import Crush, Prospect, Thrash
from gripbook.engine.toss.throwing import Toss


class Scene:
    """Every action, set up with the form's figures. Before the grab, the others are weighed as if it had worked."""

    def __init__(self, inputs: Inputs) -> None:
        self.grapple = grapple = form.read_grapple(inputs)
        self.held = held = replace(grapple, hold=Hold.HELD) if grapple.hold is Hold.FREE else grapple
        self.crushing = form.GRABBING_WEAPON.damage(inputs, held.holder)
        self.thrashing = thrashing_damage(
            form.FREE_WEAPON.damage(inputs, held.holder), self.crushing, inputs[form.SNAG]
        )
        self.tossing = toss_damage(held.holder, held.victim.size, inputs.get(form.BODY))
        self.thrash = Thrash(
            held,
            self.thrashing.dice,
            inputs[form.VICTIM_AC],
            inputs.get(form.ATTACKS),
            inputs.get(form.ATTACK),
            inputs[form.CONFIRM],
        )
        self.crush = Crush(held, self.crushing.dice, inputs[form.CRUSH_KEEPS])
        self.toss = Toss(held, self.tossing.dice, form.read_target(inputs))
        self.rules: dict[Action, Rule[Outcome]] = {
            Action.GRAB: grapple.grab,
            Action.THRASH: self.thrash.play,
            Action.CRUSH: self.crush.play,
            Action.TOSS: self.toss.play,
            Action.PIN: held.pin,
            Action.ESCAPE: held.escape,
        }
        self.prospects = {Action.THRASH: self.thrash.prospect(), Action.CRUSH: self.crush.prospect()}
        self.flight = self.toss.flight()

    def chance(self, action: Action) -> Fraction:
        if action in self.prospects:
            return self.prospects[action].hurts
        return self.flight.lifts if action is Action.TOSS else odds(self.rules[action]).chance(lambda end: end.success)


def answer(inputs: Inputs) -> Answer:
    scene, action = Scene(inputs), form.read_action(inputs)
    grapple = scene.grapple
    mauls = grapple.advantage.unhindered
    data = {
        "max_range": grapple.advantage.max_range,
        "damage": str(scene.tossing.dice),
        "mab": grapple.holder.mab().value,
        "victim_mad": grapple.victim.mad().value,
        **{name.value: _prospect_data(prospect) if mauls else None for name, prospect in scene.prospects.items()},
        "toss": {name: None if chance is None else str(chance) for name, chance in scene.flight._asdict().items()},
    }
    view = {
        "scene": scene,
        "chances": {each: scene.chance(each) for each in scene.rules if not grapple.refusal(each)},
        "choose": partial(form.choice_values, grapple.hold),
        "conditions": CONDITIONS,
        "taken": inputs[form.TAKEN],
        "prone": inputs[form.PRONE],
        "has_target": inputs.get(form.TARGET_AC) is not None,
        "body_is_ours": grapple.victim.size not in ATTESTED_BODIES and inputs.get(form.BODY) is None,
    }
    if action is None:
        return Answer(_standing(scene), data, view | {"turn": None})
    turn = _turn(inputs, scene, action)
    return Answer(turn.headline, {**data, **turn.data}, view | {"turn": turn.view})


def _prospect_data(prospect: Prospect) -> dict[str, str]:
    return {"mean_damage": str(prospect.damage), "hurts": str(prospect.hurts), "keeps_hold": str(prospect.keeps)}


def _standing(scene: Scene) -> str:
    grapple = scene.grapple
    if grapple.hold is Hold.FREE:
        return f"{percent(scene.chance(Action.GRAB))} to grab {grapple.victim.name}"
    return f"{grapple.holder.name} has {grapple.victim.name} {grapple.victim_condition}"


def _turn(inputs: Inputs, scene: Scene, action: Action) -> Answer:
    """The part of the answer about the action that was picked."""
    if why := scene.grapple.refusal(action):
        return Answer(f"Can't {action}", {"legal": False, "reason": why}, {"action": action, "refusal": why})
    played, chance = inputs.play(scene.rules[action]), scene.chance(action)
    data = {"legal": True, "odds": {"success": str(chance)}}
    view = {"action": action, "refusal": None, "played": played, "chance": chance, "rule": wording.ACTION_RULES[action]}
    if (outcome := played.result) is None:
        return Answer(f"{action.capitalize()}: {percent(chance)}", data, view)
    onward = form.choice_values(outcome.hold) | {
        form.TAKEN.name: inputs[form.TAKEN] + outcome.damage,
        form.PRONE.name: inputs[form.PRONE] or (action is Action.TOSS and outcome.success),
        form.EXTRA.name: "",
    }
    ending = {"success": outcome.success, "hold": outcome.hold, "damage_dealt": outcome.damage}
    if action is Action.TOSS:
        ending |= {"target_hit": outcome.struck, "target_prone": outcome.felled}
    return Answer(
        f"{action.capitalize()}: {'success' if outcome.success else 'failure'}",
        {**data, **ending},
        view | {"told": wording.result(scene.grapple, action, outcome), "onward": onward},
    )


CALCULATOR = Calculator(
    "toss",
    "Thrash and toss",
    "Grab a creature, weigh a thrash against a crush, or throw it at someone.",
    form.GROUPS,
    answer,
    rule=RULES,
    order=71,
    styles=("toss",),
    keywords=("MAB", "MAD", "throw", "hurl", "crush"),
    result_first=True,
)
