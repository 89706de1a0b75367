"""The GM's last word: any figure or running total can be set outright, and the log says so."""

from collections.abc import Sequence

from gripbook.engine.control.narration import narrate
from gripbook.engine.control.state import Fact
from gripbook.engine.creatures.differences import differences, left_as_typed
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Count, Counted, Fight, Member
from gripbook.engine.fight.log import LONGEST_TEXT, Entry, settled

_COUNTS = {
    Count.WOUNDS: "damage taken",
    Count.REACTED: "reactions used",
    Count.INITIATIVE: "initiative",
    Count.TEMPORARY: "temporary hit points",
    Count.SAVED: "death saves made",
    Count.FAILED: "death saves failed",
}


def override(fight: Fight, member: Member, totals: Sequence[Fact | Counted] = ()) -> Entry | None:
    """A changed sheet for one member, and new totals to do with it. None if nothing would change."""
    was = fight[member.id]
    taken = {each.name.casefold() for each in fight.members.values() if each.id != member.id}
    if member.name != was.name and member.name.casefold() in taken:
        raise InputError(f"Someone else in this fight is called “{member.name}”. Choose another name.", "name")
    totals = [fact for fact in totals if fight.after([fact]) != fight]
    if member == was and not totals:
        return None
    before, after = fight.ledger[member.id], fight.after([member]).ledger[member.id]
    changes = [
        *differences(before, after),
        *[f"side {was.side} → {member.side}"] * (was.side != member.side),
        *[f"{'hidden from' if member.hidden else 'shown to'} the players"] * (was.hidden != member.hidden),
        *(_recounted(fight, fact) for fact in totals if isinstance(fact, Counted)),
    ]
    said = narrate(fight.ledger, [fact for fact in totals if isinstance(fact, Fact)])
    told = f"{was.name}: {', '.join(changes)}." if changes else f"{was.name}’s sheet is changed."
    text, *notes = [told[:LONGEST_TEXT], *said] if changes or not said else said
    notes += filter(None, [left_as_typed(before, after)])
    facts = (*([member] if member != was else []), *totals)
    return settled(fight, Entry(text, facts, tuple(notes), warning="Set by the GM, not by a roll." if totals else ""))


def _recounted(fight: Fight, fact: Counted) -> str:
    if fact.kind not in _COUNTS:
        return f"{'now' if fact.value else 'no longer'} {fact.kind}"
    return f"{_COUNTS[fact.kind]} {fight.count(fact.kind, fact.who)} → {fact.value}"
