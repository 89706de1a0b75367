"""What one combatant could do to another now, and how each try is likely to go."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import Outcome, Technique
from gripbook.engine.odds import Odds
from gripbook.engine.working import Figure


@dataclass(frozen=True, eq=False)
class Prospect:
    """One technique, as things stand. Odds are worked out only when asked for, and never for one that is `locked`."""

    scene: Scene
    technique: Technique
    locked: str | None
    choices: Mapping[str, str] | None = None

    @property
    def cost(self) -> Figure | None:
        return self.technique.cost(self.scene)

    @cached_property
    def odds(self) -> Odds[Outcome] | None:
        return None if self.locked else self.technique.odds(self.scene, self.choices)

    @cached_property
    def ordered(self) -> tuple[Outcome, ...]:
        """Its outcomes, from failure to the greatest success."""
        outcomes = self.odds.weights if self.odds else ()
        return tuple(sorted(outcomes, key=lambda each: (each.success, puts_out(each), _extent(self.scene, each))))

    @cached_property
    def chance(self) -> Fraction:
        return self.odds.chance(lambda outcome: outcome.success) if self.odds else Fraction(0)

    @property
    def typical(self) -> Outcome | None:
        """The middle one of its successes, if it has any."""
        weights = self.odds.weights if self.odds else {}
        successes = [outcome for outcome in self.ordered if outcome.success]
        left = sum(weights[outcome] for outcome in successes)
        for outcome in successes:
            left -= 2 * weights[outcome]
            if left <= 0:
                return outcome
        return None


def prospect(scene: Scene, technique: Technique, choices: Mapping[str, str] | None = None) -> Prospect:
    return Prospect(scene, technique, technique.locked(scene), choices)


def puts_out(outcome: Outcome) -> bool:
    return any(fact.kind is Kind.OUT for fact in outcome.facts)


def _extent(scene: Scene, outcome: Outcome) -> int:
    """Greater for an outcome that does more. It only orders the outcomes of one technique."""
    extent = outcome.wound.dice.maximum if outcome.wound else 0
    for kind, who, value, by, _ in outcome.facts:
        if kind is not Kind.CONTROL:
            extent += value
        elif by == scene.actor_id:
            extent += value - scene.control
        else:
            extent += scene.state.hold(by, who).control - value
    return extent
