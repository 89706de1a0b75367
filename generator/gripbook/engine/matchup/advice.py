"""The best move now for one combatant against another, for a goal."""

from dataclasses import replace
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from gripbook.engine.control.combatant import Trait
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Status
from gripbook.engine.control.techniques import find
from gripbook.engine.matchup.attempts import COUNTER, GRAPPLE, Fighter, Policy, usual_split
from gripbook.engine.matchup.duel import MOST_CONTROL_ROLLED, Duel
from gripbook.engine.matchup.strategy import Plan, plans
from gripbook.engine.matchup.work import Work

# A hint must be quick, so it takes on less than the matchup calculator does.
MOST_STEPS = 16_000_000


class Goal(StrEnum):
    GET_FREE = "get-free"
    SUBDUE = "subdue"


ROUNDS = {Goal.GET_FREE: 3, Goal.SUBDUE: 5}
# The foe is taken to do whatever most opposes the goal.
FOE_POLICY = {Goal.GET_FREE: Policy.PRESS, Goal.SUBDUE: Policy.ESCAPE}


class Advice(NamedTuple):
    """`chance` is of reaching the goal within the duel's rounds, and `otherwise` that of the other technique.

    `release` is the control to let go first. `splits` has the points to break for each roll that a counter could make.
    """

    technique: str
    chance: float
    otherwise: float | None
    release: int
    splits: dict[int, int]


def usual_goal(scene: Scene) -> Goal:
    return Goal.GET_FREE if scene.held > scene.control else Goal.SUBDUE


def why_no_advice(scene: Scene, goal: Goal) -> str | None:
    if scene.actor.has(Trait.SPELL) or scene.target.has(Trait.SPELL):
        return "Advice weighs up two creatures, not a spell."
    if not scene.instant and (scene.actor.cm is None or scene.target.cm is None):
        return "Advice needs a Control Maximum for both."
    if goal is Goal.GET_FREE and not scene.held:
        return "This foe has no hold to get free of."
    if scene.target_standing.imposed is Condition.INCAPACITATED:
        return "This foe is already out."
    if not _legal(scene):
        return "Neither a grapple nor a counter is possible now."
    return None


def duel_for(scene: Scene, goal: Goal, attacks: tuple[int, int] = (1, 1)) -> Duel | None:
    """This pair alone, over as many of the goal's rounds as can be weighed quickly. None if not even one can."""
    fighters = Fighter(scene.actor, Policy.BEST, attacks[0]), Fighter(scene.target, FOE_POLICY[goal], attacks[1])
    pair = (scene.actor_id, scene.target_id)
    prone = tuple(Status(who, prone=True) for who in sorted(pair) if scene.state.status(who).prone)
    duel = Duel(scene.state.game, scene.state.options, fighters, ROUNDS[goal], statuses=prone)
    rounds = min(duel.rounds, MOST_STEPS * duel.rounds // duel.steps)
    tame = all(fighter.combatant.dice.maximum <= MOST_CONTROL_ROLLED for fighter in fighters)
    return replace(duel, rounds=rounds) if rounds and tame else None


def opening(duel: Duel, goal: Goal) -> Work[Plan]:
    """How to make the next attack. It covers every pair of holds, so it serves for a whole fight."""
    plan = (yield from plans(duel, to_get_free=goal is Goal.GET_FREE))[0]
    assert plan, "The first attack is the best fighter's"
    return plan


def advise(scene: Scene, plan: Plan) -> Advice:
    """Check `why_no_advice` first."""
    theirs = scene.held
    mine = plan.keep_before[theirs][scene.control]
    # Others' holds may bar what this pair alone would allow.
    legal = _legal(scene)
    technique = plan.technique[theirs][mine] if plan.technique[theirs][mine] in legal else legal[0]
    chances = {key: min(1.0, max(0.0, round(plan.worth[key][theirs][mine], 7))) for key in legal}
    chance = chances.pop(technique)
    splits = _splits(plan, mine, theirs) if COUNTER in legal else {}
    return Advice(technique, chance, max(chances.values(), default=None), scene.control - mine, splits)


def _legal(scene: Scene) -> list[str]:
    return [key for key in (GRAPPLE, COUNTER) if not find(key, scene.state.mode).locked(scene)]


def _splits(plan: Plan, mine: int, theirs: int) -> dict[int, int]:
    attempt = plan.side.attempt(COUNTER, mine, theirs)
    rolls = range(1, plan.side.attempts.most + 1)
    if not (attempt and attempt.splits):
        return {points: usual_split(COUNTER, points, theirs) for points in rolls}
    landings = next(islice(plan.best_splits(), theirs, None))
    return {points: theirs + landings[points][mine][1] for points in rolls}
