"""The book's example monsters, which lead with their printed figures."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from gripbook.engine.control.ability import abilities
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.flat import read_figures, with_figures
from gripbook.engine.values import OneOf
from gripbook.engine.working import DiceFigure, Figure
from gripbook.publish.documents import read_text
from gripbook.publish.errors import BuildError

_FIGURES = ("dc", "attack", "dice", "cm")


class Special(NamedTuple):
    """What the book says of one of its moves, or of a move that its sheet lacks. `see` is the address of the rule."""

    name: str
    text: str
    see: str


class Difference(NamedTuple):
    """The formula's figure where the printed one isn't the same, with the reason and the address of its ruling."""

    formula: Figure | DiceFigure
    why: str
    see: str


@dataclass(frozen=True)
class Example:
    """`creature` is the book's stat block, where no data file has it. Its `traits` hold for every variant."""

    name: str
    game: str
    book_page: int
    hook: str
    tactics: str
    printed: Mapping[str, Any]
    differs: Mapping[str, Mapping[str, str]]
    special: tuple[Special, ...]
    creature: Creature | None
    traits: tuple[str, ...]

    def gifted(self, creature: Creature) -> Creature:
        """With what the book gives every variant of it."""
        return with_figures(creature, read_figures({"traits": list(self.traits)}))

    def as_printed(self, creature: Creature) -> tuple[Creature, dict[str, Difference]]:
        """A printed figure that the formula gives too keeps the formula's working."""
        by_formula, printed = combatant_of(creature).working, read_figures(self.printed)
        differences = {}
        for key in _FIGURES:
            formula = getattr(by_formula, key)
            if (printed[key] != (formula and formula.value)) != (key in self.differs):
                found = f"{key} is {printed[key]}, and {formula and formula.value} by formula"
                raise ValueError(f"{found}; mend `differs.{key}`")
            if key in self.differs:
                differences[key] = Difference(formula, **self.differs[key])
        creature = with_figures(creature, {key: value for key, value in printed.items() if key not in _FIGURES})
        return replace(creature, printed=Given(**{key: printed[key] for key in differences})), differences


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path)) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{path}: {error}") from None


def examples(path: Path) -> list[Example]:
    return [_example(path, table) for table in read_toml(path).get("example", ())]


def _example(path: Path, table: dict[str, Any]) -> Example:
    try:
        special = tuple(Special(**attack) for attack in table.get("special", ()))
        block = table.get("creature")
        creature = block and read_creature({"name": table["name"], "system": table["game"], **block})
        traits = tuple(OneOf(abilities()).load(key) for key in table.get("traits", ()))
        return Example(**{"differs": {}, **table, "special": special, "traits": traits, "creature": creature})
    except (KeyError, TypeError, ValueError) as error:
        raise BuildError(f"{path}: {table.get('name', 'an example')}: {error}") from None
