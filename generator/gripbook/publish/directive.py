"""Directives: the names that Markdown may call between double braces. They are written in directives/."""

import inspect
import shlex
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import TypeVar

from markupsafe import Markup

from gripbook.app.kit.fragments import render
from gripbook.discovery import modules
from gripbook.publish.documents import Document
from gripbook.publish.site import Site


class Markdown(str):
    """A directive's result that is itself Markdown. `Markup` is HTML, and anything else is plain text."""


@dataclass(frozen=True)
class Place:
    """Where a directive was called: every directive's first argument."""

    site: Site
    document: Document


Directive = TypeVar("Directive", bound=Callable[..., object])
_REGISTERED: dict[str, Callable[..., object]] = {}


def directive(name: str) -> Callable[[Directive], Directive]:
    """Registers a function of a `Place` and strings. It raises ValueError or LookupError for a wrong argument."""

    def register(function: Directive) -> Directive:
        if _REGISTERED.setdefault(name, function) is not function:
            raise TypeError(f"Two directives are named {name}")
        return function

    return register


@cache
def _directives() -> dict[str, Callable[..., object]]:
    modules("gripbook.publish.directives")
    return _REGISTERED


def call(text: str, place: Place) -> object:
    """Runs `name word key=value`."""
    name, *arguments = shlex.split(text) or [""]
    if name not in _directives():
        guesses = get_close_matches(name, _directives(), 1)
        raise ValueError("there is no such directive" + (f"; did you mean {guesses[0]}?" if guesses else ""))
    function = _directives()[name]
    words = [word for word in arguments if "=" not in word]
    pairs = [word.partition("=") for word in arguments if "=" in word]
    options = {key.replace("-", "_"): value for key, _, value in pairs}
    try:
        inspect.signature(function).bind(place, *words, **options)
    except TypeError as error:
        raise ValueError(str(error)) from None
    return function(place, *words, **options)


def fragment(template: str, /, **context: object) -> Markup:
    """One of templates/fragments/, for a page that is being built."""
    return Markup(render(template, "/", **context))


def table(headings: Sequence[object], rows: Iterable[Sequence[object]], caption: str = "") -> Markup:
    """A table whose first column heads each row."""
    return fragment("table", headings=headings, rows=list(rows), caption=caption)
