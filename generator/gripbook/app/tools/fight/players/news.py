"""What just happened, told afresh from the log's facts. The log's own words give figures away, so none is used."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

from gripbook.app.tools.fight.players.sight import UNSEEN, Sight
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.option import Options
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.fight import health
from gripbook.engine.fight.fight import Counted, Fight, Member
from gripbook.engine.fight.groups import group_name, groups
from gripbook.engine.fight.log import Entry, Log, Tried, changed_conditions
from gripbook.engine.health import Life
from gripbook.engine.notation import listed

_MOST_TOLD, _MOST_READ, _MOST_SENTENCES = 6, 40, 12
_PLAIN_TO_SEE = {
    *(Kind.CONTROL, Kind.PRONE, Kind.STUNNED, Kind.OUT, Kind.TAG),
    *(Kind.SWALLOWED, Kind.ENGULFED, Kind.MOVED, Kind.CARRIED, Kind.DISARMED),
}
_WITH_FIGURES = _PLAIN_TO_SEE | {Kind.DAMAGE, Kind.STRANGLE, Kind.DRAINED, Kind.CUT}


def news(log: Log, options: Options, sight: Sight) -> list[list[str]]:
    """The latest first, each as a few sentences. An entry of which the players see nothing leaves no trace."""
    told: list[list[str]] = []
    for before, entry, after in islice(log.backwards(), _MOST_READ):
        appearing = [who for who in after.members if sight.sees(who)]
        during = replace(sight, members={**sight.members, **sight.looking_back(before.members).members})
        sentences = [
            *_tries(entry.tried, during),
            *_arrivals(before, appearing, sight),
            *_changes(before.under(options), entry, after.under(options), during),
        ]
        if sentences:
            told.append([_opening(sentence) for sentence in sentences[:_MOST_SENTENCES]])
        if len(told) == _MOST_TOLD:
            break
        sight = sight.looking_back(before.members)
    return told


def _opening(sentence: str) -> str:
    return sentence.replace(UNSEEN, UNSEEN.capitalize(), 1) if sentence.startswith(UNSEEN) else sentence


def _tries(tried: Sequence[Tried], sight: Sight) -> Iterator[str]:
    in_sight = (each for each in tried if sight.sees(each.actor))
    for (target, name), run in groupby(in_sight, key=lambda each: (each.target, each.name)):
        made = list(run)
        actors = group_name([sight.members[who] for who in dict.fromkeys(each.actor for each in made)])
        successes = sum(each.success for each in made)
        result = f", {successes} of {len(made)} succeeded" if len(made) > 1 else "" if successes else ", failed"
        yield f"{actors}{f' → {sight.name(target)}' if target else ''}: {name.lower()}{result}."


def _arrivals(before: Fight, in_sight: list[str], sight: Sight) -> Iterator[str]:
    """One who comes out of hiding is as new to the players as one who joins, and is told of in the same words."""
    new = [sight.members[who] for who in in_sight if who not in before.members or before[who].hidden]
    if names := listed([group_name(group) for group in groups(new)]):
        yield f"{names} {'appears' if len(new) == 1 else 'appear'}."


def _changes(before: Fight, entry: Entry, after: Fight, sight: Sight) -> Iterator[str]:
    if before.members and before.setting.instant != after.setting.instant:
        return  # Every hold is recounted, but nothing has happened.
    # Of several changes to one thing, the last says where it ended.
    happened = (*entry.facts, *_let_go(before, after))
    facts = {(*fact[:2], *fact[3:]): fact for fact in happened if isinstance(fact, Fact) and _shows(fact, after, sight)}
    touched = [fact.who for fact in happened if isinstance(fact, Fact | Counted)]
    touched += (fact.id for fact in entry.facts if isinstance(fact, Member))
    touched += (fact.by for fact in facts.values() if fact.by)
    before, after = (_as_named(fight, set(touched), sight) for fight in (before, after))
    everyone = {each.id: each for each in (*before.ledger.combatants, *after.ledger.combatants)}
    ledger = replace(after.ledger, combatants=tuple(everyone.values()), holds=before.ledger.holds)
    yield from narrate(ledger, facts.values())
    staying = [
        who for who in dict.fromkeys(touched) if sight.sees(who) and who in before.members.keys() & after.members
    ]
    for who in staying:
        yield from _health(before, after, who, sight)
    if staying:
        yield from changed_conditions(before, after, set(staying))
    yield from (
        f"{sight.name(who)} leaves the fight." for who in before.members.keys() - after.members if sight.sees(who)
    )


def _let_go(before: Fight, after: Fight) -> Iterator[Fact]:
    """One who leaves takes its holds with it, and no fact says so."""
    for who in before.members.keys() - after.members:
        yield from (Fact(Kind.CONTROL, hold.victim, 0, who) for hold in before.ledger.holds_by(who))
        yield from (Fact(Kind.SWALLOWED, each.who, 0, who) for each in before.ledger.swallowed_by(who))


def _shows(fact: Fact, after: Fight, sight: Sight) -> bool:
    if fact.kind is Kind.TAG and not sight.shows(fact.word):
        return False
    if fact.kind is Kind.OUT and sight.knows(fact.who) and fact.who in after.members:
        return health.life_of(after, fact.who).is_up  # If not, its hit points say it better.
    if fact.kind is Kind.CONTROL:
        return sight.sees(fact.who) or sight.sees(fact.by)
    return sight.sees(fact.who) and fact.kind in (_WITH_FIGURES if sight.knows(fact.who) else _PLAIN_TO_SEE)


def _as_named(fight: Fight, touched: set[str], sight: Sight) -> Fight:
    """With these members called what the players now know them as."""
    names = {who: sight.name(who) for who in touched if who in fight.members and fight[who].name != sight.name(who)}
    combatants = tuple(
        replace(each, name=names[each.id]) if each.id in names else each for each in fight.ledger.combatants
    )
    members = {**fight.members, **{who: fight[who].called(name) for who, name in names.items()}}
    return replace(fight, members=members, ledger=replace(fight.ledger, combatants=combatants))


def _health(before: Fight, after: Fight, who: str, sight: Sight) -> list[str]:
    if sight.knows(who) and (said := health.report(before, after, who)):
        return said
    if health.life_of(after, who) is Life.DEAD is not health.life_of(before, who):
        return [f"{sight.name(who)} is dead."]
    more = health.health_of(after, who).wounds - health.health_of(before, who).wounds
    return [f"{sight.name(who)} is {'hurt' if more > 0 else 'healed'}."] if more else []
