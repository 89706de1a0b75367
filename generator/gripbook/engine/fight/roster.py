"""Joining and leaving a fight."""

import re
from collections.abc import Sequence
from itertools import count

from gripbook.engine.creatures import limits
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Fight, Left, Member, Setting
from gripbook.engine.fight.log import Entry, settled
from gripbook.engine.fight.turns import next_turn, stop_turns, turn_after
from gripbook.engine.notation import listed


def join(fight: Fight, newcomers: Sequence[Member], setting: Setting | None = None) -> Entry:
    """Gives each an id, and numbers those that share a name. The first to join may bring a `setting`."""
    changed: dict[str, Member] = {}
    after = fight
    for newcomer in newcomers:
        added = _numbered(after, newcomer)
        changed |= {member.id: member for member in added}
        after = after.after(added)
    names = [member.name for who, member in changed.items() if who not in fight.members]
    text = f"{listed(names)} {'joins' if len(names) == 1 else 'join'} the fight."
    return Entry(text, (*([setting] if setting else []), *changed.values()))


def leave(fight: Fight, who: str) -> Entry:
    """If it was its turn, the next one starts."""
    entry = Entry(f"{fight[who].name} leaves the fight.", (Left(who),))
    if fight.turn.who == who:
        first = next_turn(fight) if turn_after(fight).who != who else stop_turns(fight)
        entry = Entry(entry.text, (*first.facts, Left(who)), (first.text,))
    return settled(fight, entry)


def reset(fight: Fight, setting: Setting) -> Entry:
    """Changes the fight's name, game or mode."""
    was = fight.setting
    if setting.instant != was.instant and fight.ledger.holds:
        raise InputError("Instant Conditions count steps, not points. Switch while nobody is held.", "instant")
    mode = " with Instant Conditions" if setting.instant else ""
    if setting._replace(title=was.title) == was:
        text = f"The fight is called “{setting.title}”." if setting.title else "The fight has no name."
    else:
        text = f"The game is {setting.game.label}{mode}."
    return settled(fight, Entry(text, (setting,)))


def kind_of(name: str) -> str:
    """Without the number that tells it from others of its kind."""
    return re.sub(r" [0-9]{1,4}$", "", name)


def _numbered(fight: Fight, newcomer: Member) -> list[Member]:
    who = next(str(number) for number in count(1) if str(number) not in fight.members)
    names = {member.name: member for member in fight.members.values()}
    kind = kind_of(newcomer.name)[: limits.NAME.longest - len(" 100")]
    numbered = kind_of(newcomer.name) != newcomer.name
    if newcomer.name not in names and (numbered or all(kind_of(name) != kind for name in names)):
        return [newcomer.called(newcomer.name, who)]
    unused = (name for number in count(1) if (name := f"{kind} {number}") not in names)
    first = [names[kind].called(next(unused))] if kind in names else []
    return [*first, newcomer.called(next(unused), who)]
