"""What one combatant could do to another now, and how each try is likely to go."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import Outcome, Technique
from gripbook.engine.control.techniques import offered
from gripbook.engine.odds import Odds
from gripbook.engine.working import Figure


class Prospect(NamedTuple):
    """A locked technique has no `odds`. `ordered` lists the outcomes from failure to the greatest success."""

    technique: Technique
    locked: str | None
    cost: Figure | None
    odds: Odds[Outcome] | None = None
    ordered: tuple[Outcome, ...] = ()

    @property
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
    if locked := technique.locked(scene):
        return Prospect(technique, locked, technique.cost(scene))
    odds = technique.odds(scene, choices)
    ordered = sorted(odds.weights, key=lambda outcome: (outcome.success, puts_out(outcome), _extent(scene, outcome)))
    return Prospect(technique, None, technique.cost(scene), odds, tuple(ordered))


def prospects(scene: Scene) -> list[Prospect]:
    return [prospect(scene, technique) for technique in offered(scene)]


def puts_out(outcome: Outcome) -> bool:
    return any(fact.kind is Kind.OUT for fact in outcome.facts)


def _extent(scene: Scene, outcome: Outcome) -> int:
    """Greater for an outcome that does more. It only orders the outcomes of one technique."""
    extent = outcome.wound.dice.maximum if outcome.wound else 0
    for kind, who, value, by in outcome.facts:
        if kind is not Kind.CONTROL:
            extent += value
        elif by == scene.actor_id:
            extent += value - scene.control
        else:
            extent += scene.state.hold(by, who).control - value
    return extent
