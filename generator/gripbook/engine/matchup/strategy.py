"""The `best` policy, found by working back from the last attack.

A grid is `grid[theirs][mine]`: what each pair of holds is worth to the side about to act.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import mul
from typing import TypeVar

from gripbook.engine.control.details import Hit
from gripbook.engine.matchup.attempts import COUNTER, GRAPPLE, Policy, Spread, usual_split
from gripbook.engine.matchup.duel import Corner, Duel
from gripbook.engine.matchup.work import Work, gather, stage

Grid = list[list[float]]
# Its worth, the control that it takes off the grip (as minus what is left), and the control then held.
Landing = tuple[float, int, int]
Cell = TypeVar("Cell", float, Landing)

# These only break ties, in this order, and are too small to move a chance.
_NOT_LOSING = 1e-8
_BEING_AHEAD = 1e-10
_WINNING_SOONER = 1e-11
_NOISE = 1e-14


@dataclass(frozen=True)
class Plan:
    """How to make one attack from any holds. Letting go is free, so it may come before the roll and after it."""

    side: Corner
    win: float
    keep_before: list[list[int]]
    technique: list[list[str]]
    worth: dict[str, Grid]  # of trying each technique
    after: Grid
    keep_after: list[list[int]]

    def best_splits(self) -> Iterator[list[list[Landing]]]:
        """For each `theirs` in turn, where a counter should land, as `[points][mine]`."""
        size, most = self.side.wins_at, self.side.attempts.most
        rows = (
            [(row[mine] if mine < size else self.win, -theirs, mine) for mine in range(size + most)]
            for theirs, row in enumerate(self.after)
        )
        return _best_splits(rows, size, most)

    def best_split(self, mine: int, theirs: int, points: int) -> int:
        """How many of one counter's points should break the grip."""

        def worth(loosen: int) -> tuple[float, int]:
            held = mine + points - loosen
            return (self.after[theirs - loosen][held] if held < self.side.wins_at else self.win), loosen

        return max(range(min(points, theirs) + 1), key=worth)


def plans(duel: Duel, *, to_get_free: bool = False) -> Work[list[Plan | None]]:
    """One for each attack of the duel, or None where a fixed policy makes it.

    A lone `best` fighter maximises its chance of winning; two maximise wins less losses. With `to_get_free`, the
    first fighter also wins by having no control on it.
    """
    turns = duel.turns * duel.rounds
    mover = turns[-1]
    size, foes_size = mover.wins_at, duel.sides[1 - mover.index].wins_at
    at_the_end = (
        [_BEING_AHEAD * (mine / size - theirs / foes_size) for mine in range(size)] for theirs in range(foes_size)
    )
    grid = yield from gather(at_the_end, 0)
    found: list[Plan | None] = []
    for done, side in enumerate(reversed(turns)):
        start, end = done / len(turns), (done + 1) / len(turns)
        if side.index != mover.index:
            grid = yield from gather(([-worth for worth in column] for column in zip(*grid, strict=True)), start)
            mover = side
        best = side.fighter.policy is Policy.BEST
        win = 1 + _WINNING_SOONER * done if best else _NOT_LOSING
        if to_get_free and side.index == 0:
            # Being free with a hold is better than without, and putting the foe out is better still.
            grid[0] = [win - _BEING_AHEAD * (1 - mine / side.wins_at) for mine in range(side.wins_at)]
        if best:
            plan, grid = yield from stage(_plan(side, grid, win), start, end)
            found.append(plan)
        else:
            tries = yield from stage(_tries(side, grid, win), start, end)
            grid = [tries[side.fighter.policy.technique(theirs)][theirs] for theirs in range(len(grid))]
            found.append(None)
    return found[::-1]


def _plan(side: Corner, grid: Grid, win: float) -> Work[tuple[Plan, Grid]]:
    after, keep_after = yield from _letting_go(grid, 0)
    tries = yield from _tries(side, after, win)
    rows = list(zip(tries[GRAPPLE], tries[COUNTER], strict=True))
    # A tie goes to the simpler move, if the rules allow it.
    techniques = (
        [
            GRAPPLE if allowed and counter <= grapple + _NOISE else COUNTER
            for allowed, grapple, counter in zip(side.row(GRAPPLE, theirs), *both, strict=True)
        ]
        for theirs, both in enumerate(rows)
    )
    technique = yield from gather(techniques, 1)
    before, keep_before = yield from _letting_go((list(map(max, *both)) for both in rows), 1)
    return Plan(side, win, keep_before, technique, tries, after, keep_after), before


def _tries(side: Corner, after: Grid, win: float) -> Work[dict[str, Grid]]:
    """What each technique is worth from each pair of holds, given what the holds are worth `after` it."""
    size, most = side.wins_at, side.attempts.most
    best = side.fighter.policy is Policy.BEST
    padded = yield from gather((row + [win] * most for row in after), 0)
    splits = _best_splits(iter(padded), size, most)
    tries: dict[str, Grid] = {GRAPPLE: [], COUNTER: []}
    for theirs, row in enumerate(padded):
        chosen = next(splits) if best else None
        for technique, worth in tries.items():
            if not best and technique != side.fighter.policy.technique(theirs):
                worth.append([])
                continue
            yield theirs / len(padded)
            attempts = side.row(technique, theirs)
            if chosen and any(attempt and attempt.splits for attempt in attempts):
                landings = chosen
            else:
                broken = [usual_split(technique, points, theirs) for points in range(most + 1)]
                lands = side.attempts.lands
                landings = [padded[theirs - off][(points - off) * lands :][:size] for points, off in enumerate(broken)]
            control = side.attempts.control(technique, side.way)
            means = (_mean(control[hit], landings) for hit in (Hit.HIT, Hit.CRITICAL))
            outcomes = zip(attempts, row, *means, strict=False)
            worth.append(
                [
                    attempt.miss * missed + attempt.hit * hit + attempt.critical * critical if attempt else missed
                    for attempt, missed, hit, critical in outcomes
                ]
            )
        yield (theirs + 1) / len(padded)
    return tries


def _mean(spread: Spread, landings: Sequence[Sequence[float]]) -> list[float]:
    """The worth of a hit from each `mine`, over all that its control roll could be."""
    chances = [chance for _, chance in spread]
    columns = zip(*(landings[points] for points, _ in spread), strict=True)
    return [sum(map(mul, chances, column)) for column in columns]


def _best_splits(rows: Iterator[list[Cell]], size: int, most: int) -> Iterator[list[list[Cell]]]:
    """For each row, the best cell that a counter can reach, as `[points][mine]`.

    Either every point goes on the foe, or one breaks the grip, which leaves the row before with one point fewer.
    """
    before: list[list[Cell]] = []
    for row in rows:
        reach = [row[points : points + size] for points in range(most + 1)]
        if before:
            reach[1:] = [list(map(max, pressed, broken)) for pressed, broken in zip(reach[1:], before, strict=False)]
        yield reach
        before = reach


def _letting_go(grid: Iterable[list[float]], progress: float) -> Work[tuple[Grid, list[list[int]]]]:
    """What each cell is worth to one who may let go of any amount, and how much it should keep."""
    worths, keeps = [], []
    for row in grid:
        top, kept = row[0], 0
        worth, keep = [], []
        for mine, value in enumerate(row):
            if value >= top - _NOISE:
                top, kept = value, mine
            worth.append(top)
            keep.append(kept)
        worths.append(worth)
        keeps.append(keep)
        yield progress
    return worths, keeps
