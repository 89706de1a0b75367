"""What every form's reader produces: one creature's fields, still as the text that was found."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gripbook.engine.creatures.creature import Note


class Action(NamedTuple):
    """A 5e trait or action."""

    name: str
    text: str


@dataclass
class Block:
    """`fields` has a creature's keys, and others such as skills, saves, immunities, melee, reach and special.

    `text` is its own part of what was pasted.
    """

    place: str
    system: str
    fields: dict[str, str]
    actions: list[Action] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    text: str = ""


class Problem(NamedTuple):
    """Why something in the input gave no creature. `place` is such as "Line 12 (Ogre)"."""

    place: str
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


def of_another_game(place: str, name: str, game: str) -> Problem:
    text = f"This looks like {game}. Only 5e, Pathfinder 1e and old-school blocks can be read."
    return Problem(f"{place} ({name[:60]})" if name else place, text)
