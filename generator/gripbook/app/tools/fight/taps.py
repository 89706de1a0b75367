"""A tap is a list: a function's name, then its arguments. Templates write them, and the page passes them back."""

from collections.abc import Callable
from typing import TypeVar

Handler = TypeVar("Handler", bound=Callable[..., None])

TAPS: dict[str, Callable[..., None]] = {}


def tap(handler: Handler) -> Handler:
    """Taps queue while Python starts, so each must do nothing if the screen it was made on has gone."""
    TAPS[handler.__name__] = handler
    return handler
