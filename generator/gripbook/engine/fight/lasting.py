"""When a tag or a spell ends: on a set turn, or when its caster can no longer keep it up."""

from collections.abc import Iterable

from gripbook.engine.control.standing import standing
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.fight.fight import Fight, FightFact, Lasting, Left, Shaken, Turn
from gripbook.engine.fight.groups import places

Ending = tuple[list[FightFact], list[str]]


def next_round_of(fight: Fight, who: str) -> int:
    """The round in which its next turn comes."""
    place = places(fight)
    return fight.turn.round + (place[who] <= place[fight.turn.who])


def run_out(fight: Fight) -> Ending:
    """For a turn that has just started. A turn that was skipped has passed all the same."""
    if not (timed := [each for each in fight.lasting if each.round]):
        return [], []
    place = places(fight)
    now = (fight.turn.round, place[fight.turn.who], False)
    return ended(fight, (each for each in timed if (each.round, place[each.whose], each.at_end) <= now))


def dropped(fight: Fight) -> Ending:
    """The spells of casters who are out, or can take no action."""
    casters = {each.caster for each in fight.lasting if each.caster}
    fallen = {who for who in casters if standing(fight.ledger, who).helpless}
    facts, said = ended(fight, (each for each in fight.lasting if each.caster in fallen))
    idle = [Shaken(who, ()) for who in fight.shaken if who in fallen or who not in casters]
    return [*facts, *idle], said


def ended(fight: Fight, ending: Iterable[Lasting]) -> Ending:
    facts: list[FightFact] = []
    said = []
    for each in list(ending):
        if each.who not in fight.members:
            continue
        name = fight[each.who].name
        own: list[FightFact] = [Fact(Kind.TAG, each.who, 0, word=each.word)] if each.word else gone(fight, each.who)
        said.append(f"{name} is no longer {each.word}." if each.word else f"{name} ends.")
        facts += own
        fight = fight.after(own)
    return facts, said


def gone(fight: Fight, who: str) -> list[FightFact]:
    """It leaves. What was to end on its turn now ends as the turn after that starts."""
    order = list(fight.members)
    heir, wraps = order[(order.index(who) + 1) % len(order)], who == order[-1]
    if heir == who:
        return [*[Turn()] * bool(fight.turn.round), Left(who)]
    timed = (each for each in fight.lasting if each.whose == who != each.who)
    moved = (each._replace(round=each.round + wraps, whose=heir, at_end=False) for each in timed)
    turn = [Turn(fight.turn.round + wraps, heir)] if fight.turn.who == who else []
    return [*moved, *turn, Left(who)]


def until(fight: Fight, lasting: Lasting) -> str:
    """As in "until Maren’s turn ends in round 3", or nothing if it has no set end."""
    if not lasting.round:
        return ""
    edge = "ends" if lasting.at_end else "starts"
    return f"until {fight[lasting.whose].name}’s turn {edge} in round {lasting.round}"


def called(fight: Fight, lasting: Lasting) -> str:
    """A spell's name, or whom a tag is on."""
    name = fight[lasting.who].name
    return f"keeping {name} {lasting.word}" if lasting.word else name
