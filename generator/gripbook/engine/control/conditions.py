"""The four conditions, and how much control brings each."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple


class Condition(IntEnum):
    """Worse is greater, and free is false. `str` gives the word that addresses and JSON use."""

    FREE = 0
    GRABBED = 1
    GRAPPLED = 2
    RESTRAINED = 3
    INCAPACITATED = 4

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def label(self) -> str:
        return self.name.capitalize()


HELD_CONDITIONS = (Condition.GRABBED, Condition.GRAPPLED, Condition.RESTRAINED, Condition.INCAPACITATED)


class Span(NamedTuple):
    """From `low` to `high` control, both included. The last band has no top."""

    low: int
    high: int | None

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@lru_cache(maxsize=512)
def condition_at(control: int, maximum: int) -> Condition:
    """The condition of one who has so much control on them."""
    return _band(control, _tops(maximum))


def thresholds(maximum: int) -> dict[Condition, Span | None]:
    """Each held condition's band, or None where a small Control Maximum leaves it empty."""
    return _spans(_tops(maximum))


def control_for(condition: Condition, maximum: int) -> int:
    """The least control that brings this condition or a worse one."""
    return _tops(maximum)[condition - 1] + 1 if condition else 0


def holder_condition(applied: int, own_maximum: int) -> Condition:
    """The Attacking Grappler table: all the control one applies, against one's own Control Maximum."""
    return _band(applied, _holder_tops(own_maximum))


def holder_thresholds(own_maximum: int) -> dict[Condition, Span | None]:
    return _spans(_holder_tops(own_maximum))


def _tops(maximum: int) -> tuple[int, ...]:
    """The most control that leaves one free, grabbed, grappled and restrained."""
    return 0, maximum // 5, maximum // 2, maximum


def _holder_tops(maximum: int) -> tuple[int, ...]:
    return 0, maximum // 2, maximum


_BY_RANK = tuple(Condition)


def _band(control: int, tops: tuple[int, ...]) -> Condition:
    for rank, top in enumerate(tops):
        if control <= top:
            return _BY_RANK[rank]
    return _BY_RANK[len(tops)]


def _spans(tops: tuple[int, ...]) -> dict[Condition, Span | None]:
    return {
        condition: Span(below + 1, top) if top is None or top > below else None
        for condition, below, top in zip(HELD_CONDITIONS, tops, (*tops[1:], None), strict=False)
    }
