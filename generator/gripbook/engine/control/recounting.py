"""Changing holds from control points to the steps of Instant Conditions, or back."""

from gripbook.engine.control.conditions import Condition, condition_at
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.spells import by_condition
from gripbook.engine.control.standing import maximum_of
from gripbook.engine.control.state import Fact, Hold, Kind, State


def recounted(state: State) -> tuple[Fact, ...]:
    """Its holds in the other way of counting, with every victim in the same condition as far as that can be."""
    recount = _as_points if state.mode is Mode.INSTANT else _as_steps
    return tuple(Fact(Kind.CONTROL, hold.victim, recount(state, hold), hold.holder) for hold in state.holds)


def _as_steps(state: State, hold: Hold) -> int:
    """Steps don't add up, so the strongest hold takes the condition that they all bring together."""
    points = sum(each.control for each in state.holds_on(hold.victim)) if _leads(state, hold) else hold.control
    maximum = maximum_of(state, hold.victim)
    return int(max(Condition.GRABBED, condition_at(points, maximum))) if maximum else int(Condition.GRABBED)


def _as_points(state: State, hold: Hold) -> int:
    """Points do add up, so the strongest hold takes what is left of that condition when the others have 1 each."""
    if not _leads(state, hold):
        return 1
    whole = by_condition(Condition(min(hold.control, max(Condition))), maximum_of(state, hold.victim) or 1).value
    return max(1, whole - len(state.holds_on(hold.victim)) + 1)


def _leads(state: State, hold: Hold) -> bool:
    return hold == max(state.holds_on(hold.victim), key=lambda each: each.control)
