"""Which way through the chart is most likely to finish an opponent in time."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.systems.wrestling.attempts import attempt, open_moves
from gripbook.engine.systems.wrestling.bout import Bout, Position, Seat
from gripbook.engine.systems.wrestling.chart import FINISHES, Stage, Transition
from gripbook.engine.systems.wrestling.stages import next_position

MOST_ROUNDS = 20


class Route(NamedTuple):
    """`chance` is of getting to the end in time, trying each failed move again, against no resistance."""

    moves: tuple[Transition, ...]
    chance: Fraction


class Planner:
    """Plans for `team`, whose members each make one move a round, in order. Reaching any of `goals` finishes."""

    def __init__(self, bout: Bout, team: tuple[Seat, ...], goals: tuple[Stage, ...] = FINISHES) -> None:
        self.bout, self.team, self.goals = bout, team, goals
        self._chances: dict[tuple[Position, Seat], dict[Transition, Fraction]] = {}

    def routes(self, rounds: int) -> list[Route]:
        """Every route that could finish in time, the likeliest first."""
        start = self.bout.position
        paths = dict.fromkeys(self._paths(start, frozenset({self._standing(start)})))
        routes = [Route(path, self._chance_along(path, rounds)) for path in paths]
        return sorted((route for route in routes if route.chance), key=lambda route: (-route.chance, len(route.moves)))

    def best_chance(self, rounds: int, resisted: bool) -> float:
        """With the best move picked afresh each turn. A `resisted` team's opponent answers with its best move too.

        The opponent never tries Tear or Break, so nobody's figures change except by position.
        """
        turns: tuple[Seat | None, ...] = (*self.team, None) if resisted else self.team
        known: dict[tuple[Position, int], float] = {}

        def value(position: Position, turn: int) -> float:
            if turn == rounds * len(turns):
                return 0.0
            if (position, turn) not in known:
                ours = turns[turn % len(turns)]
                mover = ours or position.opponent_of(self.team[0])
                stay = value(position, turn + 1)
                options = [stay]
                for move, chance in self.chances(position, mover).items():
                    if move.to not in FINISHES:
                        after = value(next_position(position, mover, move), turn + 1)
                    elif ours and move.to in self.goals:
                        after = 1.0
                    elif not ours and move.to is Stage.CHOKE:
                        after = 0.0
                    else:
                        continue
                    options.append(stay + float(chance) * (after - stay))
                known[position, turn] = max(options) if ours else min(options)
            return known[position, turn]

        return value(self.bout.position, 0)

    def chances(self, position: Position, mover: Seat) -> dict[Transition, Fraction]:
        if (position, mover) not in self._chances:
            bout = self.bout.at(position)
            moves = open_moves(bout, mover)
            self._chances[position, mover] = {move: attempt(bout, mover, move).chance() for move in moves}
        return self._chances[position, mover]

    def _standing(self, position: Position) -> tuple[Stage, bool]:
        """A route never comes back to the same stage with the same side on top."""
        return position.stage, position.stage is Stage.START or position.top.sides_with(self.team[0])

    def _paths(self, position: Position, seen: frozenset[tuple[Stage, bool]]) -> Iterator[tuple[Transition, ...]]:
        movers = {move: mover for mover in reversed(self.team) for move in self.chances(position, mover)}
        for move, mover in movers.items():
            after = next_position(position, mover, move)
            if move.to in self.goals:
                yield (move,)
            elif move.to not in FINISHES and self._standing(after) not in seen:
                yield from ((move, *rest) for rest in self._paths(after, seen | {self._standing(after)}))

    def _chance_along(self, path: tuple[Transition, ...], rounds: int) -> Fraction:
        # Whole twentieths, since every chance is one d20's: far quicker than adding fractions.
        ways = {(0, self.bout.position): 1}
        turns = self.team * rounds
        for mover in turns:
            after: dict[tuple[int, Position], int] = defaultdict(int)
            for (done, position), weight in ways.items():
                chance = self.chances(position, mover).get(path[done]) if done < len(path) else None
                faces = chance.numerator * 20 // chance.denominator if chance else 0
                after[done, position] += weight * (20 - faces)
                if faces:
                    after[done + 1, next_position(position, mover, path[done])] += weight * faces
            ways = after
        return Fraction(sum(weight for (done, _), weight in ways.items() if done == len(path)), 20 ** len(turns))
