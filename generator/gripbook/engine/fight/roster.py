"""Joining and leaving a fight."""

from collections.abc import Sequence
from itertools import count

from gripbook.engine.control.recounting import recounted
from gripbook.engine.creatures import limits
from gripbook.engine.fight import lasting
from gripbook.engine.fight.fight import Fight, FightFact, Member, Setting
from gripbook.engine.fight.groups import kind_of, sharing_turn
from gripbook.engine.fight.log import Entry, settled
from gripbook.engine.fight.turns import has_turn, next_turn, stop_turns, turn_after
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
    """If it was its turn, the next one starts. Any spell that it was keeping up ends."""
    facts: list[FightFact] = []
    notes = []
    if fight.turn.who == who:
        if mates := [each for each in sharing_turn(fight, who) if each != who and has_turn(fight, each)]:
            facts.append(fight.turn._replace(who=mates[0]))
        else:
            first = next_turn(fight) if turn_after(fight).who != who else stop_turns(fight)
            facts, notes = [*first.facts], [first.text, *first.notes]
    after = fight.after(facts)
    ending, said = lasting.ended(after, (each for each in after.lasting if each.caster == who))
    after = after.after(ending)
    going = lasting.gone(after, who) if who in after.members else []
    return settled(fight, Entry(f"{fight[who].name} leaves the fight.", (*facts, *ending, *going), (*notes, *said)))


def hide(members: Sequence[Member], *, hidden: bool) -> Entry:
    """From the players, or back into their sight."""
    names = f"{listed([member.name for member in members], 12)} {'is' if len(members) == 1 else 'are'}"
    text = f"{names} {'hidden from' if hidden else 'shown to'} the players."
    return Entry(text, tuple(member._replace(hidden=hidden) for member in members))


def reset(fight: Fight, setting: Setting) -> Entry:
    """Changes the fight's name, game or mode. With the mode, each hold changes between points and steps."""
    was = fight.setting
    holds = recounted(fight.ledger) if setting.instant != was.instant else ()
    mode = " with Instant Conditions" if setting.instant else " with control points" if was.instant else ""
    if setting._replace(title=was.title) == was:
        text = f"The fight is called “{setting.title}”." if setting.title else "The fight has no name."
    else:
        text = f"The game is {setting.game.label}{mode}."
    unit = "steps" if setting.instant else "points"
    notes = (f"Each hold is now counted in {unit}. Undo gives back the exact figures.",) * bool(holds)
    return settled(fight, Entry(text, (setting, *holds), notes))


def _numbered(fight: Fight, newcomer: Member) -> list[Member]:
    who = next(str(number) for number in count(1) if str(number) not in fight.members)
    names = {member.name: member for member in fight.members.values()}
    kind = kind_of(newcomer.name)[: limits.NAME.longest - len(" 100")]
    numbered = kind_of(newcomer.name) != newcomer.name
    if newcomer.name not in names and (numbered or all(kind_of(name) != kind for name in names)):
        return [newcomer.called(newcomer.name, who)]
    unused = (name for number in count(1) if (name := f"{kind} {number}") not in names)
    if kind in names and newcomer.hidden != names[kind].hidden:
        # A number on the one in sight would tell the players of the other.
        second = next(name for name in unused if name != f"{kind} 1")
        if newcomer.hidden:
            return [newcomer.called(second, who)]
        return [names[kind].called(second), newcomer.called(kind, who)]
    first = [names[kind].called(next(unused))] if kind in names else []
    return [*first, newcomer.called(next(unused), who)]
