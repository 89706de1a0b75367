"""What is added to a grappling attack roll. `extra` is feats and special abilities."""

from collections.abc import Mapping
from functools import reduce

from gripbook.engine.control import citations as cite
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.scores import modifier
from gripbook.engine.working import Figure


def fifth_edition(strength: int, proficiency: int = 0, *, athletics: bool = False, extra: int = 0) -> Figure:
    bonus = Figure.start(f"Strength {strength}", modifier(strength), cite.ATTACK_ROLL)
    bonus = bonus.adjusted("Proficiency in Athletics", proficiency if athletics else 0, cite.RULING_FIFTH_ATTACK)
    return with_extra(bonus, extra)


def from_skill(parts: Mapping[str, int]) -> Figure:
    """5e, from the parts of a character's Athletics."""
    (score, bonus), *training = parts.items()
    attack = Figure.start(score, bonus, cite.ATTACK_ROLL)
    return reduce(lambda figure, part: figure.adjusted(*part, cite.RULING_FIFTH_ATTACK), training, attack)


def pathfinder(cmb: int, extra: int = 0, *, agile: tuple[int, int] | None = None) -> Figure:
    """`agile` is the (Strength, Dexterity) scores of one with Agile Maneuvers whose CMB still uses Strength."""
    bonus = Figure.start("Combat Maneuver Bonus", cmb, cite.ATTACK_ROLL)
    if agile:
        strength, dexterity = agile
        swap = modifier(dexterity) - modifier(strength)
        bonus = bonus.plus("Agile Maneuvers: Dexterity in place of Strength", swap, cite.AGILE_MANEUVERS)
    return with_extra(bonus, extra)


def old_school(attack: int, str_bonus: int, extra: int = 0) -> Figure:
    """A character's. `attack` is the bonus for level alone."""
    bonus = Figure.start("Attack bonus for level", attack, cite.ATTACK_ROLL)
    return with_extra(bonus.plus("Strength bonus", str_bonus, cite.ATTACK_ROLL), extra)


def from_attack_table(first_level: int, present: int) -> Figure:
    """The old-school bonus for level, from the rolls needed to hit any one Armour Class."""
    bonus = Figure.start("Roll needed at first level", first_level, cite.ATTACK_ROLL)
    return bonus.plus("Roll needed now", -present, cite.ATTACK_ROLL)


def by_hit_dice(hit_dice: HitDice, extra: int = 0) -> Figure:
    return with_extra(Figure.start("Hit Dice", hit_dice.count, cite.MONSTER_ATTACK), extra)


def with_extra(bonus: Figure, extra: int) -> Figure:
    return bonus.adjusted("Feats and abilities", extra, cite.ATTACK_ROLL)
