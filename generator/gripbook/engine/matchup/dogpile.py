"""Several identical attackers on one defender, exactly while the states are few, and by simulation otherwise.

Attackers act first, weakest grip first. The defender counters the strongest grip on it, or else grapples the attacker
that it holds best. An attacker that is incapacitated loses its grip, and stays held.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from random import Random

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.option import Options
from gripbook.engine.control.state import State
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import Fighter
from gripbook.engine.matchup.forecast import Forecast
from gripbook.engine.matchup.grabs import Turn
from gripbook.engine.matchup.pile_moves import PileMoves
from gripbook.engine.matchup.work import Work, stage

MOST_ATTACKERS = 30
# The longest fight that is followed, in attacks by both sides.
MOST_ATTACKS_IN_A_FIGHT = 8000
MOST_EXACT_STEPS = 20_000
TRIALS = 2000
_FEWEST_TRIALS = 200
_MOST_SIMULATED_ATTACKS = 400_000
_SAMPLE_FIGHTS = 3
_SEED = 20
_DEFENDER = -1

# One for each attacker, as `PileMoves` writes them.
Grips = tuple[int, ...]


@dataclass(frozen=True)
class Dogpile:
    """Both policies are fixed ones, and `until` is as for a duel.

    `holds` is the control that each attacker starts with on the defender, and the defender on it.
    """

    game: Game
    options: Options
    attacker: Fighter
    count: int
    defender: Fighter
    rounds: int
    holds: tuple[int, int] = (0, 0)
    until: tuple[Condition, Condition] = (Condition.INCAPACITATED, Condition.INCAPACITATED)

    @cached_property
    def moves(self) -> PileMoves:
        state = State(self.game, self.options, (self.attacker.combatant, self.defender.combatant))
        most_held = max(self.count, MOST_ATTACKERS) * self.holds[1]
        return PileMoves(state, (self.attacker, self.defender), self.until, self.rounds, most_held)

    def with_count(self, count: int) -> "Dogpile":
        """It shares what has been learnt of the moves."""
        other = replace(self, count=count)
        vars(other)["moves"] = self.moves
        return other

    @cached_property
    def start(self) -> Grips:
        return (self.holds[0] * self.moves.width + self.holds[1],) * self.count

    @cached_property
    def attackers_turns(self) -> list[tuple[int, int]]:
        """Who makes each of their attacks in a round, and in which way."""
        return [(index, way) for index in range(self.count) for way in self.moves.attackers_ways]

    @property
    def attacks_a_round(self) -> int:
        return self.count * self.attacker.attacks + self.defender.attacks

    @property
    def own_turns(self) -> tuple[Turn, Turn]:
        """An attacker's and the defender's."""
        return self.moves.onward.turn, self.moves.back.turn

    @property
    def wins_at(self) -> tuple[int, int]:
        """The control that the attackers need between them, and that the defender needs on each."""
        return self.moves.wins_at

    @property
    def winner_at_start(self) -> int | None:
        if self.moves.standing(self.start)[0] is None:
            return 0
        return 1 if self.moves.defender_has_won(self.start) else None


def settle(pile: Dogpile, *, try_exactly: bool = True) -> Work[Forecast]:
    if (winner := pile.winner_at_start) is not None:
        return Forecast.foregone(winner, pile.rounds)
    exact = (yield from stage(exactly(pile), 0, 0.2)) if try_exactly else None
    return exact or (yield from stage(simulate(pile), 0.2, 1))


def exactly(pile: Dogpile, most_steps: int = MOST_EXACT_STEPS) -> Work[Forecast | None]:
    """None as soon as it proves to have too many states."""
    turns = pile.attackers_turns + [(_DEFENDER, way) for way in pile.moves.defenders_ways]
    chances = {pile.start: 1.0}
    won = [0.0, 0.0]
    by_round = []
    steps = 0
    for _ in range(pile.rounds):
        for turn, (mover, way) in enumerate(turns):
            after: dict[Grips, float] = defaultdict(float)
            finished = mover != _DEFENDER and (turn + 1) % pile.attacker.attacks == 0
            for grips, chance in chances.items():
                for result, share in _results(pile.moves, grips, mover, way, finished):
                    steps += 1
                    if isinstance(result, int):
                        won[result] += chance * share
                    else:
                        after[result] += chance * share
                if steps > most_steps:
                    return None
                yield steps / most_steps
            chances = after
        by_round.append(tuple(won))
    return Forecast.exact(by_round)


def _results(
    moves: PileMoves, grips: Grips, mover: int, way: int, finished: bool
) -> Iterator[tuple[Grips | int, float]]:
    """The grips after one attack or else the side that has won, each with its chance."""
    tables, room = moves.standing(grips)
    assert tables is not None
    index = moves.defenders_target(grips) if mover == _DEFENDER else mover
    _, _, steps, shares = tables[way].get(grips[index]) or moves.learn(tables, way, grips, index)
    done, grip, waiting = grips[:index], grips[index], grips[index + 1 :]
    for step, share in zip(steps, shares, strict=True):
        if mover == _DEFENDER:
            changed = list(grips)
            yield (1 if moves.defender_lands(changed, index, step) else tuple(changed)), share
            continue
        # Those who have finished their turn are interchangeable, so keeping them sorted merges states.
        place = bisect(done, grip + step) if finished else index
        result = (*done[:place], grip + step, *done[place:], *waiting)
        yield (0 if step >= room and moves.standing(result)[0] is None else result), share


def simulate(pile: Dogpile, trials: int | None = None) -> Work[Forecast]:
    """Seeded, so the same pile always gives the same answer. A very long one gets fewer trials and a wider margin."""
    trials = trials or max(_FEWEST_TRIALS, min(TRIALS, _MOST_SIMULATED_ATTACKS // (pile.attacks_a_round * pile.rounds)))
    random = Random(_SEED).random
    ends: Counter[tuple[int | None, int]] = Counter()
    for trial in range(trials):
        yield trial / trials
        ends[_one_fight(pile, random)] += 1
    first, second = (
        tuple(wins / trials for wins in accumulate(ends[side, number + 1] for number in range(pile.rounds)))
        for side in (0, 1)
    )
    return Forecast((first, second), trials)


def _one_fight(pile: Dogpile, random: Callable[[], float]) -> tuple[int | None, int]:
    """Who wins, if anyone, and how many rounds it lasts. Nearly all of a dogpile's time is spent in this loop."""
    moves, turns, grips = pile.moves, pile.attackers_turns, list(pile.start)
    standing = moves.standing
    tables, room = standing(grips)
    if tables is None:
        return 0, 1
    for number in range(1, pile.rounds + 1):
        for index, way in turns:
            try:
                miss, limits, steps, _ = tables[way][grips[index]]
            except KeyError:
                miss, limits, steps, _ = moves.learn(tables, way, grips, index)
            if (luck := random()) >= miss:
                step = steps[bisect(limits, luck)]
                grips[index] += step
                room -= step
                if room <= 0:
                    tables, room = standing(grips)
                    if tables is None:
                        return 0, number
        grips.sort()
        for way in moves.defenders_ways:
            index = moves.defenders_target(grips)
            miss, limits, steps, _ = tables[way].get(grips[index]) or moves.learn(tables, way, grips, index)
            if (luck := random()) >= miss:
                if moves.defender_lands(grips, index, steps[bisect(limits, luck)]):
                    return 1, number
                tables, room = standing(grips)
                assert tables is not None
    return None, pile.rounds


