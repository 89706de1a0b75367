"""The best move now for one combatant against another, for a goal."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effects import Actions
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import tagged_with
from gripbook.engine.control.state import Status
from gripbook.engine.matchup.attempts import COUNTER, GRAPPLE, Attempt, Fighter, Policy, attack_roll, usual_split
from gripbook.engine.matchup.duel import MOST_CONTROL_ROLLED, Duel
from gripbook.engine.matchup.forecast import ALL_BUT_CERTAIN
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


def goal_for(scene: Scene, wanted: str | None = None) -> Goal:
    """Getting free gives way once there is no grip to break, and subduing does if the foe can't be held."""
    if not scene.held:
        return Goal.SUBDUE
    if not scene.target.takes_control:
        return Goal.GET_FREE
    return Goal(wanted) if wanted else Goal.GET_FREE if scene.held > scene.control else Goal.SUBDUE


def why_no_advice(scene: Scene) -> str | None:
    if scene.actor.is_spell or scene.target.is_spell:
        return "There is no advice against a spell, only against a creature."
    if scene.target.why_unholdable and not scene.held:
        return f"{scene.target.why_unholdable}."
    if min(scene.actor.worst, scene.target.worst) < Condition.INCAPACITATED:
        return "There is no advice here, because one of the two can't be wrestled until helpless."
    if not scene.instant and (scene.actor.cm is None or scene.target.cm is None):
        return "Advice needs the Control Maximum of both creatures."
    if scene.target_standing.imposed is Condition.INCAPACITATED:
        return "This foe is already helpless."
    if any(each.actions is Actions.NONE for each in tagged_with(scene.state, scene.target_id)):
        return "This foe can't fight back."
    if not _attempts(scene):
        return "You can't grapple or counter right now."
    return None


def duel_for(scene: Scene, goal: Goal) -> Duel | None:
    """This pair alone, over as many of the goal's rounds as can be weighed quickly. None if not even one can."""
    fighters = (
        Fighter(scene.actor, Policy.BEST, scene.actor.attacks_per_round),
        Fighter(scene.target, FOE_POLICY[goal], scene.target.attacks_per_round),
    )
    pair = (scene.actor_id, scene.target_id)
    kept = (Status(each.who, each.prone, tags=each.tags) for each in scene.state.statuses if each.who in pair)
    statuses = tuple(each for each in kept if each.prone or each.tags)
    # A plan covers a hold on one that takes no control only if it starts with it.
    forced = scene.control * (not scene.target.takes_control), scene.held * (not scene.actor.takes_control)
    duel = Duel(scene.state.game, scene.state.options, fighters, ROUNDS[goal], forced, statuses)
    rounds = min(duel.rounds, MOST_STEPS * duel.rounds // duel.steps)
    tame = all(fighter.combatant.dice.maximum <= MOST_CONTROL_ROLLED for fighter in fighters)
    return replace(duel, rounds=rounds) if rounds and tame else None


def opening(duel: Duel, goal: Goal) -> Work[Plan]:
    """How to make the next attack. It covers every pair of holds, so it serves for a whole fight."""
    plan = (yield from plans(duel, to_get_free=goal is Goal.GET_FREE))[0]
    assert plan, "The first attack is the best fighter's"
    return plan


def advise(scene: Scene, plan: Plan, points: int | None = None) -> Advice:
    """`points` is what a counter has already scored. Check `why_no_advice` first."""
    theirs = scene.held
    release = 0 if points else scene.control - plan.keep_before[theirs][scene.control]
    # The plan knows only this pair. Others' holds may bar a move, or hamper the actor whatever it lets go.
    if release and _to_hit(holding(scene, scene.control - release)) <= _to_hit(scene):
        release = 0
    scene = holding(scene, scene.control - release)
    attempts = _attempts(scene)
    worth = {key: plan.worth[key][theirs][scene.control] for key in attempts}
    technique = plan.technique[theirs][scene.control]
    if technique not in attempts:
        technique = next(iter(attempts))
    # A counter can put every point on the foe too, and has the better roll against a one-handed grip.
    if COUNTER in attempts and attempts[COUNTER].splits and attempts[COUNTER].miss < attempts[technique].miss:
        technique = COUNTER
    chances = {key: min(ALL_BUT_CERTAIN, max(0.0, round(each, 7))) for key, each in worth.items()}
    chance = chances.pop(technique)
    splits = {}
    if counter := attempts.get(COUNTER):
        rolls = [points] if points else range(1, plan.side.attempts.most + 1)
        splits = {roll: _split(scene, plan, counter, roll) for roll in rolls}
    return Advice(technique, chance, max(chances.values(), default=None), release, splits)


def holding(scene: Scene, control: int) -> Scene:
    """The scene with the actor's hold on the target changed."""
    return replace(scene, state=scene.state.after([scene.control_becomes(control)]))


def lacking(scene: Scene) -> int:
    """The control that the actor must add to put the target out, counting what others have on it."""
    counted = scene.control if scene.instant else scene.target_standing.held
    return max(1, scene.control_for(Condition.INCAPACITATED) - counted)


def _attempts(scene: Scene) -> dict[str, Attempt]:
    """Those that the rules allow."""
    return {key: attempt for key in (GRAPPLE, COUNTER) if (attempt := attack_roll(key, scene))}


def _to_hit(scene: Scene) -> float:
    return max((1 - attempt.miss for attempt in _attempts(scene).values()), default=0.0)


def _split(scene: Scene, plan: Plan, counter: Attempt, points: int) -> int:
    if not counter.splits:
        return usual_split(COUNTER, points, scene.held)
    # Putting the foe out ends its grip too, so it meets either goal.
    if points >= lacking(scene):
        return 0
    return plan.best_split(scene.control, scene.held, points)
