"""What one attack in a dogpile can do, in tables that are quick enough to read a million times.

A grip is one number: an attacker's control on the defender times `width`, plus the defender's control on it. So grips
sort weakest first, an attack adds a step to one of them, and their sum holds both totals.
"""

from bisect import insort
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.standing import total_control
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.matchup.attempts import COUNTER, LOST_ATTACK, NEVER, Attempts, Fighter, Spread, usual_split

# Large figures seldom repeat a grip, so a table that passes its size starts again.
_MOST_GRIPS = 5000
_MOST_TOTALS = 50_000

# The chance that nothing changes; the points from 0 to 1 where each result gives way to the next; each result's step;
# and each result's chance. A plain tuple unpacks faster than a named one.
Results = tuple[float, list[float], list[int], list[float]]
# For each way of attacking, the results by grip.
Tables = list[dict[int, Results]]


class PileMoves:
    """For any number of attackers. `most_held` is the most control that the defender can start with on them all."""

    def __init__(
        self, state: State, fighters: tuple[Fighter, Fighter], until: Sequence[Condition], rounds: int, most_held: int
    ) -> None:
        attacker, defender = fighters
        self._state = state
        self._policies = attacker.policy, defender.policy
        self.onward = onward = Attempts(state, attacker, defender.combatant.id)
        self.back = back = Attempts(state, defender, attacker.combatant.id)
        self.wins_at = onward.control_for(until[0]), back.control_for(until[1])
        self.width = most_held + defender.attacks * rounds * back.most + 1
        self._ways = list(dict.fromkeys([(0, way) for way in onward.turn.ways] + [(1, way) for way in back.turn.ways]))
        # Each side's attacks of one turn, as places in `Tables`.
        self.attackers_ways = [self._ways.index((0, way)) for way in onward.turn.ways]
        self.defenders_ways = [self._ways.index((1, way)) for way in back.turn.ways]
        self._adds_up = not onward.scene.instant
        self._defender_counters = defender.policy.technique(1) == COUNTER
        self._attackers_counter = attacker.policy.technique(1) == COUNTER
        self._marks = sorted({self.wins_at[0], *(onward.control_for(each) for each in Condition if each)})
        self._copies: list[Combatant] = []
        self._by_total: dict[int, tuple[Tables | None, int]] = {}
        self._by_condition: dict[tuple[Condition, int], Tables] = {}
        self._by_stance: dict[tuple[object, ...], tuple[str, Spread]] = {}
        self._by_spread: dict[tuple[int, int, int], Results] = {}

    def standing(self, grips: Sequence[int]) -> tuple[Tables | None, int]:
        """The tables that apply, or None if the attackers have won; and how far steps can go before that changes."""
        total = sum(grips) if self._adds_up else self._total(grips)
        try:
            return self._by_total[total]
        except KeyError:
            if len(self._by_total) > _MOST_TOTALS:
                self._by_total.clear()
            found = self._by_total[total] = self._standing(*divmod(total, self.width))
            return found

    def learn(self, tables: Tables, way: int, grips: Sequence[int], index: int) -> Results:
        """Fills in what the tables lack, for an attack by or on the attacker at `index`."""
        side = self._ways[way][0]
        on, off = divmod(grips[index], self.width)
        onward, back = self.onward, self.back
        key = (id(tables), way, on > 0, onward.hampered(on), back.imposed(off), off > 0, off >= back.puts_out)
        if key not in self._by_stance:
            self._by_stance[key] = self._attempt(way, grips, index)
        technique, spread = self._by_stance[key]
        # A grip that no roll can break is as good as any stronger one.
        held = (min(on, back.most) if side else min(off, onward.most)) if technique == COUNTER else 0
        if not (results := self._by_spread.get((side, id(spread), held))):
            results = self._by_spread[side, id(spread), held] = self._results(side, spread, held)
        if len(tables[way]) > _MOST_GRIPS:
            tables[way].clear()
        tables[way][grips[index]] = results
        return results

    def defenders_target(self, grips: Sequence[int]) -> int:
        """Its place in `grips`, which are sorted."""
        if self._defender_counters and grips[-1] >= self.width:
            return len(grips) - 1
        width, puts_out = self.width, self.back.puts_out
        holds = [off if (off := grip % width) < puts_out else -1 for grip in reversed(grips)]
        return len(grips) - 1 - holds.index(max(holds))

    def defender_lands(self, grips: list[int], index: int, step: int) -> bool:
        """Changes `grips`, and keeps them sorted. True if the defender has won."""
        grip = grips.pop(index) + step
        off = grip % self.width
        insort(grips, grip if off < self.back.puts_out else off)
        return self.defender_has_won(grips)

    def defender_has_won(self, grips: Sequence[int]) -> bool:
        width, needed = self.width, self.wins_at[1]
        # The attacker with the strongest grip is seldom beaten, which spares asking about the rest.
        return grips[-1] % width >= needed and min(grip % width for grip in grips) >= needed

    def _total(self, grips: Sequence[int]) -> int:
        width, mode = self.width, self._state.mode
        held = total_control(mode, [grip // width for grip in grips])
        return held * width + total_control(mode, [grip % width for grip in grips])

    def _standing(self, held: int, applied: int) -> tuple[Tables | None, int]:
        if held >= self.wins_at[0]:
            return None, 0
        condition = self.onward.imposed(held), self.back.hampered(applied)
        if condition not in self._by_condition:
            self._by_condition[condition] = [{} for _ in self._ways]
        # Unless steps only add to the control on the defender, any of them may change the standing.
        only_adds = self._adds_up and not (self._attackers_counter and applied)
        room = (next(mark for mark in self._marks if mark > held) - held) * self.width if only_adds else -NEVER
        return self._by_condition[condition], room

    def _attempt(self, way: int, grips: Sequence[int], index: int) -> tuple[str, Spread]:
        onward, back = self.onward, self.back
        (on, off), (held, applied) = divmod(grips[index], self.width), divmod(self._total(grips), self.width)
        if off >= back.puts_out:
            return COUNTER, LOST_ATTACK
        side, how = self._ways[way]
        stance = (on > 0, onward.imposed(held), onward.hampered(on), back.imposed(off), back.hampered(applied))
        technique = self._policies[side].technique(on if side else off)
        attempt = (back if side else onward).of(technique, how, stance, partial(self._whole_state, grips, index))
        return technique, attempt.points if attempt else LOST_ATTACK

    def _results(self, side: int, spread: Spread, held: int) -> Results:
        """`held` is the grip that a counter works on, and 0 for a grapple."""
        gain, loss = (self.back.lands, self.width) if side else (self.onward.lands * self.width, 1)
        broken = [usual_split(COUNTER, points, held) if held else 0 for points, _ in spread]
        steps = [(points - part) * gain - part * loss for (points, _), part in zip(spread, broken, strict=True)]
        shares = [share for _, share in spread]
        return 0.0 if steps[0] else shares[0], list(accumulate(shares[:-1])), steps, shares

    def _whole_state(self, grips: Sequence[int], index: int) -> State:
        """The attacker at `index` keeps its own id, which is the one that `Attempts` asks about."""
        attacker, defender = self._state.combatants
        self._copies += [replace(attacker, id=f"{attacker.id} {n}") for n in range(len(self._copies), len(grips))]
        before, after = self._copies[:index], self._copies[index + 1 : len(grips)]
        facts = []
        for who, grip in zip((*before, attacker, *after), grips, strict=True):
            on, off = divmod(grip, self.width)
            facts += [Fact(Kind.CONTROL, defender.id, on, who.id), Fact(Kind.CONTROL, who.id, off, defender.id)]
        crowd = replace(self._state, combatants=(attacker, defender, *before, *after))
        return crowd.after([fact for fact in facts if fact.value])
