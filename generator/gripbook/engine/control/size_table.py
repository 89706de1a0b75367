"""What each size is worth in a grapple."""

from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size


class SizeRow(NamedTuple):
    """`space` is the side of its square in feet; `modifier` scales the Control Maximum and distances thrown."""

    space: Fraction
    modifier: Fraction
    dice: Dice


SIZE_TABLE = {
    Size.FINE: SizeRow(Fraction(1, 2), Fraction(1, 4), Dice.of(1, 4, -1)),
    Size.DIMINUTIVE: SizeRow(Fraction(1), Fraction(1, 3), Dice.of(1, 3)),
    Size.TINY: SizeRow(Fraction(5, 2), Fraction(1, 2), Dice.of(1, 4)),
    Size.SMALL: SizeRow(Fraction(5), Fraction(3, 4), Dice.of(1, 6)),
    Size.MEDIUM: SizeRow(Fraction(5), Fraction(1), Dice.of(1, 8)),
    Size.LARGE: SizeRow(Fraction(10), Fraction(3, 2), Dice.of(2, 6)),
    Size.HUGE: SizeRow(Fraction(15), Fraction(2), Dice.of(2, 8)),
    Size.GARGANTUAN: SizeRow(Fraction(20), Fraction(3), Dice.of(3, 8)),
    Size.COLOSSAL: SizeRow(Fraction(30), Fraction(4), Dice.of(4, 8)),
}

# Strength scores, as (lowest, highest), at the head of each column of the table for tiny creatures.
TINY_STRENGTHS = ((10, 11), (8, 9), (6, 7), (4, 5), (2, 3), (1, 1))

# Each size down starts one rung further along the same ladder.
_LADDER = tuple(map(Dice.parse, ("1d4", "1d3", "1d4-1", "1d3-1", "1d2-1", "1d3-2", "1d4-3", "1d6-5")))
TINY_TABLE = {
    size: _LADDER[rung : rung + len(TINY_STRENGTHS)]
    for rung, size in enumerate((Size.TINY, Size.DIMINUTIVE, Size.FINE))
}


def tiny_dice(size: Size, strength: int) -> Dice | None:
    """The dice that replace size dice plus Strength, or None for a creature too large or strong for the table."""
    if size not in TINY_TABLE or strength > TINY_STRENGTHS[0][1]:
        return None
    column = sum(strength < lowest for lowest, _ in TINY_STRENGTHS[:-1])
    return TINY_TABLE[size][column]
