"""“What can I do now?” in words, for `fragments/moves.html`. The technique calculator and the fight screen share it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.prospects import Prospect, prospects
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import condition_of, imposed_on
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.control.technique import Action, Outcome, Technique
from gripbook.engine.notation import counted


class Move(NamedTuple):
    """One line of the list. `cost` is control spent and any unusual action; `likely` is its middle success."""

    technique: Technique
    locked: str | None
    chance: Fraction
    cost: str
    likely: str


class Ending(NamedTuple):
    """One bar of the chart of outcomes."""

    label: str
    chance: Fraction
    tone: str


def moves(scene: Scene) -> list[Move]:
    """Every technique that suits this actor and target, locked or not."""
    return [move(scene, prospect) for prospect in prospects(scene)]


def move(scene: Scene, prospect: Prospect) -> Move:
    technique, typical = prospect.technique, prospect.typical
    costs = [f"{prospect.cost.value} control"] if prospect.cost else []
    costs += [technique.action] if technique.action not in (Action.ATTACK, Action.FREE) else []
    likely = gist(scene, technique, typical) if typical else "cannot succeed"
    return Move(technique, prospect.locked, prospect.chance, " and ".join(costs), "" if prospect.locked else likely)


def gist(scene: Scene, technique: Technique, outcome: Outcome) -> str:
    """A success in a few words, such as "+9 control, foe restrained"."""
    words = [*_amounts(scene, technique, outcome), *_changes(scene, technique, outcome, _after(scene, outcome))]
    return ", ".join(words) or "no change"


def upshot(scene: Scene, technique: Technique, outcome: Outcome) -> str:
    """Shorter than the `gist`: it gives numbers only if nothing else changed."""
    return _bar(scene, technique, outcome)[0]


def endings(scene: Scene, prospect: Prospect) -> list[Ending]:
    """The exact chances of each way it can end, worst for the actor first."""
    if prospect.odds is None:
        return []
    technique = prospect.technique
    weights: dict[tuple[str, str], int] = {}
    for outcome in prospect.ordered:
        bar = _bar(scene, technique, outcome)
        weights[bar] = weights.get(bar, 0) + prospect.odds.weights[outcome]
    total = prospect.odds.total
    return [Ending(label.capitalize(), Fraction(weight, total), tone) for (label, tone), weight in weights.items()]


def _bar(scene: Scene, technique: Technique, outcome: Outcome) -> tuple[str, str]:
    if not outcome.success:
        return "fails", "plain"
    after = _after(scene, outcome)
    label = ", ".join(_changes(scene, technique, outcome, after))
    label = label or ", ".join(_amounts(scene, technique, outcome)) or "no change"
    builds = technique.scores and not technique.escapes
    return label, str(condition_of(after, scene.target_id)) if builds else "good"


def _after(scene: Scene, outcome: Outcome) -> State:
    state = scene.state.after(outcome.facts)
    return state.after(consequences(state))


def _amounts(scene: Scene, technique: Technique, outcome: Outcome) -> Iterator[str]:
    """The numbers, which a chart leaves out so that its bars stay few."""
    controls = [] if scene.instant else [fact for fact in outcome.facts if fact.kind is Kind.CONTROL]
    if broken := sum(
        scene.state.hold(fact.by, fact.who).control - fact.value for fact in controls if fact.who == scene.actor_id
    ):
        yield f"break {broken}"
    for fact in controls:
        if fact.by == scene.actor_id and (technique.scores or technique.action is Action.FREE):
            yield f"{fact.value - scene.control:+d} control".replace("-", "−")
    damage = [str(fact.value) for fact in outcome.facts if fact.kind is Kind.DAMAGE]
    if damage := damage + ([str(outcome.wound.dice)] if outcome.wound else []):
        yield f"{' + '.join(damage)} damage"


def _changes(scene: Scene, technique: Technique, outcome: Outcome, after: State) -> Iterator[str]:
    if technique.escapes and any(fact.kind is Kind.CONTROL for fact in outcome.facts):
        still = imposed_on(after, scene.actor_id)
        held = f"you are {_name(after, still)}" if still else "still held"
        yield held if after.holds_on(scene.actor_id) else "you get free"
    if technique.targeted and not after.status(scene.target_id).out:
        condition = condition_of(after, scene.target_id)
        tightened = after.hold(scene.actor_id, scene.target_id).control > scene.control
        changed = condition is not scene.target_standing.condition
        if tightened or (technique.scores and not technique.escapes) or (changed and not technique.escapes):
            yield f"foe {_name(after, condition)}"
    yield from filter(None, (_event(scene, fact) for fact in outcome.facts))


def _name(state: State, condition: Condition) -> str:
    return EFFECTS[state.mode][condition].name


def _event(scene: Scene, fact: Fact) -> str | None:
    own = fact.who == scene.actor_id
    match fact.kind:
        case Kind.PRONE if fact.value:
            return "you are prone" if own else "prone"
        case Kind.STUNNED if fact.value:
            return f"stunned {counted(fact.value, 'turn')}"
        case Kind.STRANGLE:
            return counted(fact.value, "strangle point") + (" left" if own else "")
        case Kind.MOVED:
            return f"moved {fact.value} ft"
    return _EVENTS.get(fact.kind)


_EVENTS = {Kind.PRONE: "you stand", Kind.STUNNED: "you recover", Kind.OUT: "unconscious", Kind.DISARMED: "item taken"}
