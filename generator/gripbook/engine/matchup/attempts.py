"""The odds of one grapple, grab or counter, asked of the rules once for each pair of conditions and remembered."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition, holder_condition
from gripbook.engine.control.details import Details, Hit
from gripbook.engine.control.option import Options
from gripbook.engine.control.saves import fails_save, saving_throw
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind, State
from gripbook.engine.control.technique import find, find_for
from gripbook.engine.control.techniques import attack
from gripbook.engine.control.techniques.counter import counter_attack, split
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.matchup.grabs import Plain, Turn, Way, dice_of, grabbing, turn_of
from gripbook.engine.odds import odds
from gripbook.engine.play import Chosen, play
from gripbook.engine.table import Check, Rule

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
    """One that `grabs` gains control by the grabbing attacks on its sheet, where it has any."""

    combatant: Combatant
    policy: Policy = Policy.PRESS
    attacks: int = 1
    grabs: bool = False

    def turn(self, scene: Scene) -> Turn:
        return turn_of(scene, self.attacks) if self.grabs else Turn((Plain.GRAPPLE,) * self.attacks)

    @property
    def most_rolled(self) -> int:
        """By the dice alone, since asking the rules about enormous ones is itself slow."""
        ways: list[Way] = [Plain.GRAPPLE, *(grabbing(self.combatant.creature) if self.grabs else ())]
        return max(dice_of(way, self.combatant).maximum for way in ways)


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

    def __init__(self, state: State, fighter: Fighter, target: str) -> None:
        self.scene = scene = Scene(state, fighter.combatant.id, target)
        self.turn = fighter.turn(scene)
        self.lands = scene.target.takes_control
        self.puts_out = self.control_for(Condition.INCAPACITATED)
        self.imposed = cache(scene.condition_at)
        self.hampered = cache(self._hampered)
        self._spread = cache(self._points)
        self._known: dict[tuple[str, Way, Hashable], Attempt | None] = {}
        self._rolls = _rolls_between(_as_rollers(scene))

    def control_for(self, condition: Condition) -> int:
        """`NEVER` if no control would bring the target to it."""
        return self.scene.control_for(condition) if condition <= self.scene.target.worst else NEVER

    def control(self, technique: str, way: Way) -> dict[Hit, Spread]:
        state, named = self.scene.state, _named(technique, way)
        return _control(state.game, state.options, self.scene.actor.dice, named)

    @cached_property
    def most(self) -> int:
        controls = [self.control(GRAPPLE, way) for way in {Plain.GRAPPLE, *self.turn.ways}]
        return max(points for control in controls for spread in control.values() for points, _ in spread)

    def of(self, technique: str, way: Way, stance: Hashable, state: Callable[[], State]) -> Attempt | None:
        """None if the rules bar it. `stance` must settle both sides' conditions, and who has a hold on whom."""
        key = (technique, way, stance)
        if key not in self._known:
            roll = self._roll(technique, way, stance, state)
            self._known[key] = roll and roll._replace(points=self._spread(technique, way, *roll[:3]))
        return self._known[key]

    def _roll(self, technique: str, way: Way, stance: Hashable, state: Callable[[], State]) -> Attempt | None:
        if technique == GRAPPLE and way is Plain.NOTHING:
            return None
        # A named attack depends on more of both sheets than the pairs that share their rolls have in common.
        if _named(technique, way):
            return attack_roll(technique, replace(self.scene, state=state()), way)
        if (technique, stance) not in self._rolls:
            self._rolls[technique, stance] = attack_roll(technique, replace(self.scene, state=state()))
        return self._rolls[technique, stance]

    def _hampered(self, applied: int) -> int:
        """Equal for amounts of its own control that do the same to the actor."""
        if self.scene.instant:
            return applied
        return holder_condition(applied, self.scene.actor.cm or 0) if self.scene.state.options.mutual else 0

    def _points(self, technique: str, way: Way, miss: float, hit: float, critical: float) -> Spread:
        chances, control = {0: miss}, self.control(technique, way)
        for band, share in ((Hit.HIT, hit), (Hit.CRITICAL, critical)):
            for points, chance in control[band]:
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


def _named(technique: str, way: Way) -> Attack | None:
    """A counter is the same whichever attack is spent on it."""
    return way if technique == GRAPPLE and isinstance(way, Attack) else None


def first_roll(key: str, scene: Scene, way: Way) -> tuple[Check, Rule[Hit]]:
    """The d20 that decides an attempt, which may be the foe's save, and the rule that reads it."""
    if not (named := _named(key, way)):
        roll = counter_attack(scene) if key == COUNTER else grappling_attack(scene, establishing=not scene.control)
    elif (save := named.save) and attack.is_save(named):
        return saving_throw(scene, save), lambda table: Hit(fails_save(scene, save, table))
    else:
        roll = attack.attack_roll(named, scene)
    return roll.check, roll.roll


def attack_roll(key: str, scene: Scene, way: Way = Plain.GRAPPLE) -> Attempt | None:
    """An attempt with no `points` yet, or None if the rules bar it."""
    named = _named(key, way)
    technique = find_for(scene, f"{attack.ATTACK.key}:{named.key}") if named else find(key, scene.state.mode)
    if technique.locked(scene):
        return None
    landed = odds(first_roll(key, scene, way)[1])
    miss, hit, critical = (landed.weights.get(band, 0) / landed.total for band in Hit)
    splits = key == COUNTER and scene.target.takes_control
    if splits and scene.instant:
        events = play(technique.prepare(replace(scene, details=Details(verdict=Hit.HIT)))).events
        splits = any(isinstance(event, Chosen) for event in events)
    return Attempt(miss, hit, critical, (), splits)


@lru_cache(maxsize=128)
def _control(game: Game, options: Options, dice: Dice, named: Attack | None) -> dict[Hit, Spread]:
    """What a hit and a critical score."""
    state = State(game, options, (Combatant("holder", "", 0, dice=dice), Combatant("held", "", 0)))

    def spread(hit: Hit) -> Spread:
        scene = Scene(state, "holder", "held", Details(verdict=hit))
        outcomes = odds(attack.prepare(named, scene)) if named else find(GRAPPLE, state.mode).odds(scene)
        gains = outcomes.map(lambda outcome: sum(fact.value for fact in outcome.facts if fact.kind is Kind.CONTROL))
        return tuple((points, weight / gains.total) for points, weight in gains.weights.items())

    return {hit: spread(hit) for hit in (Hit.HIT, Hit.CRITICAL)}
