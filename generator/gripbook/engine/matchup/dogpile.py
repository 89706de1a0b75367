"""Several identical attackers on one defender, exactly while the states are few, and by simulation otherwise.

Attackers act first, weakest grip first. The defender counters the strongest grip on it, or else grapples the attacker
that it holds best. An attacker that is incapacitated loses its grip, and stays held.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Options
from gripbook.engine.control.standing import total_control
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import COUNTER, LOST_ATTACK, Attempts, Fighter, Spread, usual_split
from gripbook.engine.matchup.forecast import Forecast
from gripbook.engine.matchup.grabs import Turn, Way
from gripbook.engine.matchup.work import Work, stage

MOST_ATTACKERS = 30
MOST_EXACT_STEPS = 20_000
TRIALS = 2000
_FEWEST_TRIALS = 200
_MOST_SIMULATED_ATTACKS = 400_000
_SEED = 20
_DEFENDER = -1

# Each attacker's control on the defender, and the defender's on it.
Grips = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Dogpile:
    """Both policies are fixed ones. `holds` is how each attacker starts, as in `Grips`; `until` is as for a duel."""

    game: Game
    options: Options
    attacker: Fighter
    count: int
    defender: Fighter
    rounds: int
    holds: tuple[int, int] = (0, 0)
    until: tuple[Condition, Condition] = (Condition.INCAPACITATED, Condition.INCAPACITATED)

    @property
    def start(self) -> Grips:
        return (self.holds,) * self.count

    @cached_property
    def turns(self) -> list[int]:
        """Who makes each attack of one round."""
        attackers = [index for index in range(self.count) for _ in range(self.attacker.attacks)]
        return attackers + [_DEFENDER] * self.defender.attacks

    @property
    def own_turns(self) -> tuple[Turn, Turn]:
        """An attacker's and the defender's."""
        return self._onward.turn, self._back.turn

    @cached_property
    def _ways(self) -> tuple[Way, ...]:
        return self._onward.turn.ways * self.count + self._back.turn.ways

    @cached_property
    def _state(self) -> State:
        return State(self.game, self.options, (self.attacker.combatant, self.defender.combatant))

    @cached_property
    def _mode(self) -> Mode:
        return self._state.mode

    @cached_property
    def _onward(self) -> Attempts:
        return Attempts(self._state, self.attacker, self.defender.combatant.id)

    @cached_property
    def _back(self) -> Attempts:
        return Attempts(self._state, self.defender, self.attacker.combatant.id)

    @cached_property
    def wins_at(self) -> tuple[int, int]:
        """The control that the attackers need between them, and that the defender needs on each."""
        return self._onward.control_for(self.until[0]), self._back.control_for(self.until[1])

    @cached_property
    def _attacks(self) -> dict[tuple[bool, int, tuple[int, int], tuple[int, int]], tuple[str, Spread]]:
        return {}

    def totals(self, grips: Grips) -> tuple[int, int]:
        """All the control on the defender, and all that it applies."""
        ons, offs = zip(*grips, strict=False)
        return total_control(self._mode, ons), total_control(self._mode, offs)

    def winner(self, grips: Grips) -> int | None:
        if total_control(self._mode, [on for on, _ in grips]) >= self.wins_at[0]:
            return 0
        return 1 if all(off >= self.wins_at[1] for _, off in grips) else None

    def attack(self, grips: Grips, totals: tuple[int, int], turn: int) -> tuple[int, tuple[str, Spread]]:
        """For one of `turns`: the attacker concerned; and the technique used, with the points that it may score."""
        mover, way = self.turns[turn], self._ways[turn]
        index = self._defenders_target(grips) if mover == _DEFENDER else mover
        key = (mover == _DEFENDER, id(way), grips[index], totals)
        if not (found := self._attacks.get(key)):
            state = partial(self._whole_state, grips, index)
            found = self._attack(mover == _DEFENDER, way, *grips[index], *totals, state)
            self._attacks[key] = found
        return index, found

    def _attack(
        self, defending: bool, way: Way, on: int, off: int, held: int, applied: int, state: Callable[[], State]
    ) -> tuple[str, Spread]:
        onward, back = self._onward, self._back
        if off >= back.puts_out:
            return COUNTER, LOST_ATTACK
        stance = (on > 0, onward.imposed(held), onward.hampered(on), back.imposed(off), back.hampered(applied))
        fighter, attempts, grip = (self.defender, back, on) if defending else (self.attacker, onward, off)
        technique = fighter.policy.technique(grip)
        attempt = attempts.of(technique, way, stance, state)
        return technique, attempt.points if attempt else LOST_ATTACK

    def landed(self, grips: Grips, mover: int, index: int, technique: str, points: int) -> Grips | int:
        """The grips afterwards, or the side that has won."""
        on, off = grips[index]
        broken = usual_split(technique, points, on if mover == _DEFENDER else off)
        gained = (points - broken) * (self._back if mover == _DEFENDER else self._onward).lands
        on, off = (on - broken, off + gained) if mover == _DEFENDER else (on + gained, off - broken)
        grips = (*grips[:index], (on if off < self._back.puts_out else 0, off), *grips[index + 1 :])
        winner = self.winner(grips)
        return grips if winner is None else winner

    def _defenders_target(self, grips: Grips) -> int:
        standing = [(grip, index) for index, grip in enumerate(grips) if grip[1] < self._back.puts_out]
        (strongest, _), index = max(standing)
        if self.defender.policy.technique(strongest) == COUNTER:
            return index
        return max((off, on, index) for (on, off), index in standing)[2]

    def _whole_state(self, grips: Grips, index: int) -> State:
        """The attacker at `index` keeps its own id, which is the one that `Attempts` asks about."""
        state, attacker, defender = self._state, self.attacker.combatant, self.defender.combatant.id
        for other, (on, off) in enumerate(grips):
            who = attacker.id if other == index else f"{attacker.id} {other}"
            state = state.with_combatant(replace(attacker, id=who))
            state = state.after([Fact(Kind.CONTROL, defender, on, who), Fact(Kind.CONTROL, who, off, defender)])
        return state


def settle(pile: Dogpile, *, try_exactly: bool = True) -> Work[Forecast]:
    if (winner := pile.winner(pile.start)) is not None:
        return Forecast.foregone(winner, pile.rounds)
    exact = (yield from stage(exactly(pile), 0, 0.2)) if try_exactly else None
    return exact or (yield from stage(simulate(pile), 0.2, 1))


def exactly(pile: Dogpile, most_steps: int = MOST_EXACT_STEPS) -> Work[Forecast | None]:
    """None as soon as it proves to have too many states."""
    chances = {pile.start: 1.0}
    won = [0.0, 0.0]
    by_round = []
    steps = 0
    for _ in range(pile.rounds):
        for turn, mover in enumerate(pile.turns):
            after: dict[Grips, float] = defaultdict(float)
            for grips, chance in chances.items():
                for result, share in _results(pile, grips, turn, mover):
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


def _results(pile: Dogpile, grips: Grips, turn: int, mover: int) -> Iterator[tuple[Grips | int, float]]:
    index, (technique, spread) = pile.attack(grips, pile.totals(grips), turn)
    # Those who have finished their turn are interchangeable, so sorting them merges states.
    finished = pile.count if mover == _DEFENDER else (turn + 1) // pile.attacker.attacks
    for points, share in spread:
        result = pile.landed(grips, mover, index, technique, points)
        yield (result if isinstance(result, int) else (*sorted(result[:finished]), *result[finished:])), share


def simulate(pile: Dogpile, trials: int | None = None) -> Work[Forecast]:
    """Seeded, so the same pile always gives the same answer. A very long one gets fewer trials and a wider margin."""
    trials = trials or max(_FEWEST_TRIALS, min(TRIALS, _MOST_SIMULATED_ATTACKS // (len(pile.turns) * pile.rounds)))
    random = Random(_SEED)
    ends: list[tuple[int, int]] = []
    for trial in range(trials):
        if end := (yield from _one_fight(pile, random, trial / trials)):
            ends.append(end)
    first, second = (
        tuple(sum(side == winner and ended <= last for winner, ended in ends) / trials for last in range(pile.rounds))
        for side in (0, 1)
    )
    return Forecast((first, second), trials)


def _one_fight(pile: Dogpile, random: Random, progress: float) -> Work[tuple[int, int] | None]:
    """Who wins, and in which round, counting from 0."""
    grips, totals = pile.start, pile.totals(pile.start)
    for number in range(pile.rounds):
        yield progress
        grips = tuple(sorted(grips))
        for turn, mover in enumerate(pile.turns):
            index, (technique, spread) = pile.attack(grips, totals, turn)
            if points := _draw(spread, random.random()):
                result = pile.landed(grips, mover, index, technique, points)
                if isinstance(result, int):
                    return result, number
                grips, totals = result, pile.totals(result)
    return None


def _draw(spread: Spread, luck: float) -> int:
    for points, share in spread:
        luck -= share
        if luck < 0:
            return points
    return spread[-1][0]


def how_many(pile: Dogpile) -> Work[tuple[dict[int, Forecast], int | None]]:
    """The fewest attackers who win more often than not, or None; and the forecast for each number tried on the way."""
    tried = {pile.count: (yield from stage(settle(pile), 0, 0.3))}
    too_few, enough = (0, pile.count) if tried[pile.count].chance(0) >= 0.5 else (pile.count, MOST_ATTACKERS + 1)
    while enough - too_few > 1:
        count = min((too_few + enough) // 2, 2 * too_few) if enough > MOST_ATTACKERS else (too_few + enough) // 2
        start = 1 - 0.7 ** len(tried)
        hopeless = any(fewer < count and forecast.trials for fewer, forecast in tried.items())
        work = settle(replace(pile, count=count), try_exactly=not hopeless)
        tried[count] = yield from stage(work, start, 1 - 0.7 * (1 - start))
        too_few, enough = (too_few, count) if tried[count].chance(0) >= 0.5 else (count, enough)
    return dict(sorted(tried.items())), enough if enough <= MOST_ATTACKERS else None
