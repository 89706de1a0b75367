"""Playing a rule once, with dice that were typed in or rolled here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple

from gripbook.engine.errors import InputError
from gripbook.engine.notation import counted
from gripbook.engine.table import Band, Check, Choice, Result, Roll, Rule, Table


class Thrown(NamedTuple):
    """A check or roll that was made. `total` includes the bonus."""

    question: Check | Roll
    faces: tuple[int, ...]
    total: int


class Chosen(NamedTuple):
    choice: Choice
    picked: str


class Asking(NamedTuple):
    """The check or roll that needs more dice, with the faces it has so far."""

    question: Check | Roll
    faces: tuple[int, ...]

    @property
    def needed(self) -> tuple[int, ...]:
        """The sides of each die still to roll."""
        return self.question.sides[len(self.faces) :]


class OutOfDiceError(Exception):
    def __init__(self, asking: Asking) -> None:
        super().__init__(f"{asking.question.label} needs a d{asking.needed[0]}")
        self.asking = asking


class DiceTable(Table):
    """Uses `faces` in order. When they run out it rolls with `random`, or without one asks for the next die."""

    def __init__(
        self, faces: Sequence[int] = (), choices: Mapping[str, str] | None = None, random: Random | None = None
    ) -> None:
        super().__init__(choices)
        self.faces = list(faces)
        self.random = random
        self.used = 0
        self.events: list[Thrown | Chosen] = []

    def check(self, check: Check, band: Callable[[int], Band]) -> Band:
        faces = self._throw(check)
        kept = check.kept(faces)
        self.events.append(Thrown(check, faces, check.total(kept)))
        return band(kept)

    def read(self, roll: Roll, band: Callable[[int], Band]) -> Band:
        faces = self._throw(roll)
        total = sum(faces) + roll.dice.bonus
        self.events.append(Thrown(roll, faces, total))
        return band(total)

    def choose(self, choice: Choice) -> str:
        picked = super().choose(choice)
        self.events.append(Chosen(choice, picked))
        return picked

    def _throw(self, question: Check | Roll) -> tuple[int, ...]:
        first = self.used
        for sides in question.sides:
            if self.used == len(self.faces):
                if self.random is None:
                    raise OutOfDiceError(Asking(question, tuple(self.faces[first:])))
                self.faces.append(self.random.randint(1, sides))
            face = self.faces[self.used]
            self.used += 1
            if not 1 <= face <= sides:
                raise InputError(
                    f"Die {self.used} is a d{sides} ({question.label}), so it shows 1 to {sides}, not {face}.", "rolls"
                )
        return tuple(self.faces[first : self.used])


@dataclass(frozen=True, slots=True)
class Played(Generic[Result]):
    """How far a rule got: it has a `result`, or it is `asking` for dice."""

    result: Result | None
    asking: Asking | None
    events: tuple[Thrown | Chosen, ...]
    faces: tuple[int, ...]

    @property
    def checks(self) -> list[Check]:
        """The d20 rolls made so far, and the one being asked for."""
        questions = [event.question for event in self.events if isinstance(event, Thrown)]
        questions += [self.asking.question] if self.asking else []
        return [question for question in questions if isinstance(question, Check)]


def play(
    rule: Rule[Result],
    faces: Sequence[int] = (),
    choices: Mapping[str, str] | None = None,
    random: Random | None = None,
) -> Played[Result]:
    """Runs the rule as far as the dice go. Dice left over are an error, since one of them was probably mistyped."""
    table = DiceTable(faces, choices, random)
    try:
        result = rule(table)
    except OutOfDiceError as pause:
        return Played(None, pause.asking, tuple(table.events), tuple(table.faces))
    if table.used < len(table.faces):
        used = counted(table.used, "die", "dice")
        raise InputError(f"Too many dice: this is settled by {used}, and you gave {len(table.faces)}.", "rolls")
    return Played(result, None, tuple(table.events), tuple(table.faces))
