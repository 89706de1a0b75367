"""The two ways for a larger holder to hurt its victim: the all-in thrash and the secured crush."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import prod
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.odds import odds
from gripbook.engine.systems.toss import RULES
from gripbook.engine.systems.toss.damage import LEAST_DAMAGE
from gripbook.engine.systems.toss.grappler import ITERATIVE_STEP
from gripbook.engine.systems.toss.hold import Fate, Grapple, Hold
from gripbook.engine.table import Check, Table
from gripbook.engine.working import Figure

CRITICAL_FROM = 19
CRITICAL_MULTIPLIER = 2


class Expectation(NamedTuple):
    """What to expect: the average damage, and the chances of doing any and of still holding the victim."""

    damage: Fraction
    hurts: Fraction
    keeps: Fraction


@dataclass(frozen=True, slots=True)
class Thrash:
    """A full attack against the victim's lowered `ac`. The count and first bonus are the holder's unless given."""

    grapple: Grapple
    dice: Dice
    ac: int
    count: int | None = None
    first_bonus: int | None = None
    confirm_criticals: bool = False

    def attacks(self) -> tuple[Check, ...]:
        holder, rule = self.grapple.holder, f"{RULES}#thrash"
        first = holder.melee_bonus() if self.first_bonus is None else Figure.start("Attack", self.first_bonus, rule)
        ac = Figure.start("AC while held", self.ac, rule)
        return tuple(
            Check(
                f"Attack {earlier + 1}",
                first.adjusted("Later attack in a full attack", -ITERATIVE_STEP * earlier, rule),
                ac,
            )
            for earlier in range(self.count or holder.iteratives)
        )

    def play(self, table: Table) -> Fate:
        damage = sum(self._strike(attack, table) for attack in self.attacks())
        kept = damage > 0 and self._holds_on(table)
        return Fate(damage > 0, self.grapple.hold if kept else Hold.FREE, damage)

    def expectation(self) -> Expectation:
        # The attacks are independent, so each is tried alone: together they would multiply into millions of runs.
        strikes = [odds(partial(self._strike, attack)) for attack in self.attacks()]
        hurts = Fraction(1) - prod(1 - strike.chance() for strike in strikes)
        damage = sum((strike.mean(int) for strike in strikes), Fraction(0))
        return Expectation(damage, hurts, hurts * odds(self._holds_on).chance())

    def _holds_on(self, table: Table) -> bool:
        return table.passes(self.grapple.manoeuvre("Keep the hold"))

    def _strike(self, attack: Check, table: Table) -> int:
        """One attack's damage, which is 0 only on a miss."""
        hit, critical = table.check(attack, lambda face: (attack.attack_hits(face), face >= CRITICAL_FROM))
        if not hit:
            return 0
        if critical and self.confirm_criticals:
            critical = table.hits(attack._replace(label="Confirm the critical"))
        if critical:
            return CRITICAL_MULTIPLIER * max(LEAST_DAMAGE, table.roll("Critical damage, to be doubled", self.dice))
        return max(LEAST_DAMAGE, table.roll("Damage", self.dice))


@dataclass(frozen=True, slots=True)
class Crush:
    """One MAB roll. That a failure `keeps_hold` is our reading."""

    grapple: Grapple
    dice: Dice
    keeps_hold: bool = True

    def play(self, table: Table) -> Fate:
        if table.passes(self.grapple.manoeuvre("Crush")):
            return Fate(True, self.grapple.hold, max(LEAST_DAMAGE, table.roll("Damage", self.dice)))
        return Fate(False, self.grapple.hold if self.keeps_hold else Hold.FREE)

    def expectation(self) -> Expectation:
        ends = odds(self.play)
        return Expectation(
            ends.mean(lambda end: end.damage),
            ends.chance(lambda end: end.success),
            ends.chance(lambda end: end.hold is not Hold.FREE),
        )
