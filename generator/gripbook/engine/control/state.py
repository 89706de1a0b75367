"""Who holds whom and by how much, and the facts that change it. Nothing here is a rule."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import USUAL, Options
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game


class Hold(NamedTuple):
    """One line of the ledger. Under Instant Conditions `control` counts steps, 1 to 4."""

    holder: str
    victim: str
    control: int = 0
    one_handed: bool = False
    strangle: int = 0


class Status(NamedTuple):
    """`stunned` counts the turns it has still to lose. `out` is unconscious or dead."""

    who: str
    prone: bool = False
    stunned: int = 0
    out: bool = False
    constricting: bool = False


class Kind(StrEnum):
    # These set a field of the hold that `by` has on `who`.
    CONTROL = "control"
    ONE_HANDED = "one_handed"
    STRANGLE = "strangle"
    # These set a field of the status of `who`.
    PRONE = "prone"
    STUNNED = "stunned"
    OUT = "out"
    CONSTRICTING = "constricting"
    # These leave the state alone, for whoever keeps hit points and positions.
    DAMAGE = "damage"
    MOVED = "moved"
    DISARMED = "disarmed"


class Fact(NamedTuple):
    """Something that happened to `who`. `value` is the new total and not a change; a switch is 1 or 0.

    It saves as a JSON list, and `Fact(Kind(kind), *rest)` reads it back.
    """

    kind: Kind
    who: str
    value: int
    by: str = ""


@dataclass(frozen=True, slots=True)
class State:
    """Holds and statuses are kept sorted and without empty entries, so that equal situations are equal."""

    game: Game
    options: Options = USUAL
    combatants: tuple[Combatant, ...] = ()
    holds: tuple[Hold, ...] = ()
    statuses: tuple[Status, ...] = ()

    @property
    def mode(self) -> Mode:
        return self.options.mode(self.game)

    def __getitem__(self, who: str) -> Combatant:
        for combatant in self.combatants:
            if combatant.id == who:
                return combatant
        raise InputError(f"Nobody in this fight is called “{who}”.")

    def hold(self, holder: str, victim: str) -> Hold:
        """With no control if there is none."""
        for hold in self.holds:
            if hold.holder == holder and hold.victim == victim:
                return hold
        return Hold(holder, victim)

    def holds_on(self, victim: str) -> list[Hold]:
        return [hold for hold in self.holds if hold.victim == victim]

    def holds_by(self, holder: str) -> list[Hold]:
        return [hold for hold in self.holds if hold.holder == holder]

    def status(self, who: str) -> Status:
        for status in self.statuses:
            if status.who == who:
                return status
        return Status(who)

    def with_combatant(self, combatant: Combatant) -> "State":
        """Adds it, or changes the figures of the one with its id."""
        by_id = {known.id: known for known in self.combatants} | {combatant.id: combatant}
        return replace(self, combatants=tuple(by_id.values()))

    def without(self, who: str) -> "State":
        return replace(
            self,
            combatants=tuple(known for known in self.combatants if known.id != who),
            holds=tuple(hold for hold in self.holds if who not in (hold.holder, hold.victim)),
            statuses=tuple(status for status in self.statuses if status.who != who),
        )

    def after(self, facts: Iterable[Fact]) -> "State":
        state = self
        for fact in facts:
            state = apply(state, fact)
        return state


def apply(state: State, fact: Fact) -> State:
    kind, who, value, by = fact
    holds, statuses = state.holds, state.statuses
    if kind in _OF_HOLD:
        old = state.hold(by, who)
        new = Hold(
            by,
            who,
            value if kind == Kind.CONTROL else old.control,
            bool(value) if kind == Kind.ONE_HANDED else old.one_handed,
            value if kind == Kind.STRANGLE else old.strangle,
        )
        others = [hold for hold in holds if hold is not old]
        holds = tuple(sorted([*others, new]) if new.control > 0 else others)
    elif kind in _OF_STATUS:
        status = state.status(who)._replace(**{kind: value if kind == Kind.STUNNED else bool(value)})  # type: ignore[arg-type]
        rest = [other for other in statuses if other.who != who]
        statuses = tuple(sorted([*rest, status]) if status != Status(who) else rest)
    return State(state.game, state.options, state.combatants, holds, statuses)


_OF_HOLD = frozenset((Kind.CONTROL, Kind.ONE_HANDED, Kind.STRANGLE))
_OF_STATUS = frozenset((Kind.PRONE, Kind.STUNNED, Kind.OUT, Kind.CONSTRICTING))
