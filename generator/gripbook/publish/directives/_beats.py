"""Worked examples, told a step at a time."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from gripbook.engine.play import Played, Thrown
from gripbook.publish.directive import fragment


class Beat(NamedTuple):
    """`say` is written for the page; everything else comes from the engine. `address` opens it in a calculator."""

    say: str
    odds: str
    played: Played[Any]
    outcome: str
    address: str = ""


def tell(beats: Iterable[Beat]) -> Markup:
    return fragment("exchange/beats", beats=[beat._replace(played=_dice_only(beat.played)) for beat in beats])


def _dice_only(played: Played[Any]) -> Played[Any]:
    """A choice is drawn as a menu, which would do nothing on a page of text."""
    return replace(played, events=tuple(event for event in played.events if isinstance(event, Thrown)))
