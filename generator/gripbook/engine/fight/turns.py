"""Turn order, rounds and reactions, for the tables that want them kept."""

from collections.abc import Callable, Mapping
from random import Random

from gripbook.engine.control.consequences import end_of_turn, start_of_turn
from gripbook.engine.control.narration import narrate
from gripbook.engine.errors import InputError
from gripbook.engine.fight import lasting, trials
from gripbook.engine.fight.fight import Count, Counted, Fight, FightFact, Grouped, Ordered, Side, Turn
from gripbook.engine.fight.groups import group_name, groups, places, runs, sharing_turn
from gripbook.engine.fight.health import health_of, life_of
from gripbook.engine.fight.log import Entry, settled
from gripbook.engine.health import Life
from gripbook.engine.notation import listed


def has_turn(fight: Fight, who: str) -> bool:
    """The stunned keep theirs, since losing it is what ends a stun. So does a dying hero, who has a roll to make."""
    if fight.ledger.status(who).out:
        return life_of(fight, who) is Life.DYING and health_of(fight, who).hero
    return not fight.ledger[who].is_spell


def turn_after(fight: Fight, among: Callable[[str], bool] = bool) -> Turn:
    """The next, or the next of those whom `among` accepts."""
    if not fight.members:
        raise InputError("Add a combatant first.")
    now, place = fight.turn, places(fight)
    later = [Turn(now.round, who) for who in fight.members if now.who and place[who] > place[now.who]]
    coming = [*later, *(Turn(now.round + 1, who) for who in fight.members)]
    return next((turn for turn in coming if among(turn.who) and has_turn(fight, turn.who)), coming[0])


def turn_name(fight: Fight, who: str) -> str:
    """Whose turn it is when it is this creature's, as in "Zombie ×8"."""
    return group_name([fight[each] for each in sharing_turn(fight, who) if has_turn(fight, each)] or [fight[who]])


def next_turn(fight: Fight) -> Entry:
    """Ends the present turn, if there is one, and starts the next."""
    turn, ledger = turn_after(fight), fight.ledger
    starting = sharing_turn(fight, turn.who)
    passing = [fact for who in sharing_turn(fight, fight.turn.who) for fact in end_of_turn(ledger, who)]
    passing += (fact for who in starting for fact in start_of_turn(ledger, who))
    facts: list[FightFact] = [*passing, turn]
    facts += (Counted(Count.REACTED, who, 0) for who in starting if fight.count(Count.REACTED, who))
    over, said = lasting.run_out(fight.after(facts))
    name = turn_name(fight, turn.who)
    whose = f"{name}’s turn" if name == fight[turn.who].name else f"the turn of {name}"
    loses = (
        ", which is lost to the stun" if len(starting) == 1 and ledger.after(passing).status(turn.who).stunned else ""
    )
    notes = (*narrate(ledger, passing), *said)
    unrolled = (fight[each.who].name for each in trials.due(fight) if each.key == trials.DYING)
    warning = " ".join(f"{name} is dying, and no roll was entered for that turn." for name in unrolled)
    return settled(fight, Entry(f"Round {turn.round}: {whose}{loses}.", (*facts, *over), notes, warning=warning))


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
    """Jumps to a turn, with no stun or reaction touched on the way. What should have ended by then does."""
    text = f"It is now round {turn.round}, and {fight[turn.who].name}’s turn."
    over, said = lasting.run_out(fight.after([turn]))
    return settled(fight, Entry(text, (turn, *over), tuple(said), warning="Set by the GM."))


def stop_turns(fight: Fight) -> Entry:
    unspent = (Counted(kind, who, 0) for kind, who in fight.counts if kind in (Count.REACTED, Count.ATTACKED))
    untimed = [each._replace(round=0, whose="", at_end=False) for each in fight.lasting if each.round]
    notes = ("Tags and spells that had a set end now stay until they are removed.",) * bool(untimed)
    return Entry("Turns are no longer kept.", (Turn(), *unspent, *untimed), notes)


def move_up(fight: Fight, who: str) -> Entry:
    """One place earlier in the order, with any who share its turn. The first goes round to be last."""
    order, place = runs(fight), places(fight)[fight[who].id]
    run = order.pop(place)
    order.insert(place - 1 if place else len(order), run)
    text = f"{group_name(run)} moves to place {order.index(run) + 1} in the order."
    return Entry(text, (Ordered(tuple(member.id for each in order for member in each)),))


def sort_by_initiative(fight: Fight, rolled: Mapping[str, int]) -> Entry:
    """Highest first. Ties keep the order they had."""
    counts = [Counted(Count.INITIATIVE, fight[who].id, value) for who, value in rolled.items()]
    after = fight.after(counts)
    order = sorted(fight.members, key=lambda who: -after.count(Count.INITIATIVE, who))
    return Entry("The order follows initiative.", (*counts, Ordered(tuple(order))))


def roll_initiative(fight: Fight, typed: Mapping[str, int], random: Random, *, by_group: bool) -> Entry:
    """For each foe that has none `typed`, or once for each group of those, which then shares its turn.

    If all have one, they roll afresh, unless that would upset a round that has begun.
    """
    foes = [member for member in fight.creatures if member.side is Side.FOES]
    rollers = groups(foes) if by_group else [[member] for member in foes]
    lacking = [group for group in rollers if not any(typed.get(member.id) for member in group)]
    if not lacking and (fight.turn.round or not foes):
        raise InputError("Every foe has an initiative. Clear any that you want rolled again.")
    rolled, said = dict(typed), []
    for group in rollers:
        total = next(filter(None, (typed.get(member.id) for member in group)), 0)
        if group in (lacking or rollers):
            dice = fight.setting.game.initiative(fight.ledger[group[0].id])
            total = sum(random.randint(1, sides) for sides in dice.sides) + dice.bonus
            said.append(f"{group_name(group)} has {total} on {dice}".replace("-", "−"))
        rolled |= {member.id: total for member in group}
    grouping = set_grouped(fight, on=by_group).facts
    sorting = sort_by_initiative(fight.after(grouping), rolled)
    return Entry("The foes roll initiative.", (*grouping, *sorting.facts), (f"{listed(said, 12)}.",))


def set_grouped(fight: Fight, *, on: bool) -> Entry:
    """Each group gathers at the place of its first member, and takes that one's initiative."""
    if not on:
        return Entry("Each creature takes its own turn.", (Grouped(on=False),))
    gathered = groups(fight.members.values())
    first = {member.id: fight.count(Count.INITIATIVE, group[0].id) for group in gathered for member in group}
    counts = (Counted(Count.INITIATIVE, who, value) for who, value in first.items() if value)
    return Entry("Creatures of one kind take their turn together.", (Grouped(on=True), Ordered(tuple(first)), *counts))
