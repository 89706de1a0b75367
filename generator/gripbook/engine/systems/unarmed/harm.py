"""How much a blow does, how much of it lasts, and how long a knockout keeps someone down."""

import re
from enum import StrEnum
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.notation import counted
from gripbook.engine.systems.unarmed import RULES
from gripbook.engine.systems.unarmed.fighters import Fighter
from gripbook.engine.table import Roll, Table
from gripbook.engine.working import Figure

MINUTES_A_POINT = 5
STUN_ROUNDS = Dice.of(1, 10)
WAKING_TIME = Dice.of(2, 6)

_PERCENTILE = Dice.of(1, 100)


class Pull(StrEnum):
    """What the attacker holds back."""

    NOTHING = "nothing"
    STRENGTH = "strength"
    SPECIALIZATION = "specialization"
    BOTH = "both"
    ALL = "all"


def damage_dealt(base: Figure, attacker: Fighter, specialization: int, pull: Pull) -> Figure:
    strength = attacker.strength.damage
    damage = base.adjusted(f"Strength {attacker.strength}", strength, RULES + "strength")
    damage = damage.adjusted("Specialization", specialization, RULES + "specialization")
    if pull in (Pull.STRENGTH, Pull.BOTH):
        damage = damage.adjusted("Strength held back", -max(0, strength), RULES + "pulling")
    if pull in (Pull.SPECIALIZATION, Pull.BOTH):
        damage = damage.adjusted("Specialization held back", -specialization, RULES + "pulling")
    if pull is Pull.ALL:
        damage = damage.replaced("All damage held back", 0, RULES + "pulling")
    return damage.at_least("Damage is never negative", 0)


class Harm(NamedTuple):
    """`bruises` is this fight's barehanded damage. `wounds` all last: from weapons, or from earlier fights."""

    bruises: int = 0
    wounds: int = 0

    @property
    def total(self) -> int:
        return self.bruises + self.wounds

    @property
    def lasting(self) -> int:
        # A quarter, to the nearest point, with a half rounded down.
        return self.wounds + (self.bruises + 1) // 4

    @property
    def temporary(self) -> int:
        return self.total - self.lasting

    @property
    def minutes_to_recover(self) -> int:
        return self.temporary * MINUTES_A_POINT

    def plus(self, damage: int, lasting: bool) -> "Harm":
        return Harm(self.bruises, self.wounds + damage) if lasting else Harm(self.bruises + damage, self.wounds)

    def rested(self) -> "Harm":
        """What lasts becomes wounds, so that the next fight's quarter is taken from that fight alone."""
        return Harm(wounds=self.lasting)

    def left_after(self, minutes: int) -> int:
        """The damage still unhealed so long after the fight."""
        return self.total - min(self.temporary, minutes // MINUTES_A_POINT)


def knocks_out(chance: int, table: Table) -> bool:
    return chance > 0 and table.read(Roll(f"Knockout on {chance} or less", _PERCENTILE), lambda total: total <= chance)


def _stunned(rounds: int) -> str:
    return f"stunned for {counted(rounds, 'round')}" if rounds > 0 else ""


def a_round_later(out: str) -> str:
    """What is left of a knockout. One that lasts minutes or hours outlasts the fight."""
    stun = re.fullmatch(r"stunned for ([0-9]{1,4}) rounds?", out)
    return _stunned(int(stun[1]) - 1) if stun else out


def time_out(table: Table, system_shock: int | None = None) -> str:
    """How long a knockout lasts. Given the victim's System Shock percentage, it follows the harsher rule."""
    if system_shock is None:
        return _stunned(table.roll("Rounds stunned", STUN_ROUNDS))
    shock = Roll(f"System Shock, passed on {system_shock} or less", _PERCENTILE)
    unit = "minutes" if table.read(shock, lambda total: total <= system_shock) else "hours"
    return f"unconscious for {table.roll(f'{unit.capitalize()} unconscious', WAKING_TIME)} {unit}"
