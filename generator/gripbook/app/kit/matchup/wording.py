"""Advice in words: the move, its odds, and one line of why."""

from typing import NamedTuple

from gripbook.app.kit.formats import percent
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.techniques.counter import loose_grip
from gripbook.engine.matchup.advice import Advice, Goal, holding, lacking
from gripbook.engine.matchup.attempts import GRAPPLE
from gripbook.engine.matchup.grabs import has_own_holds
from gripbook.engine.notation import counted

_AIMS = {Goal.GET_FREE: "to be free", Goal.SUBDUE: "to put it out"}
# By the steps that go to the grip, under Instant Conditions.
_STEPS = {1: "Ease your own condition", 0: "Worsen its condition"}
_WORTH_SAYING = 0.02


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
        move = _STEPS[loosen] if scene.instant else f"Break {loosen}, apply {points - loosen}"
        return Words("", move, f"is the best way {within}", _why_split(scene, points, loosen), loosen)
    move = "Grapple" if advice.technique == GRAPPLE else "Counter"
    odds = f"{percent(advice.chance) if advice.chance else 'next to no chance'} {within}"
    if advice.technique == GRAPPLE and has_own_holds(scene.actor.creature):
        return Words("own", "Press on", odds, "That is by plain grapples; its own moves may do better.")
    if advice.release:
        move = f"Let go of {counted(advice.release, 'step') if scene.instant else advice.release}, then {move.lower()}"
        return Words(advice.technique, move, odds, _why_let_go(scene, advice.release))
    return Words(advice.technique, move, odds, _why(scene, advice))


def _why_let_go(scene: Scene, release: int) -> str:
    now, then = scene.actor_standing, holding(scene, scene.control - release).actor_standing
    if then.condition < now.condition:
        return f"Your own hold has you {now.name}; letting go is free."
    return "That gives you a better roll; letting go is free."


def _why(scene: Scene, advice: Advice) -> str:
    if advice.technique == GRAPPLE:
        lead = "Its grip can wait" if scene.held else "It has no grip on you"
        return f"{lead}: {_amount(scene, lacking(scene), 'more ')} will put it out."
    how = _how_to_split(scene, advice.splits)
    if advice.otherwise is None:
        return f"{how}. A plain grapple is barred."
    if advice.chance - advice.otherwise >= _WORTH_SAYING:
        return f"{how}: a plain grapple gives {percent(advice.otherwise)}."
    return f"{how}: its one-handed grip helps you." if loose_grip(scene) else f"{how}. A plain grapple is close."


def _how_to_split(scene: Scene, splits: dict[int, int]) -> str:
    if not splits:
        return "Your dice can't score"
    if scene.instant:
        return _STEPS[splits[1]]
    usual = min(max(1, round(scene.actor.dice.mean)), len(splits))
    if splits[usual] == min(usual, scene.held):
        return "Break its grip first"
    if splits[usual]:
        return f"On {usual} control, break {splits[usual]} and apply {usual - splits[usual]}"
    return f"On {usual} control, apply it all"


def _why_split(scene: Scene, points: int, loosen: int) -> str:
    if loosen == scene.held:
        return "That frees you from this grip."
    if points - loosen >= lacking(scene):
        return "That puts it out, which ends its grip."
    if loosen == points:
        return f"Its grip is the greater danger, and this leaves {_amount(scene, scene.held - loosen)} of it."
    after = holding(scene, scene.control + points - loosen).target_standing.imposed
    if after > scene.target_standing.imposed:
        return f"That leaves it {EFFECTS[scene.state.mode][after].name}."
    return "More hold is worth more than a looser grip."


def _amount(scene: Scene, control: int, more: str = "") -> str:
    return counted(control, f"{more}step") if scene.instant else f"{control} {more}control"