def rounds_allowed(pile: Dogpile) -> Work[int]:
    """Its own rounds, unless the largest pile that `how_many` may try would fight for too many attacks."""
    largest = pile.with_count(MOST_ATTACKERS)
    most = MOST_ATTACKS_IN_A_FIGHT // max(1, largest.attacks_a_round)
    if pile.rounds <= most or largest.winner_at_start is not None:
        return pile.rounds
    # A pile that is soon over costs little, however many rounds it is given.
    random = Random(_SEED).random
    for _ in range(_SAMPLE_FIGHTS):
        yield 0
        if _one_fight(largest, random)[1] <= most:
            return pile.rounds
    return most


def how_many(pile: Dogpile) -> Work[tuple[dict[int, Forecast], int | None]]:
    """The fewest attackers who win more often than not, or None; and the forecast for each number tried on the way."""
    tried = {pile.count: (yield from stage(settle(pile), 0, 0.3))}
    too_few, enough = (0, pile.count) if tried[pile.count].chance(0) >= 0.5 else (pile.count, MOST_ATTACKERS + 1)
    while enough - too_few > 1:
        count = min((too_few + enough) // 2, 2 * too_few) if enough > MOST_ATTACKERS else (too_few + enough) // 2
        start = 1 - 0.7 ** len(tried)
        hopeless = any(fewer < count and forecast.trials for fewer, forecast in tried.items())
        work = settle(pile.with_count(count), try_exactly=not hopeless)
        tried[count] = yield from stage(work, start, 1 - 0.7 * (1 - start))
        too_few, enough = (too_few, count) if tried[count].chance(0) >= 0.5 else (count, enough)
    return dict(sorted(tried.items())), enough if enough <= MOST_ATTACKERS else None
