"""The Control Maximum, by every method. `strength` and `dexterity` are scores."""

from fractions import Fraction
from math import ceil

from gripbook.engine.control import citations as cite
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.control.size_table import SIZE_TABLE
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure


def fifth_edition(strength: int, dexterity: int, proficiency: int, size: Size = Size.MEDIUM) -> Figure:
    maximum = _score_and_modifier("Strength", strength, "Dexterity", dexterity, cite.CONTROL_MAXIMUM)
    return _sized(maximum.plus(f"Twice a proficiency of {proficiency}", 2 * proficiency, cite.CONTROL_MAXIMUM), size)


def pathfinder(strength: int, dexterity: int, bab: int, size: Size = Size.MEDIUM, *, agile: bool = False) -> Figure:
    if agile:
        maximum = _score_and_modifier("Dexterity", dexterity, "Strength", strength, cite.AGILE_MANEUVERS)
    else:
        maximum = _score_and_modifier("Strength", strength, "Dexterity", dexterity, cite.CONTROL_MAXIMUM)
    label = f"Half a base attack bonus of {bab}" + (", rounded down" if bab % 2 else "")
    return _sized(maximum.plus(label, bab // 2, cite.RULING_ROUNDING if bab % 2 else cite.CONTROL_MAXIMUM), size)


def by_hit_dice(hit_dice: HitDice, size: Size | None = None) -> Figure:
    """Unknown size has a formula of its own, which is not the one for Medium."""
    each = 5 if size is None else 3
    maximum = Figure.start("Base", 10, cite.CONTROL_MAXIMUM)
    maximum = maximum.plus(f"{each} × {hit_dice.count} HD", each * hit_dice.count, cite.CONTROL_MAXIMUM)
    maximum = maximum.adjusted(f"The modifier in {hit_dice} HD", hit_dice.plus, cite.RULING_HIT_DICE)
    return _sized(maximum, size or Size.MEDIUM)


def by_hit_points(hit_points: int) -> Figure:
    return _sized(Figure.start("Maximum hit points", hit_points, cite.CONTROL_MAXIMUM), Size.MEDIUM)


def proficiency_from_attack(melee_attack: int, strength: int, dexterity: int) -> Figure:
    """A 5e monster's proficiency bonus, where its stat block doesn't give one."""
    bonus = Figure.start("Melee attack bonus", melee_attack, cite.CONTROL_MAXIMUM)
    return bonus.plus("The better of Strength and Dexterity", -modifier(max(strength, dexterity)), cite.CONTROL_MAXIMUM)


def proficiency_by_challenge(rating: Fraction | int) -> int:
    """The 5e proficiency bonus for a challenge rating or a level."""
    return max(2, 1 + ceil(Fraction(rating, 4)))


def _score_and_modifier(first: str, score: int, second: str, second_score: int, rule: str) -> Figure:
    maximum = Figure.start(f"{first} score", score, rule)
    return maximum.plus(f"Modifier for {second} {second_score}", modifier(second_score), rule)


def _sized(maximum: Figure, size: Size) -> Figure:
    if size is not Size.MEDIUM:
        maximum = maximum.times(size.label, SIZE_TABLE[size].modifier, cite.SIZE_TABLE)
    return maximum.at_least("Never less than 1", 1, cite.RULING_MINIMUMS)
