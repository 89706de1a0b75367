"""How a duel will go: the chance of every pair of holds is carried forward, one attack at a time."""

from collections.abc import Iterable, Sequence
from itertools import compress, count
from typing import NamedTuple

from gripbook.engine.matchup.attempts import COUNTER, LOST_ATTACK, Spread, usual_split
from gripbook.engine.matchup.duel import Corner, Duel
from gripbook.engine.matchup.strategy import Plan, plans
from gripbook.engine.matchup.work import Work, stage

_HOLDS_BETWEEN_PAUSES = 256
# Floats can add up to certain or a hair over, but any roll can miss.
ALL_BUT_CERTAIN = 1 - 1e-12


class Forecast(NamedTuple):
    """For each side, the chance that it has won by the end of each round. `trials` is 0 when that is exact."""

    wins: tuple[tuple[float, ...], tuple[float, ...]]
    trials: int = 0

    @classmethod
    def exact(cls, by_round: Iterable[Sequence[float]]) -> "Forecast":
        first, second = zip(*([min(ALL_BUT_CERTAIN, chance) for chance in both] for both in by_round), strict=True)
        return cls((first, second))

    @classmethod
    def foregone(cls, winner: int, rounds: int) -> "Forecast":
        return cls(((1.0 - winner,) * rounds, (float(winner),) * rounds))

    def chance(self, side: int) -> float:
        return self.wins[side][-1]

    def margin(self, side: int) -> float:
        """How far a simulated chance may be from the true one, 19 times in 20 (the far end of Wilson's interval)."""
        if not self.trials:
            return 0.0
        chance, spread = self.chance(side), 1.96**2 / self.trials
        half = (spread * chance * (1 - chance) + spread**2 / 4) ** 0.5
        return float((half + abs(spread * (0.5 - chance))) / (1 + spread))

    @property
    def typical_length(self) -> int | None:
        """The round by which it is more likely over than not."""
        over = [first + second >= 0.5 for first, second in zip(*self.wins, strict=True)]
        return over.index(True) + 1 if any(over) else None


def forecast(duel: Duel) -> Work[Forecast]:
    if duel.winners:
        return Forecast.foregone(duel.winners[0], duel.rounds)
    a_round = len(duel.turns)
    won = yield from _wins(duel, duel.turns * duel.rounds)
    return Forecast.exact(won[a_round - 1 :: a_round])


def first_wins(duel: Duel) -> Work[float]:
    """The first fighter's chance alone, which spares the second's last attacks. Both policies are fixed ones."""
    won = yield from _wins(duel, (duel.turns * duel.rounds)[: -duel.fighters[1].attacks])
    return min(ALL_BUT_CERTAIN, won[-1][0])


def _wins(duel: Duel, turns: list[Corner]) -> Work[list[tuple[float, ...]]]:
    """The chance that each side has won, after each attack."""
    planning = 0.6 if duel.has_best else 0.0
    planned = (yield from stage(plans(duel), 0, planning)) if duel.has_best else [None] * len(turns)
    first, second = duel.sides
    width = second.wins_at + second.attempts.most
    size = width * (first.wins_at + first.attempts.most)
    strides = (width, 1), (1, width)
    movers = {side: _Mover(side, duel.sides[1 - side.index], *strides[side.index]) for side in duel.turns}
    chances = [0.0] * size
    chances[duel.holds[0] * width + duel.holds[1]] = 1.0
    won = [0.0, 0.0]
    by_attack = []
    for done, (side, plan) in enumerate(zip(turns, planned, strict=True)):
        mover, progress = movers[side], planning + (1 - planning) * done / len(turns)
        chances = yield from (mover.by_plan(plan, chances, progress) if plan else mover.by_policy(chances, progress))
        won[side.index] += mover.take_wins(chances)
        by_attack.append(tuple(won))
    return by_attack


class _Mover:
    """Makes one side's attacks. Both sides share one flat list of chances, so an outcome is just a step along it."""

    def __init__(self, side: Corner, foe: Corner, per_mine: int, per_theirs: int) -> None:
        self.side, self.foe = side, foe
        self.per_mine, self.per_theirs = per_mine, per_theirs
        self._steps_from: dict[int, Spread] = {}
        self._steps: dict[tuple[int, int], Spread] = {}

    def place(self, mine: int, theirs: int) -> int:
        return mine * self.per_mine + theirs * self.per_theirs

    def holds(self, place: int) -> tuple[int, int]:
        """Mine and theirs."""
        return divmod(place, self.per_theirs)[::-1] if self.side.index else divmod(place, self.per_mine)

    def by_policy(self, chances: list[float], progress: float) -> Work[list[float]]:
        after = [0.0] * len(chances)
        known = self._steps_from
        for done, place in enumerate(compress(count(), chances)):
            if place not in known:
                mine, theirs = self.holds(place)
                known[place] = self._usual_steps(self.side.fighter.policy.technique(theirs), mine, theirs)
            chance = chances[place]
            for step, share in known[place]:
                after[place + step] += chance * share
            if not done % _HOLDS_BETWEEN_PAUSES:
                yield progress
        return after

    def by_plan(self, plan: Plan, chances: list[float], progress: float) -> Work[list[float]]:
        landed = [0.0] * len(chances)
        per_mine, per_theirs = self.per_mine, self.per_theirs
        for theirs, splits in enumerate(plan.best_splits()):
            for held, mine in enumerate(plan.keep_before[theirs]):
                if not (chance := chances[self.place(held, theirs)]):
                    continue
                technique = plan.technique[theirs][mine]
                attempt = self.side.row(technique, theirs)[mine]
                if attempt and attempt.splits:
                    for points, share in attempt.points:
                        _, minus_theirs, gained = splits[points][mine]
                        landed[gained * per_mine - minus_theirs * per_theirs] += chance * share
                else:
                    place = self.place(mine, theirs)
                    for step, share in self._usual_steps(technique, mine, theirs):
                        landed[place + step] += chance * share
            yield progress
        for theirs, keep in enumerate(plan.keep_after):
            for mine, kept in enumerate(keep):
                if kept != mine:
                    landed[self.place(kept, theirs)] += landed[self.place(mine, theirs)]
                    landed[self.place(mine, theirs)] = 0.0
            yield progress
        return landed

    def take_wins(self, chances: list[float]) -> float:
        """Removes the holds with which this side has won, and gives their chance."""
        won, nothing = 0.0, [0.0] * self.foe.wins_at
        for mine in range(self.side.wins_at, self.side.wins_at + self.side.attempts.most):
            line = slice(self.place(mine, 0), self.place(mine, len(nothing)), self.per_theirs)
            won += sum(chances[line])
            chances[line] = nothing
        return won

    def _usual_steps(self, technique: str, mine: int, theirs: int) -> Spread:
        attempt = self.side.attempt(technique, mine, theirs)
        spread = attempt.points if attempt else LOST_ATTACK
        # A grip that no roll can break is as good as any stronger one.
        grip = min(theirs, self.side.attempts.most) if technique == COUNTER else 0
        key = (grip, id(spread))
        if key not in self._steps:
            gain, swap = self.per_mine, self.per_mine + self.per_theirs
            if not self.side.attempts.lands:
                gain, swap = 0, self.per_theirs
            self._steps[key] = tuple(
                [(points * gain - usual_split(technique, points, grip) * swap, share) for points, share in spread]
            )
        return self._steps[key]
