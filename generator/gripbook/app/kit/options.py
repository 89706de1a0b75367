"""The table options as fields, for the options page and for every tool that they affect."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gripbook.app.kit import Field, Inputs
from gripbook.app.kit.fields import field_for
from gripbook.app.kit.games import in_games
from gripbook.engine.control import option
from gripbook.engine.control.option import Option, Options
from gripbook.engine.errors import InputError
from gripbook.engine.values import Flag, OneOf


def _field(option: Option) -> Field[Any]:
    field = field_for(option.key, option.name, OneOf(option.choices) if option.choices else Flag(), option.usual)
    return replace(field, hint=option.summary, when=in_games(option.games), wide=bool(option.choices))


OPTION_FIELDS = {key: _field(each) for key, each in option.table_options().items()}
HOUSE_OPTIONS = tuple(key for key, each in option.table_options().items() if each.is_house_rule)


def option_fields(*names: str) -> tuple[Field[object], ...]:
    """For `Calculator.options`: those named, or all."""
    return tuple(OPTION_FIELDS[name] for name in names or OPTION_FIELDS)


def table_options(inputs: Inputs) -> Options:
    return Options(**{name: inputs[field] for name, field in OPTION_FIELDS.items()})


def read_options(texts: Mapping[str, str]) -> Options:
    """From text by name, as js/options.js keeps them. One that is left out has its default."""
    for name, text in texts.items():
        if name not in OPTION_FIELDS or not isinstance(text, str):
            raise InputError("There is no such table option.", name)
    return Options(**{name: OPTION_FIELDS[name].read(text) for name, text in texts.items()})


def usable_options(texts: Mapping[str, str]) -> dict[str, str]:
    """An option that this site doesn't know, such as another table's house rule, must not stop a fight."""
    usable = {}
    for name, text in texts.items():
        with suppress(InputError):
            read_options({name: text})
            usable[name] = text
    return usable
