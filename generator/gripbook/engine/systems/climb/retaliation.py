"""What the monster does about it: attack, crush, shake and trample."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.systems.climb import RULES
from gripbook.engine.systems.climb.creatures import Climber, Monster, difficulty
from gripbook.engine.systems.climb.zones import Zone
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.table import Check, Table
from gripbook.engine.working import Figure

EASY_REACH = 2
HARD_REACH = -2
CRUSH_DICE = Dice.of(2, 10)
SHAKE_DICE = Dice.of(1, 10)
STRIDE_DICE = Dice.of(1, 10)
TRAMPLE_DICE = Dice.of(2, 10)
LARGEST_UNDERFOOT = Size.MEDIUM

_MONSTER, _TRAMPLING, _SAVES = RULES + "monsters-turn", RULES + "trampling", RULES + "big-attacks"
_LIMB, _LEGS = "Injured limb", "Injured legs"


class Save(StrEnum):
    """Fortitude keeps a climber's grip; Reflex gets out of the way."""

    FORTITUDE = "Fortitude"
    REFLEX = "Reflex"


class Suffered(NamedTuple):
    """`struck` is a hit, or a failed save."""

    struck: bool
    damage: Figure = Figure(0)
    falls: bool = False


@dataclass(frozen=True, slots=True)
class Hazard:
    """Damage that needs no attack roll. A save halves it, or with `negated` avoids it."""

    name: str
    dice: Dice
    save: Save
    dc: Figure
    rule: str
    modifiers: tuple[tuple[str, int], ...] = ()
    negated: bool = False

    @property
    def damage(self) -> Dice:
        return self.dice + sum(amount for _, amount in self.modifiers)


def crush(monster: Monster) -> Hazard:
    dc = difficulty("Monster's attack bonus", monster.attack, _MONSTER)
    return Hazard("Crush", CRUSH_DICE, Save.FORTITUDE, dc, _MONSTER, (("Strength", monster.strength),))


def shake(monster: Monster) -> Hazard:
    dc = difficulty("Monster's Strength", monster.strength, _MONSTER)
    return Hazard("Shake", SHAKE_DICE, Save.FORTITUDE, dc, _MONSTER, (("Strength", monster.strength),))


def trample(monster: Monster, deliberate: bool, dice: Dice | None = None, dc: int | None = None) -> Hazard:
    """The usual dice and DC are a reconstruction, so a GM may give others."""
    lame = monster.injuries.movement_penalty
    usual = difficulty("Monster's Strength", monster.strength, _TRAMPLING)
    target = usual if dc is None else Figure.start("Set by the GM", dc, _TRAMPLING)
    return Hazard(
        "Trample" if deliberate else "Stride through",
        dice or (TRAMPLE_DICE if deliberate else STRIDE_DICE),
        Save.REFLEX,
        target.adjusted(_LEGS, lame, RULES + "injuries"),
        _TRAMPLING,
        (("Strength", monster.strength), (_LEGS, lame)),
        negated=not deliberate,
    )


def big_attack(monster: Monster, dice: Dice, dc: int, limb: Zone | None = None) -> Hazard:
    """An attack that the target saves against, where a smaller monster would roll to hit."""
    penalty = _limb_penalty(monster, limb)
    target = Figure.start("Set by the GM", dc, _SAVES).adjusted(_LIMB, penalty, RULES + "injuries")
    return Hazard("Big attack", dice, Save.REFLEX, target, _SAVES, ((_LIMB, penalty),))


def endangers(hazard: Hazard, climber: Climber) -> bool:
    """Trampling and attacks made as saves are only for creatures far smaller than the monster."""
    return hazard.save is Save.FORTITUDE or climber.size.steps_above(LARGEST_UNDERFOOT) <= 0


def endure(hazard: Hazard, victims: Sequence[Climber], table: Table) -> tuple[Suffered, ...]:
    """Each victim saves, then the damage is rolled once for them all, if any of them takes it."""
    saved = [table.passes(_save(hazard.save, victim, hazard.dc)) for victim in victims]
    spared = [made and _avoids(hazard, victim) for victim, made in zip(victims, saved, strict=True)]
    if all(spared):
        return tuple(Suffered(False) for _ in victims)
    full = _damage(hazard.name, hazard.dice, hazard.modifiers, hazard.rule, table)
    half = full.times("Made the save", Fraction(1, 2), hazard.rule)
    failed = Suffered(True, full, falls=hazard.save is Save.FORTITUDE)
    return tuple(
        Suffered(False) if unhurt else Suffered(False, half) if made else failed
        for made, unhurt in zip(saved, spared, strict=True)
    )


def dodge(monster: Monster, victim: Climber, hazard: Hazard, table: Table, limb: Zone | None = None) -> Suffered:
    """A big attack on one victim. A climber who fails the save has been struck, and may fall."""
    (suffered,) = endure(hazard, [victim], table)
    return suffered._replace(falls=suffered.struck and _loses_grip(monster, victim, limb, table))


def swat(
    monster: Monster, victim: Climber, dice: Dice, table: Table, limb: Zone | None = None, reach: int = EASY_REACH
) -> Suffered:
    """An ordinary attack. `reach` is the modifier for how easily the monster gets at a climber."""
    penalty = _limb_penalty(monster, limb)
    bonus = Figure.start("Attack bonus", monster.attack).adjusted(_LIMB, penalty, RULES + "injuries")
    if victim.zone:
        bonus = bonus.adjusted("Climber in easy reach" if reach > 0 else "Climber hard to reach", reach, _MONSTER)
    if not table.hits(Check("Monster's attack roll", bonus, Figure.start(f"{victim.name}'s AC", victim.ac))):
        return Suffered(False)
    damage = _damage("Attack", dice, ((_LIMB, penalty),), _MONSTER, table)
    return Suffered(True, damage, _loses_grip(monster, victim, limb, table))


def grip_dc(monster: Monster, limb: Zone | None = None) -> Figure:
    """To hold on after being struck."""
    dc = difficulty("Monster's attack bonus", monster.attack, _MONSTER)
    return dc.adjusted(_LIMB, _limb_penalty(monster, limb), RULES + "injuries")


def _loses_grip(monster: Monster, victim: Climber, limb: Zone | None, table: Table) -> bool:
    return victim.zone is not None and not table.passes(_save(Save.FORTITUDE, victim, grip_dc(monster, limb)))


def _avoids(hazard: Hazard, victim: Climber) -> bool:
    return hazard.negated or (victim.evasion and hazard.save is Save.REFLEX)


def _save(save: Save, victim: Climber, dc: Figure) -> Check:
    bonus = victim.fortitude if save is Save.FORTITUDE else victim.reflex
    return Check(f"{victim.name}'s {save} save", Figure.start(save.value, bonus), dc)


def _damage(name: str, dice: Dice, modifiers: Sequence[tuple[str, int]], rule: str, table: Table) -> Figure:
    damage = Figure.start(f"Rolled on {dice}", table.roll(f"{name} damage", dice), rule)
    for label, amount in modifiers:
        damage = damage.adjusted(label, amount, rule)
    return damage.at_least("Damage is never negative", 0)


def _limb_penalty(monster: Monster, limb: Zone | None) -> int:
    penalty = monster.injuries.limb_penalty(limb)
    if penalty is None:
        raise RefusedError("That limb is useless now. Attack with another.", "limb")
    return penalty
