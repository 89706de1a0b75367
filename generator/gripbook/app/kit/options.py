"""The table options as fields, for the options page and for every tool that they affect."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gripbook.app.kit import Field, Inputs, Pick, Switch
from gripbook.engine.control.option import OPTIONS, Options
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game


def _field(name: str) -> Field[object]:
    option, usual = OPTIONS[name], getattr(Options(), name)
    when = {} if len(option.games) == len(Game) else {"system": tuple(game.value for game in option.games)}
    if option.choices:
        return Pick(name, option.label, option.choices, hint=option.help, default=usual, when=when, wide=True)
    return Switch(name, option.label, hint=option.help, default="yes" if usual else "no", when=when)


OPTION_FIELDS = {name: _field(name) for name in OPTIONS}


def option_fields(*names: str) -> tuple[Field[object], ...]:
    """For `Calculator.options`: those named, or all."""
    return tuple(OPTION_FIELDS[name] for name in names or OPTION_FIELDS)


def table_options(inputs: Inputs) -> Options:
    values: dict[str, Any] = {name: inputs[field] for name, field in OPTION_FIELDS.items()}
    return Options(**values)


def read_options(texts: Mapping[str, str]) -> Options:
    """From text by name, as js/options.js keeps them. One that is left out has its default."""
    options = Options()
    for name, text in texts.items():
        if name not in OPTION_FIELDS or not isinstance(text, str):
            raise InputError("There is no such table option.", name)
        change: dict[str, Any] = {name: OPTION_FIELDS[name].read(text)}
        options = replace(options, **change)
    return options


def usable_options(texts: Mapping[str, str]) -> dict[str, str]:
    """An option that this version doesn't know must not stop a fight."""
    usable = {}
    for name, text in texts.items():
        try:
            read_options({name: text})
        except InputError:
            continue
        usable[name] = text
    return usable
