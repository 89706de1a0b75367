"""What follows by itself from a state, or from a turn passing."""

from gripbook.engine.control.conditions import Condition, control_for
from gripbook.engine.control.effects import Actions, Mode
from gripbook.engine.control.standing import imposed_on, maximum_of, tagged_with
from gripbook.engine.control.state import Fact, Kind, State


def consequences(state: State) -> tuple[Fact, ...]:
    """The facts that settle a state. Techniques include these; call it after any other change, such as an edit."""
    facts: list[Fact] = []
    # One at a time, since a grip that ends may free another holder to keep its own.
    while following := _next(state):
        facts += following
        state = state.after(following)
    return tuple(facts)


def end_of_turn(state: State, who: str) -> tuple[Fact, ...]:
    """A stun counts the stunned creature's own turns."""
    turns = state.status(who).stunned
    return (Fact(Kind.STUNNED, who, turns - 1),) if turns else ()


def start_of_turn(state: State, who: str) -> tuple[Fact, ...]:
    """A constrictor stays restrained until it may squeeze again, and damage from inside is counted turn by turn."""
    status = state.status(who)
    by_turn = status.cut and status.inside and state[status.inside].creature.feature("swallow").threshold
    return (Fact(Kind.CONSTRICTING, who, 0),) * status.constricting + (Fact(Kind.CUT, who, 0),) * bool(by_turn)


def comes_out(state: State, who: str) -> tuple[Fact, ...]:
    """One who was swallowed lands prone."""
    return Fact(Kind.SWALLOWED, who, 0, state.status(who).inside), Fact(Kind.PRONE, who, 1)


def _next(state: State) -> tuple[Fact, ...]:
    if fact := _lost_grip(state) or _breathing_again(state) or _uncoiled(state):
        return (fact,)
    freed = (status.who for status in state.statuses if status.inside and state.status(status.inside).out)
    return next((comes_out(state, who) for who in freed), ())


def _lost_grip(state: State) -> Fact | None:
    # Nothing can be the matter with one who has no status and is held by nobody.
    troubled = {hold.victim for hold in state.holds} | {status.who for status in state.statuses}
    unable = {
        holder
        for holder in troubled.intersection([hold.holder for hold in state.holds])
        if imposed_on(state, holder) is Condition.INCAPACITATED or _beyond_help(state, holder)
    }
    if not unable:
        return None
    ending = [hold for hold in state.holds if hold.holder in unable]
    # First the grips of those whom no other ending grip could set free.
    victims = {hold.victim for hold in ending}
    ending.sort(key=lambda hold: hold.holder in victims and not _beyond_help(state, hold.holder))
    return Fact(Kind.CONTROL, ending[0].victim, 0, ending[0].holder) if ending else None


def _beyond_help(state: State, who: str) -> bool:
    status = state.status(who)
    tagged = status.tags and any(each.actions is Actions.NONE for each in tagged_with(state, who))
    return bool(status.out or status.stunned or tagged)


def _breathing_again(state: State) -> Fact | None:
    """Neither a strangle nor an engulfing lasts once the hold is less than grappled."""
    for hold in state.holds:
        if hold.strangle or hold.engulfed:
            needed = control_for(Condition.GRAPPLED, maximum_of(state, hold.victim) or 0)
            if hold.control < (Condition.GRAPPLED if state.mode is Mode.INSTANT else needed):
                return Fact(Kind.STRANGLE if hold.strangle else Kind.ENGULFED, hold.victim, 0, hold.holder)
    return None


def _uncoiled(state: State) -> Fact | None:
    for status in state.statuses:
        if status.constricting and not state.holds_by(status.who):
            return Fact(Kind.CONSTRICTING, status.who, 0)
    return None
