"""The screen's taps and panes, each registered where it is defined.

A tap is a list: a function's name, then its arguments. Templates write them, and the page passes them back.
"""

from collections.abc import Callable
from typing import TypeVar

from gripbook.app.tools.fight.sitting import Sitting

Context = dict[str, object]
Pane = Callable[[Sitting], Context]
Handler = TypeVar("Handler", bound=Callable[..., None])

TAPS: dict[str, Callable[..., None]] = {}
PANES: dict[str, Pane] = {}


def tap(handler: Handler) -> Handler:
    """Taps queue while Python starts, so each must do nothing if the screen it was made on has gone."""
    TAPS[handler.__name__] = handler
    return handler


def pane(*names: str) -> Callable[[Pane], Pane]:
    """Marks the function that gives what the templates of these panes need."""

    def registered(context: Pane) -> Pane:
        PANES.update(dict.fromkeys(names, context))
        return context

    return registered
