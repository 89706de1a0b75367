"""Damage dice: natural weapons scaled by size, and a thrown body."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.notation import signed
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.systems.toss.grappler import Grappler

LEAST_DAMAGE = 1

# Diminutive to Colossal, by the die that a Medium creature rolls.
SCALED_SIZES = tuple(Size)[1:]
SCALING = {
    "1d2": ("1", "1", "1", "1d2", "1d3", "1d4", "1d6", "1d8"),
    "1d3": ("1", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6"),
    "1d4": ("1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6"),
    "1d6": ("1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6", "4d6"),
    "1d8": ("1d3", "1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6"),
    "2d4": ("1d3", "1d4", "1d6", "2d4", "2d6", "3d6", "4d6", "6d6"),
    "1d10": ("1d4", "1d6", "1d8", "1d10", "2d8", "3d8", "4d8", "6d8"),
    "1d12": ("1d6", "1d8", "1d10", "1d12", "3d6", "4d6", "6d6", "8d6"),
    "2d6": ("1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "8d6"),
}

# Only these sizes' toss damage is on record. They fit one row of the table, so we take the rest from it.
ATTESTED_BODIES = (Size.SMALL, Size.MEDIUM, Size.LARGE)
_BODY_ROW = "2d6"


class Weapon(StrEnum):
    CLAW = "claw"
    BITE = "bite"

    @property
    def strength_share(self) -> Fraction:
        return Fraction(3, 2) if self is Weapon.BITE else Fraction(1)


class Damage(NamedTuple):
    """Dice to roll, with how they were reached in words."""

    dice: Dice
    working: str


def scaled(medium_die: str, size: Size) -> Dice:
    """A Fine creature, for which the table has no column, rolls as a Diminutive one."""
    return Dice.parse(SCALING[medium_die][max(0, size.rank - 1)])


def natural_damage(creature: Grappler, weapon: Weapon, medium_die: str) -> Damage:
    dice, strength = scaled(medium_die, creature.size), modifier(creature.strength)
    # A bite multiplies a bonus but not a penalty.
    bonus = int(strength * weapon.strength_share) if strength > 0 else strength
    share = f" × {float(weapon.strength_share):g}" if bonus != strength else ""
    die = f"{creature.size.label} {weapon} {dice}" + ("" if creature.size is Size.MEDIUM else f" (Medium {medium_die})")
    return Damage(dice + bonus, f"{die}, Strength {signed(strength)}{share}")


def body_dice(victim: Size) -> Dice:
    return scaled(_BODY_ROW, victim)


def toss_damage(thrower: Grappler, victim: Size, dice: Dice | None = None) -> Damage:
    """`dice` replaces the table's."""
    strength = modifier(thrower.strength)
    dice = body_dice(victim) if dice is None else dice
    return Damage(dice + strength, f"{victim.label} body {dice}, Strength {signed(strength)}")


def thrashing_damage(free_weapon: Damage, grabbing_weapon: Damage, snag: bool) -> Damage:
    """The grabbing weapon is locked without Snag. With it, a thrash uses whichever hits harder."""
    if snag and grabbing_weapon.dice.mean > free_weapon.dice.mean:
        return grabbing_weapon._replace(working=f"{grabbing_weapon.working}, kept usable by Snag")
    return free_weapon
