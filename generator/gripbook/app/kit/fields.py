"""The kinds of input. Each reads text as people type it, and says what is allowed when it can't."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from gripbook.engine.creatures import limits
from gripbook.engine.dice import MOST_SIDES, Dice
from gripbook.engine.errors import InputError
from gripbook.engine.notation import compact, tidy
from gripbook.engine.sizes import Size
from gripbook.engine.values import Entry, Flag, Kind, OneOf, Rolled, Shaped, Whole

Value = TypeVar("Value", covariant=True)
When = Mapping[str, tuple[str, ...]]

MOST_FACES = 200


@dataclass(frozen=True, eq=False)
class Field(ABC, Generic[Value]):
    """`default` is what leaving the field out means; `example` is what a fresh form shows.

    The field counts only `when` each named pick or switch has one of the values listed. Editing it empties the
    fields that it `resets`. A `hidden` field holds state that only the result's buttons set. One that `sums`
    is written with plus signs, which an address may leave unescaped.
    """

    name: str
    label: str
    _: KW_ONLY
    hint: str = ""
    placeholder: str = ""
    default: str = ""
    example: str = ""
    when: When = field(default_factory=dict)
    resets: tuple[str, ...] = ()
    hidden: bool = False
    wide: bool = False
    sums: bool = False

    control: ClassVar[str] = "text"
    longest: ClassVar[int] = 2000

    @property
    @abstractmethod
    def allowed(self) -> str:
        """Completes "Enter ..."."""

    @abstractmethod
    def read(self, text: str) -> Value:
        """Raises InputError."""

    @cached_property
    def usual(self) -> Value | None:
        return self.read(self.default) if self.default else None

    def refusal(self) -> InputError:
        return InputError(f"Enter {self.allowed}.", self.name)


@dataclass(frozen=True, eq=False)
class Number(Field[int]):
    low: int
    high: int

    control = "number"
    longest = 30

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def read(self, text: str) -> int:
        number = re.fullmatch(r"([+-]?[0-9]+)(?:\.0*)?", compact(text))
        if not number or not self.low <= int(number[1]) <= self.high:
            raise self.refusal()
        return int(number[1])


@dataclass(frozen=True, eq=False)
class Switch(Field[bool]):
    default: str = field(default="no", kw_only=True)

    control = "switch"

    @property
    def allowed(self) -> str:
        return "yes or no"

    def read(self, text: str) -> bool:
        if tidy(text) not in ("yes", "y", "true", "on", "1", "no", "n", "false", "off", "0"):
            raise self.refusal()
        return tidy(text) in ("yes", "y", "true", "on", "1")


@dataclass(frozen=True, eq=False)
class Pick(Field[str]):
    """`options` maps each value to its wording. With no default, `blank` is the wording for choosing nothing.

    When it is left out, the first field of `implied_by` that was given decides it. An option in `games_of` is
    offered only in those games.
    """

    options: Mapping[str, str]
    _: KW_ONLY
    blank: str = ""
    implied_by: Mapping[str, str] = field(default_factory=dict)
    games_of: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    control = "pick"

    @property
    def allowed(self) -> str:
        *most, last = self.options
        return f"{', '.join(most)} or {last}"

    def read(self, text: str) -> str:
        wanted = _words(text)
        for names in ({value: value for value in self.options}, self.options, _FORMER_WORDINGS):
            for value, name in names.items():
                if value in self.options and _words(name) == wanted:
                    return str(value)
        raise self.refusal()


# A choice can be typed by its wording, so those of the first release are still understood.
_FORMER_WORDINGS = {
    "5e": "The 5e list",
    "pf1": "The PF1 list",
    "5": "5, once",
    "3": "3, once",
    "2": "2 for each source",
    "known": "A known CM",
    "other": "Some other mark",
    "shock": "By System Shock",
}


def _words(text: str) -> str:
    """People type PF1's full name too, and old links have it."""
    return re.sub(r"(?<=\w)[ _]", "-", tidy(text).replace("pathfinder", "pf1"))


@dataclass(frozen=True, eq=False)
class DiceField(Field[Dice]):
    sums: bool = field(default=True, kw_only=True)

    @property
    def allowed(self) -> str:
        return "dice, like 1d8 or 2d6+4"

    def read(self, text: str) -> Dice:
        return Dice.parse(text)


@dataclass(frozen=True, eq=False)
class Text(Field[str]):
    """The user's own words, such as a name."""

    longest = limits.NAME.longest

    @property
    def allowed(self) -> str:
        return f"up to {self.longest} characters"

    def read(self, text: str) -> str:
        return " ".join(text.split())


@dataclass(frozen=True, eq=False)
class Parsed(Field[Value]):
    """Anything with a notation of its own. `parse` raises InputError; `form` completes "Enter ..."."""

    parse: Callable[[str], Value]
    form: str

    @property
    def allowed(self) -> str:
        return self.form

    def read(self, text: str) -> Value:
        return self.parse(text)


def field_for(name: str, label: str, kind: Kind, usual: object = None, *, blank: str = "") -> Field[Any]:
    """The field for one of the engine's kinds of value, with its limits."""
    default = "" if usual is None else str(usual)
    match kind:
        case Whole(low, high):
            return Number(name, label, low, high, default=default)
        case Flag():
            return Switch(name, label, default="yes" if usual else "no")
        case Rolled():
            return DiceField(name, label, default=default)
        case OneOf(options):
            worded = options if isinstance(options, Mapping) else {str(each): each.capitalize() for each in options}
            return Pick(name, label, worded, default=default, blank=blank)
    return Parsed(name, label, kind.parse, "text", default=default, wide=not isinstance(kind, Shaped))


def entry_field(entry: Entry, name: str, hint: str = "") -> Field[Any]:
    """For one key of a creature's sheet, which may be left blank."""
    return replace(field_for(name, entry.label, entry.kind, blank="Not given"), hint=hint)


def size_field(
    name: str, label: str, *, default: str = "medium", example: str = "", blank: str = "", when: When | None = None
) -> Pick:
    options = {size.value: size.label for size in Size}
    return Pick(name, label, options, default=default, example=example, blank=blank, when=when or {})


def _faces(text: str) -> tuple[int, ...]:
    faces = re.findall(r"[^\s,;]+", tidy(text))
    if len(faces) > MOST_FACES or not all(re.fullmatch(r"[0-9]{1,4}", face) for face in faces):
        raise InputError(f"Enter up to {MOST_FACES} faces in the order rolled, each 1 to {MOST_SIDES}, like 13, 6.")
    # Percentile dice show 100 as two noughts.
    return tuple(100 if face in ("00", "000") else int(face) for face in faces)


ROLLS = Parsed(
    "rolls", "Dice rolled", _faces, "the faces in the order rolled, like 13, 6", hint="In order, like 13, 6", wide=True
)
