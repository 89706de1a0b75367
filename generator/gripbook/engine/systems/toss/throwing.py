"""The toss: lift the victim, aim it, and hurt whatever it hits."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.odds import odds
from gripbook.engine.systems.toss import RULES
from gripbook.engine.systems.toss.damage import LEAST_DAMAGE
from gripbook.engine.systems.toss.hold import Fate, Grapple, Hold
from gripbook.engine.table import Check, Table
from gripbook.engine.working import Figure

IMPROVISED_PENALTY = -4

_RULE = f"{RULES}#toss"


class Target(NamedTuple):
    """A second creature to aim at. Without a `save_dc`, its save is left to the GM."""

    ac: int
    save: int = 0
    save_dc: int | None = None


class Flight(NamedTuple):
    """The chances, from before the lift, of each thing that a toss can do. None where a figure isn't known."""

    lifts: Fraction
    strikes: Fraction | None
    fells: Fraction | None


@dataclass(frozen=True, slots=True)
class Toss:
    """A victim who is lifted always takes the damage and lands prone, whatever the aim."""

    grapple: Grapple
    dice: Dice
    target: Target | None = None

    def aim_bonus(self) -> Figure:
        return self.grapple.holder.ranged_bonus().plus("Improvised weapon", IMPROVISED_PENALTY, _RULE)

    def play(self, table: Table) -> Fate:
        if not table.passes(self.grapple.manoeuvre("Lift")):
            return Fate(False, self.grapple.hold)
        struck = self.target is not None and table.hits(
            Check("Aim", self.aim_bonus(), Figure.start("Target's AC", self.target.ac, _RULE))
        )
        damage = max(LEAST_DAMAGE, table.roll("Damage", self.dice))
        return Fate(True, Hold.FREE, damage, struck, self._falls(table) if struck else False)

    def flight(self) -> Flight:
        # The damage changes nothing else, so it isn't worth rolling every way.
        ends = odds(replace(self, dice=Dice()).play)
        saves = self.target is not None and self.target.save_dc is not None
        return Flight(
            ends.chance(lambda end: end.success),
            ends.chance(lambda end: end.struck) if self.target else None,
            ends.chance(lambda end: end.felled) if saves else None,
        )

    def _falls(self, table: Table) -> bool | None:
        if self.target is None or self.target.save_dc is None:
            return None
        bonus, dc = Figure.start("Save", self.target.save, _RULE), Figure.start("Save DC", self.target.save_dc, _RULE)
        # A save, like an attack, fails on a natural 1 and succeeds on a natural 20.
        return not table.hits(Check("Target's save", bonus, dc))
