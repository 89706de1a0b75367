"""The takedown and the strangle, which a duel leaves out: how soon a side can try one, and its chance then."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.prospects import prospect
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Technique, offered
from gripbook.engine.matchup.attempts import Policy
from gripbook.engine.matchup.duel import Duel

KEYS = ("takedown", "strangle")


class Finisher(NamedTuple):
    """It unlocks at `control`, where the foe is in `condition`. `chance` is of one try from there, when not held."""

    technique: Technique
    control: int
    condition: Condition
    chance: Fraction


def finishers(duel: Duel, index: int) -> list[Finisher]:
    """Those that this side could ever try, each at the least hold that allows it, or its starting hold if greater."""
    side = duel.sides[index]
    start = side.attempts.scene
    holds = [max(duel.holds[index], start.control_for(condition)) for condition in Condition if condition]
    scenes = [replace(start, state=side.state(control, 0)) for control in holds if control < side.attempts.puts_out]
    return [found for key in KEYS if (found := _first_legal(key, scenes))]


def _first_legal(key: str, scenes: list[Scene]) -> Finisher | None:
    for scene in scenes:
        for technique in offered(scene):
            if technique.key == key and not technique.locked(scene):
                chance = prospect(scene, technique).chance
                return Finisher(technique, scene.control, scene.condition_at(scene.control), chance)
    return None


def race_for(duel: Duel, index: int, finisher: Finisher) -> Duel:
    """The duel that ends when this side, pressing, has the hold for it. A `best` foe is taken to escape."""
    own, foe = duel.fighters[index], duel.fighters[1 - index]
    own = own._replace(policy=Policy.PRESS)
    foe = foe._replace(policy=Policy.ESCAPE) if foe.policy is Policy.BEST else foe
    if index:
        return replace(duel, fighters=(foe, own), until=(duel.until[0], finisher.condition))
    return replace(duel, fighters=(own, foe), until=(finisher.condition, duel.until[1]))
