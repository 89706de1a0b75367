"""Dice expressions such as 2d6+4, and the exact spread of their totals."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from gripbook.engine.errors import InputError
from gripbook.engine.notation import compact

MOST_DICE = 60
MOST_SIDES = 100
MOST_PIPS = 600
MOST_BONUS = 999
_LONGEST_TEXT = 60

_TERM = r"(?:([0-9]*)d([0-9]+|%)|([0-9]+))"
_HINT = "Write dice like 1d8, 2d6+4 or 1d8+1d4+3."


@dataclass(frozen=True, slots=True)
class Dice:
    """Pools of (count, sides) in the order rolled, plus a flat bonus."""

    pools: tuple[tuple[int, int], ...] = ()
    bonus: int = 0

    @classmethod
    def of(cls, count: int, sides: int, bonus: int = 0) -> "Dice":
        return cls(((count, sides),), bonus)

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Reads dice as people type them, and refuses more than the limits above."""
        text = compact(text)
        if len(text) > _LONGEST_TEXT or not re.fullmatch(rf"[+-]?{_TERM}(?:[+-]{_TERM})*", text):
            raise InputError(_HINT)
        dice = cls()
        for sign, count, sides, flat in re.findall(rf"([+-]?){_TERM}", text):
            if flat:
                dice += int(sign + flat)
            elif sign == "-":
                raise InputError(f"Dice can be added but not taken away. {_HINT}")
            else:
                dice += cls.of(int(count or 1), 100 if sides == "%" else int(sides))
        dice._check_limits()
        return dice

    def _check_limits(self) -> None:
        if any(count < 1 or not 1 <= sides <= MOST_SIDES for count, sides in self.pools):
            raise InputError(f"Roll 1 to {MOST_DICE} dice, each of 1 to {MOST_SIDES} sides.")
        if sum(count for count, _ in self.pools) > MOST_DICE or self.maximum - self.bonus > MOST_PIPS:
            raise InputError(f"Roll at most {MOST_DICE} dice, which together show at most {MOST_PIPS}.")
        if abs(self.bonus) > MOST_BONUS:
            raise InputError(f"Add or subtract at most {MOST_BONUS}.")

    def __str__(self) -> str:
        pools = "+".join(f"{count}d{sides}" for count, sides in self.pools)
        if not pools:
            return str(self.bonus)
        return f"{pools}{self.bonus:+d}" if self.bonus else pools

    def __add__(self, other: "Dice | int") -> "Dice":
        if isinstance(other, int):
            return Dice(self.pools, self.bonus + other)
        counts: Counter[int] = Counter()
        for count, sides in self.pools + other.pools:
            counts[sides] += count
        return Dice(tuple((count, sides) for sides, count in counts.items()), self.bonus + other.bonus)

    def repeated(self, times: int) -> "Dice":
        """The dice rolled so many times, with the bonus added once."""
        return Dice(tuple((count * times, sides) for count, sides in self.pools), self.bonus)

    @property
    def bare(self) -> "Dice":
        """Without the bonus."""
        return Dice(self.pools)

    @property
    def sides(self) -> tuple[int, ...]:
        """One entry for each die: 2d6+1d4 is (6, 6, 4)."""
        return tuple(sides for count, sides in self.pools for _ in range(count))

    @property
    def minimum(self) -> int:
        return sum(count for count, _ in self.pools) + self.bonus

    @property
    def maximum(self) -> int:
        return sum(count * sides for count, sides in self.pools) + self.bonus

    @property
    def mean(self) -> Fraction:
        return Fraction(self.minimum + self.maximum, 2)

    def weights(self) -> dict[int, int]:
        """How many ways each total can come up."""
        return dict(enumerate(_ways(self.sides), self.minimum))


@lru_cache(maxsize=128)
def _ways(dice: tuple[int, ...]) -> tuple[int, ...]:
    ways = [1]
    for sides in dice:
        # One more die makes each entry the sum of a window `sides` wide.
        sums = list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for high, low in zip(sums, [0] * sides + sums, strict=False)]
    return tuple(ways)
