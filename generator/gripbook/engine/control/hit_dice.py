"""Old-school Hit Dice, such as 4+1."""

import re
from dataclasses import dataclass
from fractions import Fraction

from gripbook.engine.errors import InputError
from gripbook.engine.notation import compact

MOST_HIT_DICE = 200
MOST_PLUS = 999

# Asterisks mark special abilities in some games, and mean nothing here.
_FORM = re.compile(r"([0-9]{1,4}(?:/[1-9][0-9]?|\.[0-9]{1,3})?)(?:d8)?([+-][0-9]{1,4})?\**(?:hd)?")


@dataclass(frozen=True, slots=True)
class HitDice:
    dice: Fraction | int
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> "HitDice":
        match = _FORM.fullmatch(compact(text))
        # "1½" reaches here as "11/2", so a fraction of more than one die can't be trusted.
        if not match or ("/" in match[1] and Fraction(match[1]) >= 1):
            raise InputError("Write Hit Dice like 4, 4+1, 1-1 or 1/2.")
        dice, plus = Fraction(match[1]), int(match[2] or 0)
        if dice > MOST_HIT_DICE or abs(plus) > MOST_PLUS:
            raise InputError(f"Use at most {MOST_HIT_DICE} Hit Dice, plus or minus at most {MOST_PLUS}.")
        return cls(dice if dice < 1 else int(dice), plus)

    @property
    def count(self) -> int:
        """The dice that the formulas use: under one counts as one."""
        return max(1, int(self.dice))

    def __str__(self) -> str:
        return f"{self.dice}{self.plus:+d}" if self.plus else str(self.dice)
