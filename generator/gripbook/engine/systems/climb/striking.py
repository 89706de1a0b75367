"""A climber's attack on the zone being climbed."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.attack import Weapon as Heft
from gripbook.engine.dice import Dice
from gripbook.engine.odds import odds
from gripbook.engine.systems.climb import RULES
from gripbook.engine.systems.climb.creatures import Climber, Monster, difficulty
from gripbook.engine.systems.climb.injuries import WORST
from gripbook.engine.systems.climb.zones import Zone
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.table import Check, Table
from gripbook.engine.working import Figure

BODY_CRITICAL = 19
HEAD_FACTOR = 2
HEAD_CRITICAL_FACTOR = 3

_SMALLER_DIE = {20: 12, 12: 10, 10: 8, 8: 6, 6: 4, 4: 3, 3: 2}
_ATTACKING, _ZONES = RULES + "attacking", RULES + "injuries"


class Weapon(StrEnum):
    LIGHT = "light"
    ONE_HANDED = "one-handed"
    TWO_HANDED = "two-handed"
    RANGED = "ranged"
    SPELL = "spell"

    @classmethod
    def of(cls, blow: Attack) -> "Weapon":
        """Teeth and claws count as light."""
        return {Heft.ORDINARY: cls.ONE_HANDED, Heft.HEAVY: cls.TWO_HANDED, Heft.REACH: cls.TWO_HANDED}.get(
            blow.weapon, cls.LIGHT
        )

    @property
    def penalty(self) -> int:
        return {Weapon.ONE_HANDED: -1, Weapon.TWO_HANDED: -2}.get(self, 0)


class Critical(StrEnum):
    """What a critical hit does anywhere but the head, which belongs to the game being played."""

    MAXIMUM = "maximum"
    DOUBLE_DICE = "double-dice"


class Hit(StrEnum):
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


@dataclass(frozen=True, slots=True)
class Blow:
    """With a `save_dc` it is a spell that makes no attack roll. One that cannot hurt a limb is not `injuring`."""

    bonus: int
    dice: Dice
    weapon: Weapon = Weapon.LIGHT
    save_dc: int | None = None
    injuring: bool = True
    smaller_die: bool = True
    critical: Critical = Critical.MAXIMUM


class Strike(NamedTuple):
    hit: Hit
    damage: Figure = Figure(0)
    injures: bool = False


class StrikeOdds(NamedTuple):
    """Three chances, and the average damage."""

    hits: Fraction
    critical: Fraction
    injures: Fraction
    damage: Fraction


def zone_to_strike(climber: Climber) -> Zone:
    if climber.zone is None:
        raise RefusedError(f"{climber.name} is on the ground, where attacks follow your game's usual rules.")
    return climber.zone


def damage_dice(attack: Blow, zone: Zone) -> Dice:
    dice = attack.dice
    if attack.weapon is Weapon.TWO_HANDED and attack.smaller_die and dice.pools:
        # Only the first pool is the weapon's own: a flaming blade's d6 stays a d6.
        (count, sides), *others = dice.pools
        dice = Dice(((count, _SMALLER_DIE.get(sides, sides)), *others), dice.bonus)
    if zone is Zone.BODY and dice.pools:
        dice += Dice.of(1, dice.pools[0][1])
    return dice


def injury_dc(attack: Blow) -> Figure:
    if attack.save_dc is not None:
        return Figure.start("The spell's save DC", attack.save_dc, _ATTACKING)
    return difficulty("Attack bonus", attack.bonus, _ATTACKING)


def strike(monster: Monster, zone: Zone, attack: Blow, table: Table) -> Strike:
    hit = _attack_roll(monster, zone, attack, table)
    if hit is Hit.MISS:
        return Strike(hit)
    damage = _damage(zone, attack, hit, table).at_least("Damage is never negative", 0)
    if not (attack.injuring and WORST[zone.part]):
        return Strike(hit, damage)
    save = Check("Monster's Fortitude save", Figure.start("Fortitude", monster.fortitude), injury_dc(attack))
    return Strike(hit, damage, not table.passes(save))


def strike_odds(monster: Monster, zone: Zone, attack: Blow) -> StrikeOdds:
    # The damage and the save don't affect each other, so it is quicker to try each without the other.
    strikes = odds(partial(strike, monster, zone, replace(attack, dice=Dice())))
    damages = odds(partial(strike, monster, zone, replace(attack, injuring=False)))
    return StrikeOdds(
        strikes.chance(lambda each: each.hit is not Hit.MISS),
        strikes.chance(lambda each: each.hit is Hit.CRITICAL),
        strikes.chance(lambda each: each.injures),
        damages.mean(lambda each: each.damage.value),
    )


def _attack_roll(monster: Monster, zone: Zone, attack: Blow, table: Table) -> Hit:
    if attack.save_dc is not None:
        return Hit.HIT
    bonus = Figure.start("Attack bonus", attack.bonus).adjusted(
        f"{attack.weapon.capitalize()} weapon", attack.weapon.penalty, _ATTACKING
    )
    check = Check("Attack roll", bonus, Figure.start("Monster's AC", monster.ac))
    lowest_critical = BODY_CRITICAL if zone is Zone.BODY else 20

    def hit(face: int) -> Hit:
        if not check.attack_hits(face):
            return Hit.MISS
        return Hit.CRITICAL if face >= lowest_critical else Hit.HIT

    return table.check(check, hit)


def _damage(zone: Zone, attack: Blow, hit: Hit, table: Table) -> Figure:
    dice = damage_dice(attack, zone)
    if hit is Hit.CRITICAL:
        most = Figure.start(f"Critical hit: the most that {dice} can do", dice.maximum, _ATTACKING)
        if zone is Zone.HEAD:
            return most.times("Critical hit to the head", HEAD_CRITICAL_FACTOR, _ZONES)
        if attack.critical is Critical.MAXIMUM:
            return most
        dice = dice.repeated(2)
    damage = Figure.start(f"Rolled on {dice}", table.roll("Damage", dice), _ATTACKING)
    return damage.times("Hit to the head", HEAD_FACTOR, _ZONES) if zone is Zone.HEAD else damage
