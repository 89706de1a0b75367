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
    played: Played[Any] | None
    outcome: str
    address: str = ""


def tell(beats: Iterable[Beat]) -> Markup:
    return fragment("played-steps", steps=[(_intent(beat), _dice_only(beat.played), _result(beat)) for beat in beats])


def _intent(beat: Beat) -> Markup:
    return Markup('{} <span class="quiet">{}</span>').format(beat.say, beat.odds)


def _result(beat: Beat) -> str:
    link = Markup(' <a class="quiet together no-print" href="{}">Open this step</a>').format(beat.address)
    return beat.outcome + link if beat.address else beat.outcome


def _dice_only(played: Played[Any] | None) -> Played[Any] | None:
    """A choice is drawn as a menu, which would do nothing on a page of text."""
    return played and replace(played, events=tuple(event for event in played.events if isinstance(event, Thrown)))
