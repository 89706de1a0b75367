"""A calculator's inputs, read and checked."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any, TypeVar, cast

from gripbook.app.kit.calculator import Calculator
from gripbook.app.kit.fields import ROLLS, Field, Pick, When
from gripbook.engine.errors import InputError
from gripbook.engine.play import Played, play
from gripbook.engine.table import Result, Rule

Value = TypeVar("Value")


class Inputs:
    """`errors` has a message for each field that couldn't be read. A field that doesn't apply counts as left out.

    `roll` rolls whatever dice weren't typed. `sliced` says that the caller will ask again if the answer has `more`.
    """

    def __init__(
        self, calculator: Calculator, typed: Mapping[str, str], *, roll: bool = False, sliced: bool = False
    ) -> None:
        self.roll = roll
        self.sliced = sliced
        self.played: Played[Any] | None = None
        self.errors: dict[str, str] = {}
        self.texts = {name: text for name, text in typed.items() if text.strip()}
        self._values: dict[str, object] = {}
        for field in calculator.fields:
            self._read(field)
        self.shown = {
            field.name
            for group in calculator.all_groups
            for field in group.fields
            if self._holds(group.when) and self._holds(field.when)
        }
        self.errors = {name: message for name, message in self.errors.items() if name in self.shown}

    def __getitem__(self, field: Field[Value]) -> Value:
        """The value of a field that the answer can't do without."""
        value = self.get(field)
        if value is None:
            raise InputError(f"This is needed. Enter {field.allowed}.", field.name)
        return value

    def get(self, field: Field[Value]) -> Value | None:
        if field.name in self.shown:
            return cast("Value | None", self._values.get(field.name))
        return field.usual

    def given(self, field: Field[object]) -> bool:
        return field.name in self.texts and field.name in self.shown

    def play(self, rule: Rule[Result], choices: Mapping[str, str] | None = None) -> Played[Result]:
        """Plays the rule with the `rolls` field. With no dice yet, it is asking for the first."""
        self.played = play(rule, self.get(ROLLS) or (), choices, SystemRandom() if self.roll else None)
        return self.played

    def dice_data(self) -> dict[str, object]:
        """The JSON keys that every calculator with dice has: the faces used, and the next `question` if any."""
        if self.played is None:
            return {}
        data: dict[str, object] = {"rolls": list(self.played.faces)}
        if asking := self.played.asking:
            data["question"] = {"label": asking.question.label, "dice": [f"d{sides}" for sides in asking.needed]}
        return data

    def _read(self, field: Field[object]) -> None:
        text = self.texts.get(field.name, "")
        if not text and isinstance(field, Pick):
            text = next((value for name, value in field.implied_by.items() if name in self.texts), "")
        if len(text) > field.longest:
            self.errors[field.name] = f"That is too long. Enter {field.allowed}."
        elif not text:
            self._values[field.name] = field.usual
        else:
            try:
                self._values[field.name] = field.read(text)
            except InputError as error:
                self.errors[field.name] = error.message

    def _holds(self, when: When) -> bool:
        return all(self._word(name) in values for name, values in when.items())

    def _word(self, name: str) -> object:
        value = self._values.get(name)
        return ("yes" if value else "no") if isinstance(value, bool) else "" if value is None else value
