"""Two combatants, and every pair of holds that they could have on each other."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.option import Options
from gripbook.engine.control.state import Fact, Kind, State, Status
from gripbook.engine.control.techniques.attack import is_save
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import COUNTER, GRAPPLE, NEVER, Attempt, Attempts, Fighter, Policy, first_roll
from gripbook.engine.matchup.grabs import Plain, Way
from gripbook.engine.odds import odds
from gripbook.engine.table import Check

MOST_ROUNDS = 30
MOST_CONTROL_ROLLED = 200
# Holds, times the results of a roll, times the attacks in the whole duel.
MOST_STEPS = 40_000_000
_STEPS_TO_PLAN = 4
# A plan visits and stores every pair of holds, however small the dice are.
_FEWEST_RESULTS_PLANNED = 16


@dataclass(frozen=True)
class Duel:
    """The first fighter acts first. `holds` is the control that each has on the other, and `until` ends the duel."""

    game: Game
    options: Options
    fighters: tuple[Fighter, Fighter]
    rounds: int
    holds: tuple[int, int] = (0, 0)
    statuses: tuple[Status, ...] = ()
    until: tuple[Condition, Condition] = (Condition.INCAPACITATED, Condition.INCAPACITATED)

    @cached_property
    def state(self) -> State:
        """Without the holds."""
        first, second = self.fighters
        return State(self.game, self.options, (first.combatant, second.combatant), statuses=self.statuses)

    @cached_property
    def sides(self) -> "tuple[Corner, Corner]":
        """Each as it makes the first attack of its turn."""
        first, second = self.fighters
        onward = Attempts(self.state, first, second.combatant.id)
        back = Attempts(self.state, second, first.combatant.id)
        return Corner(self, 0, onward, back), Corner(self, 1, back, onward)

    @cached_property
    def turns(self) -> list["Corner"]:
        """Who makes each attack of one round, and in what way."""
        turns = []
        for side, foe in (self.sides, self.sides[::-1]):
            ways = side.attempts.turn.ways
            corners = {way: Corner(self, side.index, side.attempts, foe.attempts, way) for way in set(ways)}
            turns += [corners[way] for way in ways]
        return turns

    @property
    def winners(self) -> list[int]:
        """The sides whose starting hold is already enough."""
        return [side.index for side in self.sides if self.holds[side.index] >= side.wins_at]

    @property
    def has_best(self) -> bool:
        return any(fighter.policy is Policy.BEST for fighter in self.fighters)

    @property
    def steps(self) -> int:
        """How much work solving it would be, to set against `MOST_STEPS`."""
        first, second = self.sides
        fewest = _FEWEST_RESULTS_PLANNED if self.has_best else 2
        a_round = sum(fighter.attacks * max(fewest, 2 * fighter.most_rolled) for fighter in self.fighters)
        return first.wins_at * second.wins_at * a_round * self.rounds * (_STEPS_TO_PLAN if self.has_best else 1)


class Opening(NamedTuple):
    check: Check
    chance: Fraction
    by_save: bool  # the check is the foe's, and `chance` is that it fails


class Corner:
    """One fighter's view: `mine` is its control on the foe, and `theirs` the foe's on it. It wins at `wins_at`."""

    def __init__(self, duel: Duel, index: int, own: Attempts, foes: Attempts, way: Way | None = None) -> None:
        self.index = index
        self.way = way or next(iter(own.turn.ways), Plain.GRAPPLE)
        self.fighter = duel.fighters[index]
        self.attempts = own
        self.wins_at = own.control_for(duel.until[index])
        # Against a foe that it can't beat, no hold need be followed beyond the greatest that it could get.
        if not own.lands:
            self.wins_at = min(self.wins_at, duel.holds[index] + 1)
        elif self.wins_at == NEVER:
            self.wins_at = duel.holds[index] + own.most * self.fighter.attacks * duel.rounds + 1
        self._foes = foes
        self._rows: dict[tuple[str, int, int], list[Attempt | None]] = {}

    def row(self, technique: str, theirs: int) -> list[Attempt | None]:
        """The attempt from each `mine`."""
        key = (technique, self._foes.imposed(theirs), self._foes.hampered(theirs))
        if key not in self._rows:
            self._rows[key] = [self.attempt(technique, mine, theirs) for mine in range(self.wins_at)]
        return self._rows[key]

    def attempt(self, technique: str, mine: int, theirs: int) -> Attempt | None:
        own, foes = self.attempts, self._foes
        stance = (own.imposed(mine), own.hampered(mine), foes.imposed(theirs), foes.hampered(theirs))
        return own.of(technique, self.way, stance, lambda: self.state(mine, theirs))

    def opening(self, mine: int, theirs: int) -> Opening | None:
        """Its attack roll from these holds, to show the working. None if it loses the attack."""
        scene = replace(self.attempts.scene, state=self.state(mine, theirs))
        technique = COUNTER if theirs and self.fighter.policy is not Policy.PRESS else GRAPPLE
        if not self.attempt(technique, mine, theirs):
            return None
        check, rule = first_roll(technique, scene, self.way)
        by_save = technique == GRAPPLE and isinstance(self.way, Attack) and is_save(self.way)
        return Opening(check, odds(rule).chance(bool), by_save)

    def state(self, mine: int, theirs: int) -> State:
        scene = self.attempts.scene
        actor, target = scene.actor_id, scene.target_id
        return scene.state.after([Fact(Kind.CONTROL, target, mine, actor), Fact(Kind.CONTROL, actor, theirs, target)])
