"""A character's levels in one class."""

from dataclasses import dataclass

from gripbook.engine.creatures import limits
from gripbook.engine.values import Entry, Record, Text, Whole


@dataclass(frozen=True)
class ClassLevels:
    """`name` is in lower case. `die` is the sides of its hit die, for a class that its game doesn't list."""

    name: str
    level: int = 1
    die: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name.lower())

    def __str__(self) -> str:
        return f"{self.name} {self.level}"


CLASS_LEVELS = Record(
    ClassLevels,
    (Entry("name", "Class", Text(40)), Entry("level", "Level", limits.LEVEL), Entry("die", "Hit die", Whole(4, 12))),
    required=("name",),
)
