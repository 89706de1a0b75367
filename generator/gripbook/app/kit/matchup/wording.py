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

_AIMS = {Goal.GET_FREE: "to get free", Goal.SUBDUE: "to make your foe helpless"}
# By the steps that go to the grip, under Instant Conditions.
_STEPS = {1: "Ease your own condition", 0: "Worsen your foe's condition"}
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
        move = _STEPS[loosen] if scene.instant else _split(points, loosen).capitalize()
        return Words("", move, f"your best way {within}", _why_split(scene, points, loosen), loosen)
    move = "Grapple" if advice.technique == GRAPPLE else "Counter"
    odds = f"{percent(advice.chance) if advice.chance else 'next to no'} chance {within}"
    if advice.technique == GRAPPLE and has_own_holds(scene.actor.creature):
        return Words("own", "Keep grappling", odds, "That counts only plain grapples. Special attacks may do better.")
    if advice.release:
        move = f"Let go of {_amount(scene, advice.release)}, then {move.lower()}"
        return Words(advice.technique, move, odds, _why_let_go(scene, advice.release))
    return Words(advice.technique, move, odds, _why(scene, advice))


def _why_let_go(scene: Scene, release: int) -> str:
    now, then = scene.actor_standing, holding(scene, scene.control - release).actor_standing
    if then.condition < now.condition:
        return f"Holding on this hard hampers you as if you were {now.name}, and letting go costs nothing."
    return "That gives you a better roll, and letting go costs nothing."


def _why(scene: Scene, advice: Advice) -> str:
    if advice.technique == GRAPPLE:
        lead = "The grip on you can wait" if scene.held else "Your foe has no grip on you"
        return f"{lead}. You need {_amount(scene, lacking(scene), 'more ')} to win."
    how = _how_to_split(scene, advice.splits)
    if advice.otherwise is None:
        return f"{how}. You can't make a plain grapple now."
    if advice.chance - advice.otherwise >= _WORTH_SAYING:
        return f"{how}. With a plain grapple your chance is {percent(advice.otherwise)}."
    if loose_grip(scene):
        return f"{how}. Your foe is holding you with one hand, which helps."
    return f"{how}. A plain grapple is almost as good."


def _how_to_split(scene: Scene, splits: dict[int, int]) -> str:
    if not splits:
        return "Your dice can't roll any control"
    if scene.instant:
        return _STEPS[splits[1]]
    usual = min(max(1, round(scene.actor.dice.mean)), len(splits))
    if splits[usual] == min(usual, scene.held):
        return "Break their grip first"
    return f"If you roll {usual} control, {_split(usual, splits[usual])}"


def _split(points: int, loosen: int) -> str:
    if not loosen:
        return f"add {points} to your own hold"
    loosened = f"loosen their grip by {loosen}"
    return loosened if loosen == points else f"{loosened} and add {points - loosen} to yours"


def _why_split(scene: Scene, points: int, loosen: int) -> str:
    if loosen == scene.held:
        return "That frees you from this grip."
    if points - loosen >= lacking(scene):
        return "That makes your foe helpless, which ends their grip."
    if loosen == points:
        return f"Their grip is the greater danger, and this leaves {_amount(scene, scene.held - loosen)} of it."
    after = holding(scene, scene.control + points - loosen).target_standing.imposed
    if after > scene.target_standing.imposed:
        return f"That leaves your foe {EFFECTS[scene.state.mode][after].name}."
    return "Tightening your hold does more good than loosening theirs."


def _amount(scene: Scene, control: int, more: str = "") -> str:
    return counted(control, f"{more}step") if scene.instant else f"{control} {more}control"
