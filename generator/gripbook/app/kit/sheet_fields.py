"""Fields that several calculators share."""

from gripbook.app.kit import Number, Parsed
from gripbook.app.kit.fields import When
from gripbook.engine.control.hit_dice import HitDice

MOST_SCORE = 99
MOST_BONUS = 99
MOST_CM = 2000
MOST_CONTROL = 9999


def score(name: str, label: str, example: str, when: When) -> Number:
    """An ability score. Left out, it is one with no modifier."""
    return Number(name, label, 0, MOST_SCORE, default="10", example=example, when=when)


def bonus(name: str, label: str, example: str = "", when: When | None = None, hint: str = "") -> Number:
    return Number(name, label, -MOST_BONUS, MOST_BONUS, default="0", example=example, when=when or {}, hint=hint)


def proficiency(when: When) -> Number:
    return Number("proficiency", "Proficiency bonus", 0, 20, default="0", example="2", when=when)


def hit_dice(when: When) -> Parsed[HitDice]:
    return Parsed("hd", "Hit Dice", HitDice.parse, "Hit Dice, like 4, 4+1 or 1/2", example="4+1", when=when, sums=True)
