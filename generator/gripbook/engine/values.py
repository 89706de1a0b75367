"""The kinds of value in a creature's sheet or an action's details. Each checks a value from JSON."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.notation import compact, tidy

# Controls, halves of characters, and the marks that would turn the text after a name backwards.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Kind(ABC):
    @abstractmethod
    def load(self, value: object) -> Any:
        """The value of a record's JSON, checked."""

    def dump(self, value: Any) -> object:
        return value

    def parse(self, text: str) -> Any:
        """The value of a form's input."""
        return self.load(text)


@dataclass(frozen=True)
class Whole(Kind):
    low: int
    high: int

    def load(self, value: object) -> int:
        # Some tools write 15 as 15.0.
        value = int(value) if isinstance(value, float) and value.is_integer() else value
        if type(value) is not int or not self.low <= value <= self.high:
            raise InputError(f"Give a whole number from {self.low} to {self.high}.")
        return value

    def clamped(self, number: int) -> int:
        return max(self.low, min(number, self.high))


@dataclass(frozen=True)
class Text(Kind):
    longest: int

    def load(self, value: object) -> str:
        if not isinstance(value, str) or not 0 < len(text := " ".join(value.split())) <= self.longest:
            raise InputError(f"Give text of 1 to {self.longest} characters.")
        if UNPRINTABLE.search(text):
            raise InputError("Give text without control characters.")
        return text


@dataclass(frozen=True)
class Lines(Kind):
    """Text that keeps its line breaks."""

    longest: int

    def load(self, value: object) -> str:
        if not isinstance(value, str) or not 0 < len(value.strip()) <= self.longest:
            raise InputError(f"Give text of 1 to {self.longest:,} characters.")
        return "\n".join(UNPRINTABLE.sub(" ", line).rstrip() for line in value.strip().splitlines())


@dataclass(frozen=True)
class Shaped(Kind):
    """Text in a fixed notation."""

    pattern: str
    hint: str

    def load(self, value: object) -> str:
        if not isinstance(value, str) or not re.fullmatch(self.pattern, text := compact(value)):
            raise InputError(self.hint)
        return text


@dataclass(frozen=True)
class OneOf(Kind):
    """`options` may map each value to its wording."""

    options: Collection[str]

    def load(self, value: object) -> str:
        for option in self.options:
            if isinstance(value, str) and tidy(value) == option:
                return option
        raise InputError(f"Choose from {', '.join(self.options)}.")

    def dump(self, value: Any) -> str:
        return str(value)


class Flag(Kind):
    def load(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise InputError("Give true or false.")
        return value


class Rolled(Kind):
    def load(self, value: object) -> Dice:
        return Dice.parse(value if isinstance(value, str) else "")

    def dump(self, value: Any) -> str:
        return str(value)


@dataclass(frozen=True)
class Several(Kind):
    each: Kind
    most: int

    def load(self, value: object) -> tuple[Any, ...]:
        if not isinstance(value, list) or len(value) > self.most:
            raise InputError(f"Give a list of at most {self.most}.")
        return tuple(self.each.load(item) for item in value)

    def dump(self, value: Any) -> list[object]:
        return [self.each.dump(item) for item in value]

    def parse(self, text: str) -> tuple[Any, ...]:
        return self.load([item for item in re.split(r";|,(?![^()]*\))", text[:5000]) if item.strip()])


@dataclass(frozen=True, eq=False)
class Entry:
    """One key of a record. `attribute` is given where the key would make a poor Python name."""

    key: str
    label: str
    kind: Kind
    attribute: str = ""

    @cached_property
    def name(self) -> str:
        return self.attribute or self.key

    def of(self, record: object) -> Any:
        return getattr(record, self.name)

    def load(self, value: object) -> Any:
        try:
            return self.kind.load(value)
        except InputError as error:
            raise InputError(str(error), self.key) from None


@dataclass(frozen=True)
class Record(Kind):
    """A JSON object for a dataclass. Null is the same as leaving a key out, and defaults are not written."""

    make: type
    entries: tuple[Entry, ...]
    required: tuple[str, ...] = ()

    def load(self, value: object) -> Any:
        if not isinstance(value, dict):
            raise InputError("Give an object with named keys.")
        if unknown := value.keys() - self._keys:
            raise InputError("There is no such key.", str(min(unknown))[:40])
        given = (entry for entry in self.entries if value.get(entry.key) is not None or entry.key in self.required)
        return self.make(**{entry.name: entry.load(value.get(entry.key)) for entry in given})

    def dump(self, value: Any) -> dict[str, Any]:
        return {
            entry.key: entry.kind.dump(held)
            for entry, default in self._defaults
            if (held := getattr(value, entry.name)) != default
        }

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(entry.key for entry in self.entries)

    @cached_property
    def _defaults(self) -> list[tuple[Entry, object]]:
        return [(entry, getattr(self.make, entry.name, None)) for entry in self.entries]
