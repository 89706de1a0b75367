"""The log: one entry for each thing that happened, and a place in it that undo and redo move."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import condition_of
from gripbook.engine.control.state import Fact, State
from gripbook.engine.errors import InputError
from gripbook.engine.fight import health, lasting
from gripbook.engine.fight.fight import Counted, Fight, FightFact
from gripbook.engine.play import Chosen, Thrown
from gripbook.engine.table import Check

MOST_ENTRIES = 10_000
MOST_FACTS = 100_000
MOST_COMBATANTS = 100
MOST_HOLDS = 500
LONGEST_TEXT = 2_000
MOST_POINTS = 99_999  # of control, damage or anything else that is counted


def most_control(mode: Mode) -> int:
    """Instant Conditions count steps, and there are only so many."""
    return int(max(Condition)) if mode is Mode.INSTANT else MOST_POINTS


class Throw(NamedTuple):
    """Dice as they fell. There are no `faces` when only the total was given; `against` is the number to meet."""

    label: str
    faces: tuple[int, ...]
    total: int
    against: int | None = None


def throws(events: Sequence[Thrown | Chosen], scene: Scene | None = None) -> tuple[Throw, ...]:
    """With a `scene`, those that the target rolled say so."""
    return tuple(_throw(event, scene) for event in events if isinstance(event, Thrown))


def _throw(thrown: Thrown, scene: Scene | None) -> Throw:
    question, faces, total = thrown
    if not isinstance(question, Check):
        return Throw(question.label, faces, total)
    label = f"{question.label} ({scene.target.name})" if scene and question.by_target else question.label
    return Throw(label, faces, total, question.target.value if question.target else None)


class Tried(NamedTuple):
    """A move that was made, whether or not it changed anything. `name` is the technique's."""

    actor: str
    target: str
    name: str
    success: bool


class Entry(NamedTuple):
    """Its words are kept as they were written. A `warning` marks where the GM overruled the rules.

    Those words give figures away, so the players are told of it from its `facts` and what was `tried`.
    """

    text: str
    facts: tuple[FightFact, ...] = ()
    notes: tuple[str, ...] = ()
    dice: tuple[Throw, ...] = ()
    warning: str = ""
    tried: tuple[Tried, ...] = ()


def settled(fight: Fight, entry: Entry) -> Entry:
    """The entry with whatever follows from it by the rules, and a note of each condition that changes."""
    after = fight.after(entry.facts)
    facts, notes = health.following(fight, after, entry.facts)
    after = after.after(facts)
    # A caster who falls may free someone from a spell, and one who is freed may then be able to hold on.
    while True:
        following = consequences(after.ledger)
        notes += narrate(after.ledger, following)
        ending, said = lasting.dropped(after := after.after(following))
        facts, notes, after = [*facts, *following, *ending], notes + said, after.after(ending)
        if not ending:
            break
    changes = changed_conditions(fight, after)
    return entry._replace(facts=(*entry.facts, *facts), notes=(*entry.notes, *notes, *changes))


def changed_conditions(before: Fight, after: Fight, only: set[str] | None = None) -> Iterator[str]:
    changed = only or _concerned(before.ledger, after.ledger)
    for who, member in after.members.items():
        if who not in changed or who not in before.members or after.ledger.status(who).out:
            continue
        was = Condition.FREE if before.ledger.status(who).out else condition_of(before.ledger, who)
        if (now := condition_of(after.ledger, who)) != was:
            yield f"{member.name} is now {EFFECTS[after.ledger.mode][now].name}."


def _concerned(before: State, after: State) -> set[str]:
    """Only those in a hold or with a status can have any condition."""
    holding = {who for hold in (*before.holds, *after.holds) for who in (hold.holder, hold.victim)}
    return holding | {status.who for status in (*before.statuses, *after.statuses)}


def check_size(fight: Fight, facts: Iterable[FightFact]) -> None:
    """`fight` is the one that the facts led to."""
    if len(fight.members) > MOST_COMBATANTS:
        raise InputError(f"A fight has room for {MOST_COMBATANTS} combatants. Remove some first.")
    if len(fight.ledger.holds) > MOST_HOLDS:
        raise InputError(f"A fight has room for {MOST_HOLDS} holds at once.")
    if any(isinstance(fact, Fact | Counted) and abs(fact.value) > MOST_POINTS for fact in facts):
        raise InputError(f"Control, damage and other counts stop at {MOST_POINTS:,}.")


class Log:
    """The first `done` entries have happened, and the rest can be redone.

    The fight after each entry is kept, so no step costs more as the log grows.
    """

    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self.done = 0
        self._fights = [Fight()]
        self._facts = [0]  # how many there are up to each entry
        for entry in entries:
            self.record(entry)

    @property
    def fight(self) -> Fight:
        return self._fights[self.done]

    @property
    def previous(self) -> Fight:
        """As it stood before the last entry that has happened."""
        return self._fights[max(0, self.done - 1)]

    def backwards(self) -> Iterator[tuple[Fight, Entry, Fight]]:
        """Each entry that has happened, the latest first, between the fight before it and the fight after."""
        for done in range(self.done, 0, -1):
            yield self._fights[done - 1], self.entries[done - 1], self._fights[done]

    def has_stood(self, fight: Fight) -> bool:
        """Whether it was ever just so, on the way to where it is."""
        return fight in self._fights[: self.done]

    def record(self, entry: Entry, *, amending: bool = False) -> None:
        """Whatever could have been redone is dropped. When `amending`, so is the last entry, whose place this takes."""
        kept = self.done - amending
        facts = self._facts[kept] + len(entry.facts)
        if kept >= MOST_ENTRIES or facts > MOST_FACTS:
            most = f"{MOST_FACTS:,} facts" if facts > MOST_FACTS else f"{MOST_ENTRIES:,} entries"
            raise InputError(f"The log is full, at {most}. Choose “Carry on in a new fight” from the menu.")
        after = self._fights[kept].after(entry.facts)
        check_size(after, entry.facts)
        self.entries[kept:] = [entry]
        self.done = kept + 1
        self._fights[self.done :] = [after]
        self._facts[self.done :] = [facts]

    def go_to(self, done: int) -> None:
        """Undoes or redoes until so many entries have happened, stopping at either end."""
        self.done = max(0, min(done, len(self.entries)))
