"""Whom each of the monster's actions catches. One that can catch nobody raises RefusedError."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.odds import Odds, odds
from gripbook.engine.systems.climb import retaliation
from gripbook.engine.systems.climb.creatures import Climber, Monster
from gripbook.engine.systems.climb.retaliation import EASY_REACH, LARGEST_UNDERFOOT, Hazard, Suffered
from gripbook.engine.systems.climb.zones import Zone
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.table import Table


class Onslaught(NamedTuple):
    """One action, ready to roll. `hazard` is what the victims save against, and is None for an attack roll."""

    victims: Sequence[Climber]
    strikes: Callable[[Sequence[Climber], Table], Sequence[Suffered]]
    hazard: Hazard | None = None

    def play(self, table: Table) -> Sequence[Suffered]:
        """What each victim suffers, in order."""
        return self.strikes(self.victims, table)

    def odds_for(self, victim: Climber) -> Odds[Suffered]:
        """Nobody's fate depends on another's save, so each one's odds can be found without the rest."""
        return odds(lambda table: self.strikes([victim], table)[0])


def attack(
    monster: Monster, target: Climber, dice: Dice, limb: Zone | None = None, reach: int = EASY_REACH
) -> Onslaught:
    def strikes(victims: Sequence[Climber], table: Table) -> list[Suffered]:
        return [retaliation.swat(monster, victim, dice, table, limb, reach) for victim in victims]

    return Onslaught([target], strikes)


def big_attack(monster: Monster, target: Climber, dice: Dice, dc: int, limb: Zone | None = None) -> Onslaught:
    hazard = retaliation.big_attack(monster, dice, dc, limb)
    if not retaliation.endangers(hazard, target):
        raise RefusedError(f"Against anything bigger than {LARGEST_UNDERFOOT.label}, make an ordinary attack.")

    def strikes(victims: Sequence[Climber], table: Table) -> list[Suffered]:
        return [retaliation.dodge(monster, victim, hazard, table, limb) for victim in victims]

    return Onslaught([target], strikes, hazard)


def crush(monster: Monster, target: Climber, party: Sequence[Climber]) -> Onslaught:
    """It catches everyone on the target's zone."""
    if target.zone is None:
        raise RefusedError(f"{target.name} is on the ground. Choose a climber to crush.")
    return _endured(retaliation.crush(monster), [climber for climber in party if climber.zone is target.zone])


def shake(monster: Monster, party: Sequence[Climber]) -> Onslaught:
    aboard = [climber for climber in party if climber.zone]
    if not aboard:
        raise RefusedError("Nobody is on the monster, so there is nobody to shake off.")
    return _endured(retaliation.shake(monster), aboard)


def trample(
    monster: Monster, target: Climber, deliberate: bool, dice: Dice | None = None, dc: int | None = None
) -> Onslaught:
    hazard = retaliation.trample(monster, deliberate, dice, dc)
    if target.zone or not retaliation.endangers(hazard, target):
        raise RefusedError(f"Choose someone {LARGEST_UNDERFOOT.label} or smaller who is on the ground.")
    return _endured(hazard, [target])


def _endured(hazard: Hazard, victims: Sequence[Climber]) -> Onslaught:
    return Onslaught(victims, lambda caught, table: retaliation.endure(hazard, caught, table), hazard)
