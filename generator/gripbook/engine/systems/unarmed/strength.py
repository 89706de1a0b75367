"""Strength scores, with the percentile that a warrior's 18 may carry."""

import re
from typing import NamedTuple

from gripbook.engine.errors import InputError
from gripbook.engine.notation import compact

EXCEPTIONAL = 18
STRONGEST = 25


class Strength(NamedTuple):
    """`percentile` is 0 for a plain score and 100 for 18/00."""

    score: int = 10
    percentile: int = 0

    @classmethod
    def parse(cls, text: str) -> "Strength":
        if found := re.fullmatch(r"([0-9]{1,2})(?:/([0-9]{2}|100))?", compact(text)):
            score = int(found[1])
            if found[2] is None and 1 <= score <= STRONGEST:
                return cls(score)
            if found[2] is not None and score == EXCEPTIONAL:
                return cls(score, int(found[2]) or 100)
        raise InputError(f"Enter a score from 1 to {STRONGEST}, or an exceptional one from 18/01 to 18/00.")

    def __str__(self) -> str:
        return f"{self.score}/{self.percentile % 100:02}" if self.percentile else str(self.score)

    @property
    def to_hit(self) -> int:
        return self._band.to_hit

    @property
    def damage(self) -> int:
        return self._band.damage

    @property
    def _band(self) -> "Band":
        return next(band for band in BANDS if self <= band.highest)


class Band(NamedTuple):
    lowest: Strength
    highest: Strength
    to_hit: int
    damage: int


def _scores(lowest: int, highest: int, to_hit: int, damage: int) -> Band:
    return Band(Strength(lowest), Strength(highest), to_hit, damage)


def _percentiles(lowest: int, highest: int, to_hit: int, damage: int) -> Band:
    return Band(Strength(EXCEPTIONAL, lowest), Strength(EXCEPTIONAL, highest), to_hit, damage)


BANDS = (
    _scores(1, 1, -5, -4),
    _scores(2, 2, -3, -2),
    _scores(3, 3, -3, -1),
    _scores(4, 5, -2, -1),
    _scores(6, 7, -1, 0),
    _scores(8, 15, 0, 0),
    _scores(16, 16, 0, 1),
    _scores(17, 17, 1, 1),
    _scores(18, 18, 1, 2),
    _percentiles(1, 50, 1, 3),
    _percentiles(51, 75, 2, 3),
    _percentiles(76, 90, 2, 4),
    _percentiles(91, 99, 2, 5),
    _percentiles(100, 100, 3, 6),
    _scores(19, 19, 3, 7),
    _scores(20, 20, 3, 8),
    _scores(21, 21, 4, 9),
    _scores(22, 22, 4, 10),
    _scores(23, 23, 5, 11),
    _scores(24, 24, 6, 12),
    _scores(25, 25, 7, 14),
)
