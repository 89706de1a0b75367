"""The holder and its victim as the form describes them, with every action ready to play."""

from typing import NamedTuple

from gripbook.app.kit import Field, Inputs
from gripbook.app.tools.toss import form
from gripbook.engine.systems.toss.damage import thrashing_damage, toss_damage
from gripbook.engine.systems.toss.hold import Hold
from gripbook.engine.systems.toss.mauling import Crush, Thrash
from gripbook.engine.systems.toss.repertoire import Repertoire
from gripbook.engine.systems.toss.throwing import Toss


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
        held = grapple.once_held()
        self.crushing = form.GRABBING_WEAPON.damage(inputs, held.holder)
        self.thrashing = thrashing_damage(
            form.FREE_WEAPON.damage(inputs, held.holder), self.crushing, inputs[form.SNAG]
        )
        self.tossing = toss_damage(held.holder, held.victim.size, inputs.get(form.BODY))
        count, first_bonus = inputs.get(form.ATTACKS), inputs.get(form.ATTACK)
        self.repertoire = Repertoire(
            grapple,
            Thrash(held, self.thrashing.dice, inputs[form.VICTIM_AC], count, first_bonus, inputs[form.CONFIRM]),
            Crush(held, self.crushing.dice, inputs[form.CRUSH_KEEPS]),
            Toss(held, self.tossing.dice, form.read_target(inputs)),
        )
        self.roles = (
            _role(inputs, grapple.holder.name, grapple.holder_condition, form.HOLDER_TAKEN, form.HOLDER_PRONE),
            _role(inputs, grapple.victim.name, grapple.victim_condition, form.TAKEN, form.PRONE),
        )
        self.has_begun = any(role.damage or role.states != (Hold.FREE,) for role in self.roles)


def _role(inputs: Inputs, name: str, condition: str, taken: Field[int], prone: Field[bool]) -> Role:
    return Role(name, (condition, "prone") if inputs[prone] else (condition,), inputs[taken], prone)
