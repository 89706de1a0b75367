"""Turn order, rounds and reactions, for the tables that want them kept."""

from collections.abc import Mapping

from gripbook.engine.control.consequences import end_of_turn, start_of_turn
from gripbook.engine.control.narration import narrate
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Count, Counted, Fight, FightFact, Ordered, Turn
from gripbook.engine.fight.log import Entry, settled


def turn_after(fight: Fight) -> Turn:
    """Spells and those who are out have no turn. The stunned keep theirs, since losing it is what ends a stun."""
    order = list(fight.members)
    able = [who for who in order if not (fight.ledger.status(who).out or fight.ledger[who].is_spell)] or order
    if not able:
        raise InputError("Add a combatant first.")
    now = fight.turn
    later = [who for who in able if now.who and order.index(who) > order.index(now.who)]
    return Turn(now.round, later[0]) if later else Turn(now.round + 1, able[0])


def next_turn(fight: Fight) -> Entry:
    """Ends the present turn, if there is one, and starts the next."""
    turn, ledger = turn_after(fight), fight.ledger
    passing = (*(end_of_turn(ledger, fight.turn.who) if fight.turn.who else ()), *start_of_turn(ledger, turn.who))
    facts: list[FightFact] = [*passing, turn]
    if fight.count(Count.REACTED, turn.who):
        facts.append(Counted(Count.REACTED, turn.who, 0))
    loses = ", which it loses to the stun" if ledger.after(passing).status(turn.who).stunned else ""
    text = f"Round {turn.round}: {fight[turn.who].name}’s turn{loses}."
    return settled(fight, Entry(text, tuple(facts), tuple(narrate(ledger, passing))))


def start_turns(fight: Fight, rolled: Mapping[str, int]) -> Entry:
    """The first turn. New initiatives sort the order first; without any, it stays as the GM arranged it."""
    if all(value == fight.count(Count.INITIATIVE, who) for who, value in rolled.items()):
        return next_turn(fight)
    sorting = sort_by_initiative(fight, rolled)
    first = next_turn(fight.after(sorting.facts))
    return first._replace(facts=(*sorting.facts, *first.facts), notes=(sorting.text, *first.notes))


def pass_turn(fight: Fight, who: str) -> Entry:
    """One creature's turn goes by, at a table that keeps its own turn order."""
    passing = (*start_of_turn(fight.ledger, who), *end_of_turn(fight.ledger, who))
    return settled(fight, Entry(f"{fight[who].name}’s turn passes.", passing, tuple(narrate(fight.ledger, passing))))


def set_turn(fight: Fight, turn: Turn) -> Entry:
    """Jumps to a turn, with no stun or reaction touched on the way."""
    text = f"It is now round {turn.round}, and {fight[turn.who].name}’s turn."
    return Entry(text, (turn,), warning="Set by the GM.")


def stop_turns(fight: Fight) -> Entry:
    unspent = (Counted(kind, who, 0) for kind, who in fight.counts if kind is Count.REACTED)
    return Entry("Turns are no longer kept.", (Turn(), *unspent))


def move_up(fight: Fight, who: str) -> Entry:
    """One place earlier in the order; the first goes round to be last."""
    name, order = fight[who].name, list(fight.members)
    place = order.index(who)
    order.remove(who)
    order.insert(place - 1 if place else len(order), who)
    return Entry(f"{name} moves to place {order.index(who) + 1} in the order.", (Ordered(tuple(order)),))


def sort_by_initiative(fight: Fight, rolled: Mapping[str, int]) -> Entry:
    """Highest first. Ties keep the order they had."""
    counts = [Counted(Count.INITIATIVE, fight[who].id, value) for who, value in rolled.items()]
    after = fight.after(counts)
    order = sorted(fight.members, key=lambda who: -after.count(Count.INITIATIVE, who))
    return Entry("The order follows initiative.", (*counts, Ordered(tuple(order))))
