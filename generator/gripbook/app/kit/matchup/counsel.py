"""Answers js/advice.js, in slices short enough that a tap never waits for one."""

from collections.abc import Callable
from typing import NamedTuple

from gripbook.app.bridge import Json
from gripbook.app.kit.fragments import render
from gripbook.app.kit.hint import Hint
from gripbook.app.kit.matchup.slices import Slices
from gripbook.app.kit.matchup.wording import Words, words
from gripbook.engine.control.scene import Scene
from gripbook.engine.matchup.advice import Advice, Goal, advise, duel_for, goal_for, opening, why_no_advice
from gripbook.engine.matchup.duel import Duel
from gripbook.engine.matchup.strategy import Plan
from gripbook.engine.matchup.work import finish

_PLANS: Slices[Plan] = Slices(seconds=0.005, kept=6)


class Counsel(NamedTuple):
    """With neither `advice` nor a reason why there is `none`, it is still being worked out."""

    goal: Goal
    pile_on: bool
    none: str | None = None
    advice: Advice | None = None
    words: Words | None = None
    rounds: int = 0

    @property
    def data(self) -> dict[str, object]:
        """The public JSON."""
        if not (self.advice and self.words):
            return {"goal": self.goal.value, "technique": None, "why": self.none}
        technique, chance, _, release, splits = self.advice
        found = {"technique": technique, "chance": chance, "rounds": self.rounds, "release": release, "splits": splits}
        return {"goal": self.goal.value, **found, "why": self.words.why, "pair_only": self.pile_on}


def respond(request: Json) -> Json:
    found = counsel(Hint.read(request["about"]), request.get("goal"), _a_slice)
    if not (found.advice or found.none):
        return {"more": True}
    return {"more": False, "html": render("advice/hint", request["root"], counsel=found)}


def _a_slice(duel: Duel, goal: Goal) -> Plan | None:
    return _PLANS.advance((duel, goal), lambda: opening(duel, goal))


def _at_once(duel: Duel, goal: Goal) -> Plan:
    return finish(opening(duel, goal))


def counsel(hint: Hint, chosen: str | None = None, plan_for: Callable[[Duel, Goal], Plan | None] = _at_once) -> Counsel:
    """`chosen` is the goal that the reader last picked."""
    scene = hint.scene
    goal = goal_for(scene, hint.goal or chosen)
    found = Counsel(goal, _is_pile_on(scene))
    if reason := why_no_advice(scene):
        return found._replace(none=reason)
    if not (duel := duel_for(scene, goal)):
        return found._replace(none="These numbers are too large to work out advice quickly.")
    if not (plan := plan_for(duel, goal)):
        return found
    advice = advise(scene, plan, hint.points)
    return found._replace(advice=advice, words=words(scene, goal, advice, duel.rounds, hint.points), rounds=duel.rounds)


def _is_pile_on(scene: Scene) -> bool:
    pair = {scene.actor_id, scene.target_id}
    return any(len(pair & {hold.holder, hold.victim}) == 1 for hold in scene.state.holds)
