"""The questions that a rule may ask, and the table that answers them.

A rule is a pure function of a `Table`. It never rolls or decides anything itself, so one rule serves
typed dice and rolled dice (`play`) and exact odds (`odds`), and they cannot disagree.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from enum import IntEnum
from typing import NamedTuple, TypeVar

from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.working import Figure

Band = TypeVar("Band", bound=Hashable)
Result = TypeVar("Result")


class Edge(IntEnum):
    """Whether a d20 is rolled twice, and which is kept."""

    DISADVANTAGE = -1
    NONE = 0
    ADVANTAGE = 1


class Check(NamedTuple):
    """A d20 roll. The first roll of a contest has no `target`; `notes` explain the edge."""

    label: str
    bonus: Figure
    target: Figure | None = None
    edge: Edge = Edge.NONE
    notes: tuple[str, ...] = ()
    lacks_ac: bool = False  # `target` only stands in for an AC that nobody has given
    by_target: bool = False  # it is the target who rolls, and not the actor
    by_margin: bool = False  # it matters by how much it is made

    @property
    def sides(self) -> tuple[int, ...]:
        return (20, 20) if self.edge else (20,)

    def kept(self, faces: tuple[int, ...]) -> int:
        return min(faces) if self.edge is Edge.DISADVANTAGE else max(faces)

    def total(self, face: int) -> int:
        return face + self.bonus.value

    def margin(self, face: int) -> int:
        """By how much the roll beats its target: 0 meets it."""
        return self.total(face) - (self.target.value if self.target else 0)

    def attack_hits(self, face: int) -> bool:
        """As an attack roll, on which a natural 1 misses and a natural 20 hits."""
        return face == 20 or (face != 1 and self.margin(face) >= 0)


class Roll(NamedTuple):
    """Dice that are added up."""

    label: str
    dice: Dice

    @property
    def sides(self) -> tuple[int, ...]:
        return self.dice.sides


class Choice(NamedTuple):
    """A player's decision. `options` maps each answer to its wording; `policy` says in words what `default` does."""

    key: str
    label: str
    options: Mapping[str, str]
    default: str
    policy: str


class Table(ABC):
    """Answers a rule's questions. `choices` holds the decisions already made, by key."""

    def __init__(self, choices: Mapping[str, str] | None = None) -> None:
        self.choices = choices or {}

    @abstractmethod
    def check(self, check: Check, band: Callable[[int], Band]) -> Band:
        """The band of the kept d20's face. Fewer bands make quicker odds."""

    @abstractmethod
    def read(self, roll: Roll, band: Callable[[int], Band]) -> Band:
        """The band of the roll's total."""

    def settle(self, part: "Rule[Band]") -> Band:
        """Plays a part of a rule that only rolls dice. Its odds are kept, and serve for any part that equals it."""
        return part(self)

    def roll(self, label: str, dice: Dice) -> int:
        return self.read(Roll(label, dice), int)

    def passes(self, check: Check) -> bool:
        """Whether the total meets the target; natural 1s and 20s are nothing special."""
        return self.check(check, lambda face: check.margin(face) >= 0)

    def hits(self, check: Check) -> bool:
        return self.check(check, check.attack_hits)

    def choose(self, choice: Choice) -> str:
        picked = self.choices.get(choice.key, choice.default)
        if picked not in choice.options:
            names = list(choice.options)
            allowed = ", ".join(names) if len(names) <= 8 else f"{names[0]} to {names[-1]}"
            raise InputError(f"With these dice, choose from {allowed}.", choice.key)
        return picked


class Forgiving(Table):
    """Lets a choice lapse if the dice don't allow it, since it may have been made for dice that were then cleared."""

    def __init__(self, table: Table, choices: Mapping[str, str]) -> None:
        super().__init__(choices)
        self.table = table

    def check(self, check: Check, band: Callable[[int], Band]) -> Band:
        return self.table.check(check, band)

    def read(self, roll: Roll, band: Callable[[int], Band]) -> Band:
        return self.table.read(roll, band)

    def choose(self, choice: Choice) -> str:
        self.table.choices = self.choices if self.choices.get(choice.key) in choice.options else {}
        return self.table.choose(choice)


Rule = Callable[[Table], Result]
