"""The holder and its victim as the form describes them, with every action ready to play."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gripbook.app.kit import Field, Inputs
from gripbook.app.tools.toss import form
from gripbook.engine.odds import odds
from gripbook.engine.systems.toss.damage import thrashing_damage, toss_damage
from gripbook.engine.systems.toss.hold import Action, Fate, Hold
from gripbook.engine.systems.toss.mauling import Crush, Thrash
from gripbook.engine.systems.toss.throwing import Toss
from gripbook.engine.table import Rule


class Role(NamedTuple):
    """How one creature stands. `prone` is the field that records that state."""

    name: str
    states: tuple[str, ...]
    damage: int
    prone: Field[object]


class Scene:
    """Before the grab, the other actions are weighed as if it had worked."""

    def __init__(self, inputs: Inputs) -> None:
        self.grapple = grapple = form.read_grapple(inputs)
        held = replace(grapple, hold=Hold.HELD) if grapple.hold is Hold.FREE else grapple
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
        self.rules: dict[Action, Rule[Fate]] = {
            Action.GRAB: grapple.grab,
            Action.THRASH: self.thrash.play,
            Action.CRUSH: self.crush.play,
            Action.TOSS: self.toss.play,
            Action.PIN: held.pin,
            Action.ESCAPE: held.escape,
        }
        self.prospects = {Action.THRASH: self.thrash.expectation(), Action.CRUSH: self.crush.expectation()}
        self.flight = self.toss.flight()
        self.sides = (
            _side(inputs, grapple.holder.name, grapple.holder_condition, form.HOLDER_TAKEN, form.HOLDER_PRONE),
            _side(inputs, grapple.victim.name, grapple.victim_condition, form.TAKEN, form.PRONE),
        )
        self.has_begun = any(side.damage or side.states != (Hold.FREE,) for side in self.sides)

    def chance(self, action: Action) -> Fraction:
        if action in self.prospects:
            return self.prospects[action].hurts
        return self.flight.lifts if action is Action.TOSS else odds(self.rules[action]).chance(lambda end: end.success)


def _side(inputs: Inputs, name: str, condition: str, taken: Field[int], prone: Field[bool]) -> Role:
    return Role(name, (condition, "prone") if inputs[prone] else (condition,), inputs[taken], prone)
