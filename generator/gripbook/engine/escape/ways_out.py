"""Every way out that the rules give the actor, who is held by the target, and whether wrestling is one of them."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from gripbook.engine.control.attacks import striking_attack
from gripbook.engine.control.casting import SPELL_LEVELS, Casting, casting_in
from gripbook.engine.control.effects import Actions
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.control.techniques.counter import COUNTER
from gripbook.engine.control.techniques.grapple import GRAPPLE
from gripbook.engine.control.techniques.strike import weapon_dice
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.limits import MOST_ATTACKS
from gripbook.engine.dice import Dice
from gripbook.engine.odds import Odds, odds
from gripbook.engine.table import Check

# Wrestling is hopeless if it would take longer than this with no foe adding to its hold,
_MOST_TURNS = 5
# or more than this against foes who add at least twice what is broken.
_MOST_TURNS_IF_OUTPACED = 2
# But it never is while one lucky turn has this chance of breaking it all.
_FAIR_CHANCE = Fraction(1, 10)


class Struggle(NamedTuple):
    """The average control that the actor `breaks` in a turn of counters, and that its known holders add in theirs.

    If the holder's Grapple DC is unknown it is `at_best`, as if every counter hit.
    """

    held: int
    breaks: Fraction
    adds: Fraction
    at_best: bool
    chance_this_turn: Fraction

    @property
    def outpaced(self) -> bool:
        return self.adds >= 2 * self.breaks

    @property
    def hopeless(self) -> bool:
        slow = self.held > self.breaks * (_MOST_TURNS_IF_OUTPACED if self.outpaced else _MOST_TURNS)
        return slow and self.chance_this_turn < _FAIR_CHANCE


class Blow(NamedTuple):
    """`chance` needs the holder's Armour Class."""

    name: str
    check: Check
    damage: Dice
    chance: Fraction | None


class Spell(NamedTuple):
    """`level` is None if it makes no difference. `chance` is None if it rests on a figure that nobody gave."""

    level: int | None
    casting: Casting
    chance: Fraction | None


def struggle(scene: Scene) -> Struggle | None:
    """None under Instant Conditions, where every hit is one step."""
    if scene.instant or not scene.held:
        return None
    state, actor, at_best = scene.state, scene.actor, "dc" in scene.target.assumed
    held, counters = scene.actor_standing.held, min(max(1, actor.attacks_per_round), MOST_ATTACKS)
    if COUNTER.locked(scene):
        one = Odds({0: 1}, 1)
    elif at_best:
        one = Odds(actor.dice.weights(), sum(actor.dice.weights().values())).map(lambda points: max(0, points))
    else:
        one = COUNTER.odds(scene).map(lambda end: _could_break(scene, state.after(end.facts)))
    turn = {0: Fraction(1)}
    for _ in range(counters):
        turn = _summed(turn, one.chances(), held)
    holders = (Scene(state, hold.holder, actor.id) for hold in state.holds_on(actor.id))
    adds = sum(map(_added_in_a_turn, holders), Fraction(0))
    return Struggle(held, one.mean(int) * counters, adds, at_best, turn.get(held, Fraction(0)))


def blow(scene: Scene) -> Blow | None:
    """Its best attack on the holder, if it may attack and the holder is a creature."""
    if scene.target.is_spell or any(each.actions is not Actions.ANY for each in scene.actor_standing.restraints):
        return None
    blows = []
    weapons: list[Attack | None] = [each for each in scene.actor.creature.named_attacks if each.damage]
    for named in weapons or [None]:
        roll = striking_attack(scene, named)
        likely, damage = odds(roll.lands).chance(), (named and named.damage) or weapon_dice(scene)
        name = named.name if named else "A weapon" if scene.actor.written.attacks else "Bare hands"
        blows.append(
            (likely * damage.mean, Blow(name, roll.check, damage, None if scene.target.ac is None else likely))
        )
    return max(blows, key=lambda each: each[0])[1]


def spells(scene: Scene, *, gestures: bool = True) -> list[Spell]:
    """One for each level of spell, or a single one if every level is alike."""
    state, bonus = scene.state, scene.actor.creature.concentration
    holders = [state[hold.holder] for hold in state.holds_on(scene.actor_id)] or [scene.target]
    cmb = max(holder.attack for holder in holders)

    def cast(level: int, cmb: int) -> Casting:
        return casting_in(scene, level, gestures=gestures, cmb=cmb)

    unknown = any("attack" in holder.assumed for holder in holders) and cast(1, cmb) != cast(1, cmb + 1)
    alike = cast(1, cmb) == cast(2, cmb)
    found = []
    for level in SPELL_LEVELS[:1] if alike else SPELL_LEVELS:
        attempt = cast(level, cmb)
        known = not attempt.check or not (unknown or bonus is None)
        found.append(Spell(None if alike else level, attempt, odds(attempt.succeeds).chance() if known else None))
    return found


def _could_break(scene: Scene, after: State) -> int:
    """What a counter put on the holder could as well have gone to the other grips."""
    held, left = scene.actor_standing.held, sum(hold.control for hold in after.holds_on(scene.actor_id))
    return min(held, held - left + after.hold(scene.actor_id, scene.target_id).control - scene.control)


def _summed(first: Mapping[int, Fraction], second: Mapping[int, Fraction], most: int) -> dict[int, Fraction]:
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for (so_far, chance), (more, other) in product(first.items(), second.items()):
        totals[min(most, so_far + more)] += chance * other
    return totals


def _added_in_a_turn(scene: Scene) -> Fraction:
    """By plain grapples, one for each attack that can grab."""
    holder = scene.actor
    if {"attack", "dice"} & set(holder.assumed) or holder.is_spell or GRAPPLE.locked(scene):
        return Fraction(0)
    grabs = sum(each.count for each in holder.creature.attacks if each.grabs and not each.needs_hold)
    gained = GRAPPLE.odds(scene).mean(lambda end: scene.state.after(end.facts).hold(holder.id, scene.target_id).control)
    return max(Fraction(0), gained - scene.control) * min(grabs or holder.attacks_per_round, holder.attacks_per_round)
