"""The keys for a rage, a spell or a drain, as My card and the fight offer them."""

from typing import NamedTuple

from gripbook.engine.control.ability import Ability, abilities
from gripbook.engine.creatures.creature import DRAINABLE, Creature

# The pane that asks how much of a score is drained is this, and then the score's key.
DRAIN_PANE = "drain-"
DRAIN_PANES = tuple(DRAIN_PANE + key for key in DRAINABLE)


class Change(NamedTuple):
    ability: Ability
    on: bool


def changes_for(creature: Creature) -> list[Change]:
    """Those that suit it, and any that it has."""
    suited = (each for each in abilities().values() if each.temporary and each.is_for(creature.system))
    found = (Change(each, creature.has(each.key)) for each in suited)
    return [each for each in found if each.on or (each.ability.temporary and each.ability.temporary(creature))]


def marks_of(creature: Creature) -> list[str]:
    """What is on it now, as in "rage" and "3 Strength drained"."""
    drained = (f"{points} {creature.score_name(key)} drained" for key, points in creature.lost.items())
    return [*(each.name.lower() for each in creature.temporaries), *drained]
