"""“What can I do now?” in words, for `fragments/moves.html`. The calculator, the fight and My card all draw it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from gripbook.app.kit.formats import percent
from gripbook.engine.control.conditions import Condition, Span
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.injury import SPEND
from gripbook.engine.control.prospects import Prospect, puts_out
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import condition_of, imposed_on
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.control.technique import NO_AC, Action, Outcome, Technique, playable
from gripbook.engine.house_faults import house_fault
from gripbook.engine.notation import counted

Locked = Callable[[Scene, Technique], str | None]

# More amounts of damage than this are charted in ranges.
_MOST_BARS = 6


class ListedMove:
    """One line of the list. One that isn't `usual` for this pair is there only for the GM to force."""

    def __init__(self, prospect: Prospect, usual: bool = True) -> None:
        self.prospect = prospect
        self.technique, self.locked = prospect.technique, prospect.locked
        self.usual = usual

    @property
    def chance(self) -> Fraction:
        return self.prospect.chance

    @cached_property
    def wants_ac(self) -> bool:
        """Whether all that it lacks is the target's AC, without which it has no odds."""
        scene = self.prospect.scene
        unknown = bool(scene.target_id) and scene.target.ac is None
        return self.locked == NO_AC or (unknown and not self.locked and self.technique.locked(scene) == NO_AC)

    @property
    def cost(self) -> str:
        """Control spent, and any unusual action."""
        spent, action = self.prospect.cost, self.technique.action
        costs = [f"{spent.value} control"] if spent else []
        return " and ".join(costs + [action] * (action not in (Action.ATTACK, Action.FREE)))

    @cached_property
    def briefly(self) -> str:
        """Its chance and cost, for a small key."""
        if self.locked or self.wants_ac:
            return "" if self.locked else "against AC"
        if self.technique.action is Action.FREE and self.chance == 1:
            return "no action"
        spent = self.prospect.cost
        return f"{percent(self.chance)} · costs {spent.value}" if spent else percent(self.chance)

    @cached_property
    def likely(self) -> str:
        """Its middle success."""
        typical = self.prospect.typical
        return (
            gist(self.prospect.scene, self.technique, typical) if typical else "" if self.locked else "cannot succeed"
        )


class Ending(NamedTuple):
    """One bar of the chart of outcomes."""

    label: str
    chance: Fraction
    tone: str


class _Bar(NamedTuple):
    phrases: tuple[str, ...]
    tone: str


class _After(NamedTuple):
    state: State
    target_condition: Condition


_FAILS = _Bar(("fails",), "plain")


def moves(scene: Scene, locked: Locked | None = None, *, to_force: bool = False) -> list[ListedMove]:
    """Every technique that suits this actor and target, locked or not. A tool may know more of why one is `locked`."""
    every = [each for each in playable(scene) if scene.target_id or not each.targeted]
    listed = (_tried(scene, each, locked, to_force=to_force) for each in every)
    return [each for each in listed if each]


def _tried(scene: Scene, technique: Technique, locked: Locked | None, *, to_force: bool) -> ListedMove | None:
    """A house technique that goes wrong is locked with its fault, so that the others can still be played."""
    try:
        usual = technique.offered(scene)
        if not (usual or to_force):
            return None
        move = _listed(scene, technique, locked(scene, technique) if locked else technique.locked(scene), usual)
        if technique.is_house_rule:
            _ = move.chance, move.cost
    except Exception as error:
        if not (technique.is_house_rule and (fault := house_fault(error))):
            raise
        return ListedMove(Prospect(scene, replace(technique, cost=lambda _: None), fault.message.removesuffix(".")))
    return move


@lru_cache(maxsize=256)
def _listed(scene: Scene, technique: Technique, locked: str | None, usual: bool) -> ListedMove:
    """Kept with its odds, since most taps leave the scene as it was."""
    return ListedMove(Prospect(scene, technique, locked), usual)


def gist(scene: Scene, technique: Technique, outcome: Outcome) -> str:
    """A success in a few words, such as "+9 control, foe restrained"."""
    words = [*_amounts(scene, technique, outcome), *_changes(scene, technique, outcome, _after(scene, outcome.facts))]
    return ", ".join(words) or _plainly(technique)


def _plainly(technique: Technique) -> str:
    """For a success whose effects all wait for further dice."""
    return "it takes effect" if technique.aftermath else "no change"


def upshot(scene: Scene, technique: Technique, outcome: Outcome) -> str:
    """Shorter than the `gist`: it gives numbers only if nothing else changed."""
    return ", ".join(_bar(scene, technique, outcome).phrases)


def endings(scene: Scene, prospect: Prospect) -> list[Ending]:
    """The exact chances of each way it can end, worst for the actor first."""
    if prospect.odds is None:
        return []
    technique, ranges = prospect.technique, _damage_ranges(prospect.ordered)
    weights: dict[_Bar, int] = {}
    for outcome in prospect.ordered:
        bar = _bar(scene, technique, outcome, ranges.get(_dealt(outcome), ""))
        weights[bar] = weights.get(bar, 0) + prospect.odds.weights[outcome]
    # What every success has in common would only crowd the chart.
    successes = [set(bar.phrases) for bar in weights if bar is not _FAILS]
    common = set.intersection(*successes) if len(successes) > 1 else set()
    drawn = []
    for bar, weight in weights.items():
        label = ", ".join([phrase for phrase in bar.phrases if phrase not in common] or bar.phrases)
        drawn.append(Ending(label.capitalize(), Fraction(weight, prospect.odds.total), bar.tone))
    return drawn


