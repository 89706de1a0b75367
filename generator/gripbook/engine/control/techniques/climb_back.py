"""Pathfinder's counter from inside: it takes one who is swallowed back to the mouth, still grappled."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.grips import middle_of
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique
from gripbook.engine.table import Rule


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene, counter=True)
    held = middle_of(Condition.GRAPPLED, Scene(scene.state, scene.target_id, scene.actor_id))
    back = Outcome(True, (Fact(Kind.SWALLOWED, scene.actor_id, 0, scene.target_id), scene.held_becomes(held)))
    return lambda table: back if attack.lands(table) else FAILED


def suits(scene: Scene) -> bool:
    return scene.is_swallowed and scene.target.creature.game.wrestles_inside


CLIMB_BACK = Technique(
    "climb-back",
    "Counter from inside",
    "Wrestle back up to its mouth, where it has you grappled.",
    rule=cite.SWALLOW,
    order=8,
    prepare=prepare,
    needs=lambda scene: None if suits(scene) else "Only in PF1, against the creature that has swallowed you",
    suits=suits,
    escapes=True,
    inside=True,
    instant=True,
    details=ATTACK_DETAILS,
)
