"""Reading a form that is sent whole, as on the fight screen and My card."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from gripbook.app.kit.fields import Field, Parsed
from gripbook.engine.creatures import limits
from gripbook.engine.errors import InputError
from gripbook.engine.values import UNPRINTABLE

Form = Mapping[str, str]

# On the pad of numbers.
KEYS = 20


class FormError(InputError):
    """A message for each field at fault. It reads as the first."""

    def __init__(self, errors: Mapping[str, str]) -> None:
        name, message = next(iter(errors.items()))
        super().__init__(message, name)
        self.errors = dict(errors)


def refusal_of(error: InputError) -> dict[str, Any]:
    """The part of a reply that says why a tap was refused."""
    errors = error.errors if isinstance(error, FormError) else {}
    return {"refused": error.message, "field": error.field, "errors": errors}


def clean_name(text: str) -> str:
    name = " ".join(UNPRINTABLE.sub(" ", text).split())
    if len(name) > limits.NAME.longest:
        raise InputError(f"Enter up to {limits.NAME.longest} characters.")
    return name


def name_field(name: str, label: str, hint: str = "") -> Parsed[str]:
    return Parsed(name, label, clean_name, "a name", wide=True, hint=hint)


def value_of(field: Field[Any], form: Form) -> Any:
    """None if it is blank and has no default."""
    text = form.get(field.name, "").strip() or field.default
    try:
        if len(text) > field.longest:
            raise field.refusal()
        return field.read(text) if text else None
    except InputError as error:
        raise InputError(error.message, field.name) from None


def required(field: Field[Any], form: Form) -> Any:
    if (value := value_of(field, form)) in (None, ""):
        raise field.refusal()
    return value


def fitting(blank: Any, given: object) -> dict[str, Any]:
    """The parts of a saved screen that have the names and types of a dataclass's fields."""
    kinds = {known.name: type(getattr(blank, known.name)) for known in fields(blank)}
    saved = given if isinstance(given, dict) else {}
    return {name: value for name, value in saved.items() if type(value) is kinds.get(name)}
