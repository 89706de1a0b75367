"""Advice in words: the move, its odds, and one line of why."""

from typing import NamedTuple

from gripbook.app.formats import percent
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.scene import Scene
from gripbook.engine.matchup.advice import Advice, Goal
from gripbook.engine.matchup.attempts import GRAPPLE
from gripbook.engine.notation import counted

_AIMS = {Goal.GET_FREE: "to be free", Goal.SUBDUE: "to put it out"}
_WORTH_SAYING = 0.005


class Words(NamedTuple):
    """`loosen` is the best split of a counter that has been rolled."""

    technique: str
    move: str
    odds: str
    why: str
    loosen: int | None = None


def words(scene: Scene, goal: Goal, advice: Advice, rounds: int, points: int | None = None) -> Words:
    within = f"{_AIMS[goal]} within {counted(rounds, 'round')}"
    if points and points in advice.splits:
        loosen = advice.splits[points]
        move = f"Break {loosen}, apply {points - loosen}"
        return Words("", move, f"is the best split {within}", _why_split(scene, points, loosen), loosen)
    move = "Grapple" if advice.technique == GRAPPLE else "Counter"
    odds = f"{percent(advice.chance)} {within}" if advice.chance else f"no chance {within}, but this gets closest"
    if advice.release:
        why = f"Your own hold of {scene.control} hampers you, and letting go takes no action."
        return Words(advice.technique, f"Let go of {advice.release}, then {move.lower()}", odds, why)
    return Words(advice.technique, move, odds, _why(scene, advice))


def _why(scene: Scene, advice: Advice) -> str:
    if advice.technique == GRAPPLE:
        short = _amount(scene, scene.control_for(Condition.INCAPACITATED) - scene.control)
        lead = "Breaking its grip would gain nothing" if scene.held else "It has no grip to break"
        return f"{lead}, and you are {short} short."
    usual = 1 if scene.instant else min(max(1, round(scene.actor.dice.mean)), len(advice.splits))
    loosen = advice.splits[usual] if advice.splits else 0
    if loosen == min(usual, scene.held):
        how = "Break the grip first"
    else:
        how = (
            "Worsen the holder's condition"
            if scene.instant
            else f"On {usual} control, break {loosen} and apply the rest"
        )
    if advice.otherwise is None:
        return f"{how}: you can't grapple back now."
    if advice.chance - advice.otherwise < _WORTH_SAYING:
        return f"{how}; grappling back is nearly as good."
    return f"{how}: grappling back gives only {percent(advice.otherwise)}."


def _why_split(scene: Scene, points: int, loosen: int) -> str:
    if loosen == scene.held:
        return "That frees you from this grip."
    before, after = scene.condition_at(scene.control), scene.condition_at(scene.control + points - loosen)
    if after > before:
        return f"That leaves it {EFFECTS[scene.state.mode][after].name}, which is worth more than a looser grip."
    if loosen == points:
        return f"Its grip is the greater danger, and this leaves only {_amount(scene, scene.held - loosen)}."
    return "Its grip can wait, and every point on it brings the end nearer."


def _amount(scene: Scene, control: int) -> str:
    return counted(control, "step") if scene.instant else f"{control} control"
