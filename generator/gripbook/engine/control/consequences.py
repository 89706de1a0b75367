"""What follows by itself from a state, or from a turn passing."""

from gripbook.engine.control.conditions import Condition, control_for
from gripbook.engine.control.standing import imposed_on, maximum_of
from gripbook.engine.control.state import Fact, Kind, State


def consequences(state: State) -> tuple[Fact, ...]:
    """The facts that settle a state. Techniques include these; call it after any other change, such as an edit."""
    facts: list[Fact] = []
    # One at a time, since a grip that ends may free another holder to keep its own.
    while fact := _lost_grip(state) or _lost_strangle(state) or _uncoiled(state):
        facts.append(fact)
        state = state.after([fact])
    return tuple(facts)


def end_of_turn(state: State, who: str) -> tuple[Fact, ...]:
    """A stun counts the stunned creature's own turns."""
    turns = state.status(who).stunned
    return (Fact(Kind.STUNNED, who, turns - 1),) if turns else ()


def start_of_turn(state: State, who: str) -> tuple[Fact, ...]:
    """A constrictor stays restrained only until it next has the choice of squeezing again."""
    return (Fact(Kind.CONSTRICTING, who, 0),) if state.status(who).constricting else ()


def _lost_grip(state: State) -> Fact | None:
    unable = {
        holder
        for holder in {hold.holder for hold in state.holds}
        if state.status(holder).stunned or imposed_on(state, holder) is Condition.INCAPACITATED
    }
    if not unable:
        return None
    if not unable:
        return None
    ending = [hold for hold in state.holds if hold.holder in unable]
    # First the grips of those whom no other ending grip could set free.
    victims = {hold.victim for hold in ending}
    ending.sort(key=lambda hold: hold.holder in victims and not _beyond_help(state, hold.holder))
    return Fact(Kind.CONTROL, ending[0].victim, 0, ending[0].holder) if ending else None


def _beyond_help(state: State, who: str) -> bool:
    status = state.status(who)
    return status.out or bool(status.stunned)


def _lost_strangle(state: State) -> Fact | None:
    for hold in state.holds:
        if hold.strangle and hold.control < control_for(Condition.GRAPPLED, maximum_of(state, hold.victim) or 0):
            return Fact(Kind.STRANGLE, hold.victim, 0, hold.holder)
    return None


def _uncoiled(state: State) -> Fact | None:
    for status in state.statuses:
        if status.constricting and not state.holds_by(status.who):
            return Fact(Kind.CONSTRICTING, status.who, 0)
    return None
