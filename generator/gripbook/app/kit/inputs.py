"""A calculator's inputs, read and checked."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from functools import lru_cache, partial
from random import SystemRandom
from typing import Any, TypeVar, cast

from gripbook.app.kit.calculator import Calculator
from gripbook.app.kit.fields import ROLLS, Field, Pick
from gripbook.app.kit.slots import Finder, Slot
from gripbook.engine.creatures.assumptions import assumed_by
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import as_played
from gripbook.engine.errors import InputError
from gripbook.engine.play import Played, play
from gripbook.engine.table import Result, Rule

Value = TypeVar("Value")


class Inputs:
    """`errors` has a message for each field that couldn't be read. A field that doesn't apply counts as left out.

    `roll` rolls whatever dice weren't typed. A caller that is `on_page` will ask again if the answer has `more`,
    and can show an answer that asks for a figure. `lacking` then has the message for that field.
    `texts` is what was typed, which wins over what is `inherited` from the `creatures` that the slots name.
    """

    def __init__(
        self,
        calculator: Calculator,
        typed: Mapping[str, str],
        *,
        roll: bool = False,
        on_page: bool = False,
        find: Finder = lambda _: None,
    ) -> None:
        self.roll, self.on_page = roll, on_page
        self.lacking: dict[str, str] = {}
        self.played: Played[Any] | None = None
        self.texts = {name: text for name, text in typed.items() if text.strip()}
        self.inherited: dict[str, str] = {}
        self._calculator, self._find = calculator, find
        self._values: dict[str, object] = {}
        self._faults: dict[str, str] = {}
        self._take(calculator.fields)
        slots = (group.slot for group in calculator.groups if group.slot)
        self.creatures = {slot: creature for slot in slots if (creature := self.get(slot))}
        for slot, creature in self.creatures.items():
            # The game decides which table options count, and those may change the figures.
            self._inherit({"system": self.inherited.get("system", creature.system)})
            # An option that can't be read is among the errors already.
            with suppress(InputError):
                self._inherit(slot.inherits(as_played(creature), self))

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

    def typed(self, field: Field[object]) -> bool:
        return field.name in self.texts and field.name in self.shown

    def given(self, field: Field[object]) -> bool:
        return self.typed(field) or (field.name in self.inherited and field.name in self.shown)

    def entered(self, field: Field[Value]) -> Value | None:
        """What was typed, for a slot's `inherits`: whether it applies may hang on what is yet to be inherited."""
        return cast("Value | None", self._values.get(field.name)) if field.name in self.texts else None

    def assumed(self, slot: Slot) -> list[str]:
        """What stands in for each blank of that creature's sheet that the answer rests on."""
        return assumed_by(partial(self._taken_from, slot), self.creatures[slot])

    def play(self, rule: Rule[Result], choices: Mapping[str, str] | None = None) -> Played[Result]:
        """Plays the rule with the `rolls` field. With no dice yet, it is asking for the first."""
        self.played = play(rule, self.get(ROLLS) or (), choices, SystemRandom() if self.roll else None)
        return self.played

    def changed(self, changes: Mapping[str, str]) -> "Inputs":
        return Inputs(self._calculator, self.texts | dict(changes), on_page=self.on_page, find=self._find)

    def ask_for(self, error: InputError) -> Field[object]:
        """The field that a page can ask for beside the rest of the answer. Any other error is raised again."""
        field = next((each for each in self._calculator.fields if each.name == error.field), None)
        if not (self.on_page and field):
            raise error
        self.lacking[field.name] = error.message
        return field

    def dice_data(self) -> dict[str, object]:
        """The JSON keys that every calculator with dice has: the faces used, and the next `question` if any."""
        if self.played is None:
            return {}
        data: dict[str, object] = {"rolls": list(self.played.faces)}
        if asking := self.played.asking:
            data["question"] = {"label": asking.question.label, "dice": [f"d{sides}" for sides in asking.needed]}
        return data

    def _taken_from(self, slot: Slot, creature: Creature) -> object:
        supposed = copy(self)
        supposed._values = self._values | {slot.name: creature}
        if slot.rests_on:
            return slot.rests_on(supposed)
        values = slot.inherits(as_played(creature), supposed)
        filled = (field.name for field in self._calculator.fields if not field.hidden and not self.typed(field))
        return [values.get(name) for name in filled if name in self.shown]

    def _inherit(self, values: Mapping[str, object]) -> None:
        heirs = [field for field in self._calculator.fields if values.get(field.name) is not None]
        self.inherited |= {field.name: self._implied(field) or str(_worded(values[field.name])) for field in heirs}
        self._take(heirs)

    def _take(self, fields: Iterable[Field[object]]) -> None:
        for field in fields:
            try:
                self._values[field.name] = self._read(field)
            except InputError as error:
                self._faults[field.name] = error.message
        self.shown: set[str] = set()
        for needs, names in self._calculator.conditions.items():
            if all(_worded(self._values.get(name)) in values for name, values in needs):
                self.shown.update(names)
        self.errors = {name: message for name, message in self._faults.items() if name in self.shown}

    def _read(self, field: Field[object]) -> object:
        text = self.texts.get(field.name) or self.inherited.get(field.name) or self._implied(field)
        if len(text) > field.longest:
            raise InputError(f"That is too long. Enter {field.allowed}.")
        if not text:
            return field.usual
        return field.read(text.strip(), self._find) if isinstance(field, Slot) else _value_of(field, text)

    def _implied(self, field: Field[object]) -> str:
        if not (isinstance(field, Pick) and field.implied_by) or field.name in self.texts:
            return ""
        return next((value for name, value in field.implied_by.items() if name in self.texts), "")


@lru_cache(maxsize=1024)
def _value_of(field: Field[object], text: str) -> object:
    """Kept, since one change leaves the other fields as they were."""
    return field.read(text)


def _worded(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else "" if value is None else value