def _builds(technique: Technique) -> bool:
    """Whether it rolls control to put on the target."""
    return technique.scores and not (technique.escapes or technique.loosens)


def _dealt(outcome: Outcome) -> int | None:
    return next((fact.value for fact in outcome.facts if fact.kind is Kind.DAMAGE), None)


def _damage_ranges(outcomes: Iterable[Outcome]) -> dict[int | None, str]:
    amounts = sorted({dealt for outcome in outcomes if (dealt := _dealt(outcome)) is not None})
    if len(amounts) <= _MOST_BARS:
        return {}
    width = ceil(len(amounts) / _MOST_BARS)
    runs = [amounts[first : first + width] for first in range(0, len(amounts), width)]
    return {amount: f"{Span(run[0], run[-1])} damage" for run in runs for amount in run}


def _bar(scene: Scene, technique: Technique, outcome: Outcome, amounts: str = "") -> _Bar:
    if not outcome.success:
        return _FAILS
    after = _after(scene, outcome.facts)
    phrases = tuple(_changes(scene, technique, outcome, after))
    phrases = phrases or (amounts or ", ".join(_amounts(scene, technique, outcome)) or _plainly(technique),)
    builds = _builds(technique) or puts_out(outcome)
    return _Bar(phrases, str(after.target_condition) if builds else "good")


@lru_cache(maxsize=128)
def _after(scene: Scene, facts: tuple[Fact, ...]) -> _After:
    state = scene.state.after(facts)
    state = state.after(consequences(state))
    return _After(state, condition_of(state, scene.target_id) if scene.target_id else Condition.FREE)


def _amounts(scene: Scene, technique: Technique, outcome: Outcome) -> Iterator[str]:
    """The numbers, which a chart leaves out so that its bars stay few."""
    controls = [] if scene.instant else [fact for fact in outcome.facts if fact.kind is Kind.CONTROL]
    loosened = [fact for fact in controls if (fact.who == scene.actor_id and technique.escapes) or technique.loosens]
    if broken := sum(max(0, scene.state.hold(fact.by, fact.who).control - fact.value) for fact in loosened):
        yield f"break {broken} control"
    for fact in controls:
        if fact.by == scene.actor_id and (
            technique.scores or technique.action is Action.FREE or SPEND in technique.choices
        ):
            yield f"{fact.value - scene.control:+d} control".replace("-", "−")
    damage = [str(fact.value) for fact in outcome.facts if fact.kind is Kind.DAMAGE]
    if damage := damage + ([str(outcome.wound.dice)] if outcome.wound else []):
        yield f"{' + '.join(damage)} damage"


def _changes(scene: Scene, technique: Technique, outcome: Outcome, result: _After) -> Iterator[str]:
    after = result.state
    if technique.escapes and any(fact.kind is Kind.CONTROL for fact in outcome.facts):
        yield from _escape(after, scene.actor_id)
    yield from filter(None, (_event(scene, technique, fact) for fact in outcome.facts))
    if technique.targeted and not after.status(scene.target_id).out and not after.status(scene.target_id).inside:
        yield from filter(None, [_hold(scene, technique, *result)])


def _escape(after: State, who: str) -> Iterator[str]:
    """Must agree with the actor's condition, which may come from the actor's own hold. One who holds is not free."""
    imposed, condition = imposed_on(after, who), condition_of(after, who)
    by_own_hold = condition > max(imposed, Condition.GRABBED)
    if not after.holds_on(who):
        yield "the hold on you ends" if condition else "you get free"
    elif not by_own_hold:
        yield f"you are {_name(after, imposed)}" if imposed else "still held"
    if by_own_hold:
        yield f"your own hold leaves you {_name(after, condition)}"


def _hold(scene: Scene, technique: Technique, after: State, condition: Condition) -> str | None:
    """What has become of the holds between the two."""
    control = after.hold(scene.actor_id, scene.target_id).control
    if control > scene.control or _builds(technique):
        return f"foe {_name(after, condition)}"
    freed = scene.held and not after.hold(scene.target_id, scene.actor_id).control and not technique.escapes
    if control == scene.control:
        return "the foe’s hold ends" if freed else None
    if not control:
        return "both holds end" if freed else "your hold ends"
    return f"foe eases to {_name(after, condition)}" if condition < scene.target_standing.condition else None


def _name(state: State, condition: Condition) -> str:
    return EFFECTS[state.mode][condition].name


def _event(scene: Scene, technique: Technique, fact: Fact) -> str | None:
    own = fact.who == scene.actor_id
    match fact.kind:
        case Kind.PRONE if fact.value:
            return "you are prone" if own else "foe prone"
        case Kind.STUNNED if fact.value:
            return f"stunned {counted(fact.value, 'turn')}"
        case Kind.STRANGLE:
            return counted(fact.value, "strangle point") + (" left" if own else "")
        case Kind.MOVED:
            return f"foe moved {fact.value} ft"
        case Kind.SWALLOWED:
            return "foe swallowed" if fact.value else "back in its mouth" if own else "foe comes out"
        case Kind.DRAINED:
            return f"{fact.value} {fact.word} lost"
        case Kind.CONTROL if technique.loosens and not fact.value:
            return "your friend is free"
        case Kind.OUT:
            return "foe dies" if technique.kills else "foe blacks out"
    return _EVENTS.get(fact.kind)


_EVENTS = {Kind.PRONE: "you stand", Kind.STUNNED: "you recover", Kind.DISARMED: "item taken"}
_EVENTS |= {Kind.ENGULFED: "foe engulfed", Kind.WEBBED: "foe caught", Kind.CARRIED: "foe carried off"}
