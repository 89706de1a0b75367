"""Exact odds: a rule is run once for each combination of answers to its questions."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any, Generic, TypeVar

from gripbook.engine.table import Band, Check, Choice, Edge, Roll, Rule, Table

Outcome = TypeVar("Outcome", bound=Hashable)
Other = TypeVar("Other", bound=Hashable)

_D20_WAYS = {
    Edge.NONE: dict.fromkeys(range(1, 21), 1),
    Edge.ADVANTAGE: {face: 2 * face - 1 for face in range(1, 21)},
    Edge.DISADVANTAGE: {face: 41 - 2 * face for face in range(1, 21)},
}


@dataclass(frozen=True, slots=True)
class Odds(Generic[Outcome]):
    """Each outcome's whole-number weight out of `total`. `policies` are the choices assumed on the way."""

    weights: Mapping[Outcome, int]
    total: int
    policies: tuple[str, ...] = ()

    def chances(self) -> dict[Outcome, Fraction]:
        return {outcome: Fraction(weight, self.total) for outcome, weight in self.weights.items()}

    def chance(self, wanted: Callable[[Outcome], object] = bool) -> Fraction:
        return Fraction(sum(weight for outcome, weight in self.weights.items() if wanted(outcome)), self.total)

    def mean(self, measure: Callable[[Outcome], int]) -> Fraction:
        return Fraction(sum(measure(outcome) * weight for outcome, weight in self.weights.items()), self.total)

    def map(self, view: Callable[[Outcome], Other]) -> "Odds[Other]":
        return Odds(_grouped(self.weights, view), self.total, self.policies)

    def then(self, step: Callable[[Outcome, Table], Other], choices: Mapping[str, str] | None = None) -> "Odds[Other]":
        """A further action from each outcome. Equal states merge, so many steps cost a sum and not a product."""
        parts: list[tuple[Other, int, int]] = []
        policies = dict.fromkeys(self.policies)
        for outcome, weight in self.weights.items():
            after = odds(lambda table, outcome=outcome: step(outcome, table), choices)  # type: ignore[misc]
            parts += [(end, weight * ways, self.total * after.total) for end, ways in after.weights.items()]
            policies |= dict.fromkeys(after.policies)
        return _combined(parts, policies)


def odds(rule: Rule[Outcome], choices: Mapping[str, str] | None = None) -> Odds[Outcome]:
    """Every way the rule can end. A choice that isn't in `choices` takes its default."""
    table = _EveryAnswer(choices)
    parts: list[tuple[Outcome, int, int]] = []
    while True:
        outcome = rule(table)
        parts.append((outcome, table.ways, table.out_of))
        if not table.advance():
            return _combined(parts, table.policies)


_kept_odds = lru_cache(maxsize=64)(odds)


@dataclass(slots=True)
class _Fork:
    """One question on the path being walked. The last of `bands` is its present answer."""

    bands: list[tuple[Any, int]]
    total: int


class _EveryAnswer(Table):
    """Walks the tree of answers depth first, replaying the rule from its start for each leaf."""

    def __init__(self, choices: Mapping[str, str] | None) -> None:
        super().__init__(choices)
        self.path: list[_Fork] = []
        self.policies: dict[str, None] = {}
        self.depth, self.ways, self.out_of = 0, 1, 1

    def check(self, check: Check, band: Callable[[int], Band]) -> Band:
        if self.depth == len(self.path):
            self._fork(_D20_WAYS[check.edge], band)
        answer: Band = self._answer()
        return answer

    def read(self, roll: Roll, band: Callable[[int], Band]) -> Band:
        if self.depth == len(self.path):
            self._fork(roll.dice.weights(), band)
        answer: Band = self._answer()
        return answer

    def settle(self, part: Rule[Band]) -> Band:
        if self.depth == len(self.path):
            kept = _kept_odds(part)
            self.path.append(_Fork(list(kept.weights.items())[::-1], kept.total))
        answer: Band = self._answer()
        return answer

    def choose(self, choice: Choice) -> str:
        # A decision that some dice would not allow falls back to the default for those dice.
        if (picked := self.choices.get(choice.key, "")) in choice.options:
            return picked
        self.policies[choice.policy] = None
        return choice.default

    def advance(self) -> bool:
        """Moves to the next leaf, or says that there is none."""
        self.depth, self.ways, self.out_of = 0, 1, 1
        while self.path:
            self.path[-1].bands.pop()
            if self.path[-1].bands:
                return True
            self.path.pop()
        return False

    def _fork(self, ways: Mapping[int, int], band: Callable[[int], Hashable]) -> None:
        self.path.append(_Fork(list(_grouped(ways, band).items())[::-1], sum(ways.values())))

    def _answer(self) -> Any:
        fork = self.path[self.depth]
        band, ways = fork.bands[-1]
        self.depth += 1
        self.ways *= ways
        self.out_of *= fork.total
        return band


def _grouped(weights: Mapping[Outcome, int], view: Callable[[Outcome], Other]) -> dict[Other, int]:
    groups: dict[Other, int] = defaultdict(int)
    for outcome, weight in weights.items():
        groups[view(outcome)] += weight
    return dict(groups)


def _combined(parts: list[tuple[Outcome, int, int]], policies: Iterable[str]) -> Odds[Outcome]:
    total = lcm(*{out_of for _, _, out_of in parts})
    weights: dict[Outcome, int] = defaultdict(int)
    for outcome, ways, out_of in parts:
        weights[outcome] += ways * (total // out_of)
    return Odds(dict(weights), total, tuple(policies))
