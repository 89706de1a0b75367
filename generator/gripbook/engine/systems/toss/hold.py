"""The hold: taking it, escaping it and pinning. It lasts without a roll until something ends it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from gripbook.engine.systems.toss import RULES
from gripbook.engine.systems.toss.grappler import Grappler
from gripbook.engine.systems.toss.matrix import Advantage, advantage
from gripbook.engine.table import Check, Table
from gripbook.engine.working import Figure


class Hold(StrEnum):
    FREE = "free"
    HELD = "held"
    PINNED = "pinned"


class Action(StrEnum):
    GRAB = "grab"
    PIN = "pin"
    THRASH = "thrash"
    CRUSH = "crush"
    TOSS = "toss"
    ESCAPE = "escape"

    @property
    def needs_hold(self) -> bool:
        return self is not Action.GRAB


class Fate(NamedTuple):
    """`damage` is the victim's. A creature `struck` by a toss takes the same; `felled` is None until it saves."""

    success: bool
    hold: Hold
    damage: int = 0
    struck: bool = False
    felled: bool | None = False


@dataclass(frozen=True, slots=True)
class Grapple:
    """`extra` is whatever the GM adds to the next MAB or Escape Artist roll."""

    holder: Grappler
    victim: Grappler
    hold: Hold = Hold.FREE
    extra: int = 0

    @property
    def advantage(self) -> Advantage:
        return advantage(self.holder.size, self.victim.size)

    @property
    def holder_condition(self) -> str:
        return "free" if self.hold is Hold.FREE else self.advantage.holder_condition

    @property
    def victim_condition(self) -> str:
        return self.advantage.victim_condition if self.hold is Hold.HELD else self.hold.value

    @property
    def can_maul(self) -> bool:
        """Whether the holder is big enough to thrash or crush."""
        return self.advantage.unhindered

    @property
    def can_stand_up(self) -> bool:
        """Neither creature gets up while the hold lasts."""
        return self.hold is Hold.FREE

    def once_held(self) -> "Grapple":
        """As it stands, or as it would after a grab."""
        return replace(self, hold=Hold.HELD) if self.hold is Hold.FREE else self

    def actor(self, action: Action) -> Grappler:
        return self.victim if action is Action.ESCAPE else self.holder

    def refusal(self, action: Action) -> str | None:
        """Why the action can't be taken, or None if it can."""
        if not action.needs_hold:
            return None if self.hold is Hold.FREE else f"{self.victim.name} is already held."
        if self.hold is Hold.FREE:
            return f"{self.victim.name} is not held yet. Grab them first."
        if action is Action.PIN and self.victim_condition == "pinned":
            return f"{self.victim.name} is already pinned."
        if action in (Action.THRASH, Action.CRUSH) and not self.can_maul:
            return f"Only a holder who is larger than the victim can {action}."
        return None

    def manoeuvre(self, label: str) -> Check:
        """The holder's MAB against the victim's MAD."""
        return Check(label, self.holder.mab().adjusted("Other modifiers", self.extra), self.victim.mad())

    def escape_check(self) -> Check:
        """With the better of the victim's MAB and Escape Artist."""
        bonus, skill = self.victim.mab(), self.victim.escape_artist
        if skill is not None and skill > bonus.value:
            bonus = Figure.start("Escape Artist", skill, f"{RULES}#escape")
        return Check("Escape", bonus.adjusted("Other modifiers", self.extra), self.holder.mad())

    def grab(self, table: Table) -> Fate:
        return self._try(table, self.manoeuvre("Grab"), Hold.HELD)

    def pin(self, table: Table) -> Fate:
        return self._try(table, self.manoeuvre("Pin"), Hold.PINNED)

    def escape(self, table: Table) -> Fate:
        return self._try(table, self.escape_check(), Hold.FREE)

    def _try(self, table: Table, check: Check, then: Hold) -> Fate:
        return Fate(True, then) if table.passes(check) else Fate(False, self.hold)
