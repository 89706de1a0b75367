"""The GM's last word: any figure or running total can be set outright, and the log says so."""

from collections.abc import Iterator, Sequence
from dataclasses import fields

from gripbook.engine.control.narration import narrate
from gripbook.engine.control.state import Fact
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.fight.fight import Count, Counted, Fight, Member
from gripbook.engine.fight.log import Entry, settled

_NAMES = {"dc": "DC", "cm": "CM", "ac": "AC", "hp": "hit points", "dice": "control dice", "held_dc": "DC when held"}
_COUNTS = {Count.WOUNDS: "damage taken", Count.REACTED: "reactions used", Count.INITIATIVE: "initiative"}


def override(fight: Fight, member: Member, totals: Sequence[Fact | Counted] = ()) -> Entry | None:
    """New figures for one member, as for a rage, and new totals to do with it. None if nothing would change."""
    was = fight[member.id]
    totals = [fact for fact in totals if fight.after([fact]) != fight]
    if member == was and not totals:
        return None
    changes = [
        *_changed_figures(was, member),
        *(
            f"{_COUNTS[fact.kind]} {fight.count(fact.kind, fact.who)} → {fact.value}"
            for fact in totals
            if isinstance(fact, Counted)
        ),
    ]
    said = narrate(fight.ledger, [fact for fact in totals if isinstance(fact, Fact)])
    text, *notes = [f"{was.name}: {', '.join(changes)}.", *said] if changes else said
    facts = (*([member] if member != was else []), *totals)
    return settled(fight, Entry(text, facts, tuple(notes), warning="Set by the GM, not by a roll." if totals else ""))


def _changed_figures(was: Member, now: Member) -> Iterator[str]:
    old, new = _figures(was), _figures(now)
    for name in old:
        if old[name] != new[name]:
            yield f"{_NAMES.get(name, name.replace('_', ' '))} {_shown(old[name])} → {_shown(new[name])}"


def _figures(member: Member) -> dict[str, object]:
    own = {name: value for name, value in member._asdict().items() if name not in ("combatant", "assumed")}
    figures = {field.name: getattr(member.combatant, field.name) for field in fields(Combatant)}
    return figures | dict.fromkeys(member.assumed) | own


def _shown(figure: object) -> str:
    if isinstance(figure, frozenset):
        return " and ".join(sorted(figure)) or "none"
    return "unknown" if figure is None else str(figure)
