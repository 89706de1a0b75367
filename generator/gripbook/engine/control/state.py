"""Who holds whom and by how much, and the facts that change it. Nothing here is a rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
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
    engulfed: bool = False
    limb: str = ""  # the key of the attack that it is with


class Status(NamedTuple):
    """`stunned` counts the turns it has still to lose. `out` is unconscious or dead."""

    who: str
    prone: bool = False
    stunned: int = 0
    out: bool = False
    constricting: bool = False
    cut: int = 0  # damage that it has dealt from inside
    inside: str = ""  # whoever has swallowed it
    tags: tuple[str, ...] = ()  # its game's own conditions, such as poisoned, or any word of the GM's


class Kind(StrEnum):
    # These set a field of the hold that `by` has on `who`.
    CONTROL = "control"
    ONE_HANDED = "one_handed"
    STRANGLE = "strangle"
    ENGULFED = "engulfed"
    LIMB = "limb"
    # These set a field of the status of `who`.
    PRONE = "prone"
    STUNNED = "stunned"
    OUT = "out"
    CONSTRICTING = "constricting"
    CUT = "cut"
    SWALLOWED = "swallowed"
    TAG = "tag"
    # These leave the state alone, for whoever keeps hit points and positions.
    DAMAGE = "damage"
    MOVED = "moved"
    CARRIED = "carried"  # its value is the carrier's pace
    DISARMED = "disarmed"
    DRAINED = "drained"
    WEBBED = "webbed"  # its value is the web's DC


class Fact(NamedTuple):
    """Something that happened to `who`. `value` is the new total and not a change; a switch is 1 or 0.

    `word` names the limb, the tag, the score that is drained or the web.
    """

    kind: Kind
    who: str
    value: int
    by: str = ""
    word: str = ""


# Odds ask for these thousands of times, and looking one up is quicker than making it.
_no_hold, _no_status = lru_cache(maxsize=256)(Hold), lru_cache(maxsize=256)(Status)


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
        return _no_hold(holder, victim)

    def holds_on(self, victim: str) -> list[Hold]:
        return [hold for hold in self.holds if hold.victim == victim]

    def holds_by(self, holder: str) -> list[Hold]:
        return [hold for hold in self.holds if hold.holder == holder]

    def swallowed_by(self, who: str) -> list[Status]:
        return [status for status in self.statuses if status.inside == who]

    def status(self, who: str) -> Status:
        for status in self.statuses:
            if status.who == who:
                return status
        return _no_status(who)

    def with_combatant(self, combatant: Combatant) -> "State":
        """Adds it, or changes the figures of the one with its id."""
        by_id = {known.id: known for known in self.combatants} | {combatant.id: combatant}
        return replace(self, combatants=tuple(by_id.values()))

    def without(self, who: str) -> "State":
        freed = self.after(Fact(Kind.SWALLOWED, status.who, 0, who) for status in self.swallowed_by(who))
        return replace(
            self,
            combatants=tuple(known for known in self.combatants if known.id != who),
            holds=tuple(hold for hold in self.holds if who not in (hold.holder, hold.victim)),
            statuses=tuple(status for status in freed.statuses if status.who != who),
        )

    def after(self, facts: Iterable[Fact]) -> "State":
        state = self
        for fact in facts:
            state = apply(state, fact)
        return state


def apply(state: State, fact: Fact) -> State:
    kind, who, value, by, word = fact
    holds, statuses = state.holds, state.statuses
    if kind in OF_HOLD:
        old = state.hold(by, who)
        new = Hold(
            by,
            who,
            value if kind == Kind.CONTROL else old.control,
            bool(value) if kind == Kind.ONE_HANDED else old.one_handed,
            value if kind == Kind.STRANGLE else old.strangle,
            bool(value) if kind == Kind.ENGULFED else old.engulfed,
            word if kind == Kind.LIMB else old.limb,
        )
        others = [hold for hold in holds if hold is not old]
        holds = tuple(sorted([*others, new]) if new.control > 0 else others)
    elif kind in _OF_STATUS:
        status = _changed(state.status(who), fact)
        rest = [other for other in statuses if other.who != who]
        statuses = tuple(sorted([*rest, status]) if status != Status(who) else rest)
    return State(state.game, state.options, state.combatants, holds, statuses)


def _changed(status: Status, fact: Fact) -> Status:
    if fact.kind == Kind.SWALLOWED:
        return status._replace(inside=fact.by if fact.value else "", cut=0)
    if fact.kind == Kind.TAG:
        return status._replace(
            tags=tuple(sorted(set(status.tags) - {fact.word} | ({fact.word} if fact.value else set())))
        )
    value = fact.value if fact.kind in (Kind.STUNNED, Kind.CUT) else bool(fact.value)
    return status._replace(**{fact.kind: value})  # type: ignore[arg-type]


def facts_of(state: State) -> Iterator[Fact]:
    """The fewest that lead to its holds and statuses."""
    for holder, victim, *values, limb in state.holds:
        kinds = (Kind.CONTROL, Kind.ONE_HANDED, Kind.STRANGLE, Kind.ENGULFED)
        yield from (Fact(kind, victim, int(value), holder) for kind, value in zip(kinds, values, strict=True) if value)
        yield from [Fact(Kind.LIMB, victim, 1, holder, limb)] if limb else []
    for status in state.statuses:
        yield from [Fact(Kind.SWALLOWED, status.who, 1, status.inside)] if status.inside else []
        for kind in (Kind.PRONE, Kind.STUNNED, Kind.OUT, Kind.CONSTRICTING, Kind.CUT):
            yield from [Fact(kind, status.who, int(value))] if (value := getattr(status, kind)) else []
        yield from (Fact(Kind.TAG, status.who, 1, word=tag) for tag in status.tags)


OF_HOLD = frozenset((Kind.CONTROL, Kind.ONE_HANDED, Kind.STRANGLE, Kind.ENGULFED, Kind.LIMB))
_OF_STATUS = frozenset((Kind.PRONE, Kind.STUNNED, Kind.OUT, Kind.CONSTRICTING, Kind.CUT, Kind.SWALLOWED, Kind.TAG))
