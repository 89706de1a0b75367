"""A barbarian's or a monk's defence without armour. In Pathfinder it is part of the CMD instead."""

from gripbook.engine.characters import fifth, old_school
from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability, Bonuses
from gripbook.engine.creatures.creature import Creature

_BY_GAME = {"5e": fifth.unarmoured_defence, "osr": old_school.monks_defence}


def defence(creature: Creature) -> int | None:
    return _BY_GAME[creature.system](creature) if creature.classes and creature.system in _BY_GAME else None


UNARMORED_DEFENSE = Ability(
    "unarmored-defense",
    "Unarmored Defense",
    "Without armour, a barbarian or a monk is harder to grapple.",
    rule=cite.UNARMORED_DEFENSE,
    order=71,
    innate=lambda creature: defence(creature) is not None,
    matters_to=(),
    listed=False,
    adds=lambda creature: Bonuses(dc=defence(creature) or 0),
)
