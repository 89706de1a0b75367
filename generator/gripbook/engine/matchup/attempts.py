"""The odds of one grapple or counter, asked of the rules once for each pair of conditions and then remembered."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from gripbook.engine.control.attacks import AttackRoll, grappling_attack
from gripbook.engine.control.conditions import Condition, holder_condition
from gripbook.engine.control.details import Details, Hit
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind, State
from gripbook.engine.control.technique import find
from gripbook.engine.control.techniques.counter import counter_attack, split
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.odds import odds
from gripbook.engine.play import Chosen, play

GRAPPLE, COUNTER = "grapple", "counter"

# Each amount of control, with its chance.
Spread = tuple[tuple[int, float], ...]
LOST_ATTACK: Spread = ((0, 1.0),)
NEVER = 10**9


class Policy(StrEnum):
    PRESS = "press"
    ESCAPE = "escape"
    BEST = "best"

    def technique(self, held: int) -> str:
        """What a fixed policy tries. If the rules bar it, the attack is lost."""
        return COUNTER if self is Policy.ESCAPE and held else GRAPPLE


class Fighter(NamedTuple):
    combatant: Combatant
    policy: Policy = Policy.PRESS
    attacks: int = 1


class Attempt(NamedTuple):
    """`points` counts a miss as 0. `splits` says that a counter may put its points where it likes."""

    miss: float
    hit: float
    critical: float
    points: Spread
    splits: bool


@lru_cache(maxsize=4096)
def usual_split(technique: str, points: int, held: int) -> int:
    """How many of the points go to breaking the grip, unless told otherwise."""
    return int(split(points, held).default) if technique == COUNTER else 0


class Attempts:
    """All that one combatant can try on another. `state` has both, and no holds."""

    def __init__(self, state: State, actor: str, target: str) -> None:
        self.scene = scene = Scene(state, actor, target)
        self.lands = scene.target.takes_control
        self.puts_out = self.control_for(Condition.INCAPACITATED)
        self.imposed = cache(scene.condition_at)
        self.hampered = cache(self._hampered)
        self._spread = cache(self._points)
        self._known: dict[tuple[str, Hashable], Attempt | None] = {}
        self._rolls = _rolls_between(_as_rollers(scene))

    def control_for(self, condition: Condition) -> int:
        """`NEVER` if no control would bring the target to it."""
        return self.scene.control_for(condition) if condition <= self.scene.target.worst else NEVER

    @cached_property
    def control(self) -> dict[Hit, Spread]:
        state = self.scene.state
        return _control(state.game, state.options, self.scene.actor.dice)

    @cached_property
    def most(self) -> int:
        return max(points for spread in self.control.values() for points, _ in spread)

    def of(self, technique: str, stance: Hashable, state: Callable[[], State]) -> Attempt | None:
        """None if the rules bar it. `stance` must settle both sides' conditions, and who has a hold on whom."""
        key = (technique, stance)
        if key not in self._known:
            if key not in self._rolls:
                self._rolls[key] = attack_roll(technique, replace(self.scene, state=state()))
            roll = self._rolls[key]
            self._known[key] = roll and roll._replace(points=self._spread(roll.miss, roll.hit, roll.critical))
        return self._known[key]

    def _hampered(self, applied: int) -> int:
        """Equal for amounts of its own control that do the same to the actor."""
        if self.scene.instant:
            return applied
        return holder_condition(applied, self.scene.actor.cm or 0) if self.scene.state.options.mutual else 0

    def _points(self, miss: float, hit: float, critical: float) -> Spread:
        chances = {0: miss}
        for band, share in ((Hit.HIT, hit), (Hit.CRITICAL, critical)):
            for points, chance in self.control[band]:
                chances[points] = chances.get(points, 0) + share * chance
        return tuple((points, chance) for points, chance in chances.items() if chance)


def _as_rollers(scene: Scene) -> State:
    """Once conditions are settled, an attack roll depends on few figures, so many pairs can share their odds."""
    if any(rule.is_house_rule for rule in (*scene.actor_rules, *scene.target_rules)):
        return scene.state
    actor, target = scene.actor, scene.target
    roller = Combatant(actor.id, "", attack=actor.attack, abilities=actor.abilities, weapon=actor.weapon)
    defender = Combatant(
        target.id, "", target.dc, abilities=target.abilities, held_dc=target.held_dc, dex_bonus=target.dex_bonus
    )
    return replace(scene.state, combatants=(roller, defender))


@lru_cache(maxsize=512)
def _rolls_between(pair: State) -> dict[tuple[str, Hashable], Attempt | None]:
    """The attack rolls worked out so far for this pair, by technique and stance."""
    return {}


def attack_for(key: str, scene: Scene) -> AttackRoll:
    return counter_attack(scene) if key == COUNTER else grappling_attack(scene, establishing=not scene.control)


def attack_roll(key: str, scene: Scene) -> Attempt | None:
    """An attempt with no `points` yet, or None if the rules bar it."""
    technique = find(key, scene.state.mode)
    if technique.locked(scene):
        return None
    landed = odds(attack_for(key, scene).roll)
    miss, hit, critical = (landed.weights.get(band, 0) / landed.total for band in Hit)
    splits = key == COUNTER and scene.target.takes_control
    if splits and scene.instant:
        events = play(technique.prepare(replace(scene, details=Details(verdict=Hit.HIT)))).events
        splits = any(isinstance(event, Chosen) for event in events)
    return Attempt(miss, hit, critical, (), splits)


@lru_cache(maxsize=128)
def _control(game: Game, options: Options, dice: Dice) -> dict[Hit, Spread]:
    """What a hit and a critical score."""
    state = State(game, options, (Combatant("holder", "", 0, dice=dice), Combatant("held", "", 0)))

    def spread(hit: Hit) -> Spread:
        outcomes = find(GRAPPLE, state.mode).odds(Scene(state, "holder", "held", Details(verdict=hit)))
        gains = outcomes.map(lambda outcome: sum(fact.value for fact in outcome.facts if fact.kind is Kind.CONTROL))
        return tuple((points, weight / gains.total) for points, weight in gains.weights.items())

    return {hit: spread(hit) for hit in (Hit.HIT, Hit.CRITICAL)}
