"""A character who has just arrived, beside any copy of it that is here already."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from gripbook.app.kit.sheet.character_form import new_id
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.differences import differences
from gripbook.engine.creatures.figures import combatant_of

Place = TypeVar("Place")

# A player's short form leaves these out, and a GM may have filled them in.
_KEPT_IF_BLANK = ("id", "constitution", "wisdom", "hp", "ac", "attacks", "str_lost", "dex_lost", "con_lost")


class Arrival(NamedTuple, Generic[Place]):
    """`copies` are the same character as it is kept here, each with its place."""

    creature: Creature
    copies: list[tuple[Place, Creature]]

    @property
    def figures(self) -> Combatant:
        return combatant_of(self.creature)

    @property
    def changes(self) -> list[str]:
        olds = (old for _, old in self.copies[:1])
        return [each for old in olds for each in differences(combatant_of(old), combatant_of(self.over(old)))]

    @property
    def seems_older(self) -> bool:
        return any(self.creature.level < old.level for _, old in self.copies)

    def over(self, old: Creature) -> Creature:
        """It keeps what the `old` copy has and it leaves blank, and any rage or drain that is on that copy now."""
        new = self.creature
        kept = {name: getattr(old, name) for name in _KEPT_IF_BLANK if not getattr(new, name)}
        return replace(new, **kept).with_abilities({each.key: True for each in old.temporaries})

    @property
    def apart(self) -> Creature:
        """To keep beside its copy, as someone else from now on."""
        return replace(self.creature, id=new_id()) if self.copies or not self.creature.id else self.creature


def arrivals(incoming: Iterable[Creature], kept: Sequence[tuple[Place, Creature]]) -> list[Arrival[Place]]:
    """A copy is known by its id, which outlasts a change of name, or failing that by its name and game."""
    found = []
    for creature in incoming:
        by_id = [each for each in kept if creature.id and each[1].id == creature.id]
        by_name = [each for each in kept if _known_as(each[1]) == _known_as(creature)]
        found.append(Arrival(creature, by_id or by_name[:1]))
    return found


def _known_as(creature: Creature) -> tuple[str, str]:
    return creature.name.casefold(), creature.system
