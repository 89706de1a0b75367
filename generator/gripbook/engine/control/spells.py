"""Spells that hold: the seven converted ones, and two ways to convert any other."""

from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition, control_for, thresholds
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.working import DiceFigure, Figure

HIGHEST_SLOT = 9
HIGHEST_CASTER_LEVEL = 30
FEET_TO_SLIP_BONDS = 5

# The condition from a spell that has no dice.
OUTRIGHT = Condition.RESTRAINED


class Version(NamedTuple):
    """One way to run a spell. With no `dice` it restrains outright, and there is no breaking out."""

    label: str
    dice: Dice | None
    per_slot: Dice | None = None
    needs_hold: bool = False


class Spell(NamedTuple):
    """The first of its `versions` is the usual one. A spell that `frees` removes control."""

    name: str
    level: int
    rule: str
    versions: dict[str, Version]
    damage: Dice | None = None
    frees: bool = False


def _rolled(*dice: str) -> dict[str, Version]:
    return {text: Version(text, Dice.parse(text)) for text in dice}


_D10, _2D6 = Dice.of(1, 10), Dice.of(2, 6)
_OUTRIGHT = {"absolute": Version("Restrained outright", None)}

SPELLS = {
    "black-tentacles": Spell(
        "Black tentacles",
        4,
        cite.BLACK_TENTACLES,
        {
            "cast": Version("When first caught", Dice.of(4, 10)),
            "turn": Version("Each later turn", _D10, needs_hold=True),
        },
        damage=Dice.of(3, 6),
    ),
    "entangle": Spell(
        "Entangle",
        1,
        cite.ENTANGLE,
        {"1d10": Version("1d10 a slot level", _D10, _D10), "2d6": Version("2d6 a slot level", _2D6, _2D6)},
    ),
    "freedom-of-movement": Spell(
        "Freedom of movement",
        4,
        cite.FREEDOM_OF_MOVEMENT,
        {
            "any": Version("Against any grapple", Dice.of(6, 10)),
            "mundane": Version(f"Also spending {FEET_TO_SLIP_BONDS} ft on mundane bonds", Dice.of(6, 10).repeated(2)),
        },
        frees=True,
    ),
    "imprisonment": Spell(
        "Imprisonment",
        9,
        cite.IMPRISONMENT,
        _OUTRIGHT | _rolled("20d10") | {"10d10": Version("10d10+100", Dice.of(10, 10, 100))},
    ),
    "prismatic-spray": Spell("Prismatic spray", 7, cite.PRISMATIC_SPRAY, _rolled("13d10", "10d6", "20d6")),
    "telekinesis": Spell(
        "Telekinesis", 5, cite.TELEKINESIS, {"9d10": Version("9d10", Dice.of(9, 10), _D10)} | _OUTRIGHT
    ),
    "web": Spell("Web", 2, cite.WEB, _rolled("3d10")),
}

# Control for each level of the caster, for a spell that isn't listed.
PER_CASTER_LEVEL = {"1d10": _D10, "2d6": _2D6}

# The middle of each band, as a share of the Control Maximum.
_MIDDLES = {
    Condition.GRABBED: Fraction(1, 10),
    Condition.GRAPPLED: Fraction(7, 20),
    Condition.RESTRAINED: Fraction(3, 4),
}


def _levels_above(name: str, level: int, slot: int | None) -> int:
    if slot is not None and not level <= slot <= HIGHEST_SLOT:
        levels = f"{level} to {HIGHEST_SLOT}" if level < HIGHEST_SLOT else level
        raise InputError(f"{name} needs a slot of level {levels}.", "slot")
    return 0 if slot is None else slot - level


def slot_is_wasted(spell: Spell, version: Version, slot: int | None) -> str | None:
    """Why a higher slot adds nothing to this way of running the spell, if it doesn't."""
    if not _levels_above(spell.name, spell.level, slot):
        return None
    if version.dice is None:
        return "A higher slot changes nothing here, because there are no dice to add to."
    return "A higher slot adds dice only when the target is first caught." if version.needs_hold else None


def spell_dice(spell: Spell, version: Version, slot: int | None = None) -> DiceFigure | None:
    """Cast from a slot of this level, or its own. None if it restrains outright."""
    higher = _levels_above(spell.name, spell.level, slot)
    if version.dice is None:
        return None
    dice = DiceFigure.start(spell.name, version.dice, spell.rule)
    if not higher or version.needs_hold:
        return dice
    if version.per_slot:
        return dice.plus(f"From a slot of level {slot}", version.per_slot.repeated(higher), spell.rule)
    each = _2D6 if version.dice.sides[0] == _2D6.sides[0] else _D10
    return dice.plus(f"From a slot of level {slot}, if the GM allows it", each.repeated(higher), cite.RULING_SPELLS)


def by_caster_level(level: int, each: Dice = _D10, spell_level: int = 1, slot: int | None = None) -> DiceFigure:
    dice = DiceFigure.start("For each level of the caster", each, cite.SPELL_BY_DICE)
    dice = dice.replaced(f"A caster of level {level}", each.repeated(level), cite.SPELL_BY_DICE)
    if higher := _levels_above("This spell", spell_level, slot):
        return dice.plus(f"From a slot of level {slot}, if the GM allows it", each.repeated(higher), cite.RULING_SPELLS)
    return dice


def by_condition(condition: Condition, maximum: int) -> Figure:
    """The control that puts a target in the middle of the condition that the spell names."""
    control = Figure.start("The target's Control Maximum", maximum, cite.CONTROL_MAXIMUM)
    if condition not in _MIDDLES:
        return control.plus("One more, to pass it", 1, cite.SPELL_BY_CONDITION)
    control = control.times(f"The middle of the range for {condition}", _MIDDLES[condition], cite.RULING_SPELLS)
    if (band := thresholds(maximum)[condition]) and band.high:
        control = control.at_most(f"The top of the range for {condition}", band.high, cite.THRESHOLDS)
    return control.at_least(
        f"The bottom of the range for {condition}", control_for(condition, maximum), cite.THRESHOLDS
    )


def control_after(spell: Spell | None, control: int, rolled: int) -> int:
    """The control on a target once a spell's dice are rolled."""
    return max(0, control - rolled) if spell and spell.frees else control + rolled
