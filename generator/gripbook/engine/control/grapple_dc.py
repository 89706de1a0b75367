"""The Grapple DC, by every method. `extra` is class features and special abilities."""

from collections.abc import Mapping
from functools import reduce

from gripbook.engine.control import citations as cite
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.scores import modifier
from gripbook.engine.working import Figure

# The fighter's Strength table, as (lowest score, bonus), which an option lends to Dexterity.
ENHANCED_DEXTERITY = ((18, 3), (17, 2), (13, 1))


def fifth_edition(
    strength: int,
    dexterity: int,
    proficiency: int = 0,
    *,
    athletics: bool = False,
    acrobatics: bool = False,
    extra: int = 0,
    athletics_only: bool = False,
) -> Figure:
    """From scores. `athletics_only` gives the DC once held, under the option of limited Acrobatics."""
    by_strength = _skill("Strength", strength, "Athletics", proficiency if athletics else 0)
    by_dexterity = _skill("Dexterity", dexterity, "Acrobatics", proficiency if acrobatics else 0)
    if athletics_only or by_strength.value >= by_dexterity.value:
        return with_extra(by_strength, extra)
    return with_extra(by_dexterity, extra)


def from_skill(parts: Mapping[str, int]) -> Figure:
    """5e, from the parts of a character's skill. Any but the first is worth a line only if it adds something."""
    (score, bonus), *training = parts.items()
    dc = _base(10).plus(score, bonus, cite.GRAPPLE_DC)
    return reduce(lambda figure, part: figure.adjusted(*part, cite.GRAPPLE_DC), training, dc)


def from_skills(athletics: int, acrobatics: int, extra: int = 0) -> Figure:
    """5e, from a stat block's totals for the two skills; the bare modifier stands in for one that isn't listed."""
    skill = "Strength (Athletics)" if athletics >= acrobatics else "Dexterity (Acrobatics)"
    return with_extra(_base(10).plus(skill, max(athletics, acrobatics), cite.MONSTER_DC), extra)


def pathfinder(cmd: int, extra: int = 0) -> Figure:
    return with_extra(Figure.start("Combat Maneuver Defense", cmd, cite.GRAPPLE_DC), extra)


def old_school(attack: int, str_bonus: int, dex_bonus: int, extra: int = 0) -> Figure:
    """A character's. `attack` is the bonus for level alone."""
    dc = _base(10).plus("Attack bonus for level", attack, cite.GRAPPLE_DC)
    return with_extra(dc.plus(_better(str_bonus, dex_bonus), max(str_bonus, dex_bonus), cite.GRAPPLE_DC), extra)


def descending(str_bonus: int, dex_bonus: int, extra: int = 0) -> Figure:
    """For attack tables that use descending Armour Class. It leaves out the defender's level."""
    dc = Figure.start("Unarmoured", 9, cite.DESCENDING_DC)
    dc = dc.plus(_better(str_bonus, dex_bonus), -max(str_bonus, dex_bonus), cite.DESCENDING_DC)
    return with_extra(dc, -extra)


def by_hit_dice(hit_dice: HitDice, extra: int = 0) -> Figure:
    half = -(-hit_dice.count // 2)
    dc = Figure.start("Base", 9, cite.MONSTER_DC)
    return with_extra(dc.plus(f"Half of {hit_dice.count} HD, rounded up", half, cite.RULING_HIT_DICE), extra)


def by_armour_class(ascending: int, extra: int = 0) -> Figure:
    return with_extra(Figure.start("Ascending Armour Class", ascending, cite.MONSTER_DC), extra)


def enhanced_dexterity(score: int, usual_bonus: int = 0) -> int:
    """The old-school Dexterity bonus under the option that reads it from the Strength table."""
    return max([usual_bonus, *(bonus for lowest, bonus in ENHANCED_DEXTERITY if score >= lowest)])


def _base(value: int) -> Figure:
    return Figure.start("Base", value, cite.GRAPPLE_DC)


def _skill(ability: str, score: int, skill: str, proficiency: int) -> Figure:
    dc = _base(10).plus(f"{ability} {score}", modifier(score), cite.GRAPPLE_DC)
    return dc.adjusted(f"Proficiency in {skill}", proficiency, cite.GRAPPLE_DC)


def _better(str_bonus: int, dex_bonus: int) -> str:
    return f"{'Strength' if str_bonus >= dex_bonus else 'Dexterity'} bonus, the better of the two"


def with_extra(dc: Figure, extra: int) -> Figure:
    return dc.adjusted("Class features and abilities", extra, cite.GRAPPLE_DC)
