"""A saving throw that an attack or an ability calls for."""

from dataclasses import dataclass

from gripbook.engine.creatures import limits
from gripbook.engine.dice import Dice
from gripbook.engine.values import Entry, Flag, OneOf, Record, Rolled, Text

SAVE_KINDS = {
    "str": "Strength",
    "dex": "Dexterity or Reflex",
    "con": "Constitution or Fortitude",
    "wis": "Wisdom or Will",
}


@dataclass(frozen=True)
class Save:
    """One who fails takes the `damage` and the `condition`; one who passes takes nothing, or `half` the damage.

    An old-school save has no `dc`, since each creature has its own number to roll.
    """

    kind: str = "con"
    dc: int | None = None
    damage: Dice | None = None
    half: bool = False
    condition: str | None = None


SAVE = Record(
    Save,
    (
        Entry("kind", "Save", OneOf(SAVE_KINDS)),
        Entry("dc", "Save DC", limits.DC),
        Entry("damage", "Damage if it fails", Rolled()),
        Entry("half", "Half if it passes", Flag()),
        Entry("condition", "Condition if it fails", Text(40)),
    ),
)
