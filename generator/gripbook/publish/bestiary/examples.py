"""The book's example monsters, which lead with their printed figures."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from gripbook.engine.control.control_dice import DiceFigure
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import Figures, figures
from gripbook.engine.dice import Dice
from gripbook.engine.working import Figure
from gripbook.publish.documents import read_text
from gripbook.publish.errors import BuildError

PRINTED_FIGURES = "rulings/#printed-figures"
_FIGURES = {"dc": "grapple_dc", "attack": "attack", "dice": "dice", "cm": "control_maximum"}


class Special(NamedTuple):
    """A special attack. `see` is the address of its rule."""

    name: str
    text: str
    see: str
    dice: str | None = None


class Difference(NamedTuple):
    """The formula's figure where the printed one isn't the same, with the reason and the address of its ruling."""

    formula: Figure | DiceFigure
    why: str
    see: str


@dataclass(frozen=True)
class Example:
    """`creature` is the book's stat block, where no data file has it. The last two hold for every variant."""

    name: str
    game: str
    book_page: int
    hook: str
    tactics: str
    printed: Mapping[str, Any]
    differs: Mapping[str, Mapping[str, str]]
    special: tuple[Special, ...]
    creature: Creature | None
    traits: tuple[Trait, ...]
    extra_damage: str | None = None

    def as_printed(self, creature: Creature) -> tuple[Creature, Figures, dict[str, Difference]]:
        """A printed figure that the formula gives too keeps the formula's working."""
        by_formula = figures(creature)
        label = f"As printed on page {self.book_page}"
        changed: dict[str, Any] = {}
        differences = {}
        for key, attribute in _FIGURES.items():
            value, formula = self.printed[key], getattr(by_formula, attribute)
            printed = (
                DiceFigure.start(label, Dice.parse(value), PRINTED_FIGURES)
                if key == "dice"
                else Figure.start(label, value, PRINTED_FIGURES)
            )
            if (printed != formula) != (key in self.differs):
                raise ValueError(f"{key} is {value}, and {formula and formula.value} by formula; mend `differs.{key}`")
            if key in self.differs:
                changed[attribute] = printed
                differences[key] = Difference(formula, **self.differs[key])
        if "constrict" in self.printed:
            creature = replace(creature, constrict=Dice.parse(self.printed["constrict"]))
        found = replace(by_formula, attacks_per_round=self.printed["attacks"], alternatives=(), remarks=(), **changed)
        return creature, found, differences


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
        creature = block and Creature.from_json({"name": table["name"], "system": table["game"], **block})
        traits = tuple(map(Trait, table.get("traits", ())))
        return Example(**{"differs": {}, **table, "special": special, "traits": traits, "creature": creature})
    except (KeyError, TypeError, ValueError) as error:
        raise BuildError(f"{path}: {table.get('name', 'an example')}: {error}") from None
