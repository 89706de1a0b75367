"""Grapple with a weapon made for it, or with teeth and claws: its damage dice are rolled as control."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import GRIP_DETAILS, Outcome, Technique
from gripbook.engine.control.techniques.grapple import gripping
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.table import Rule


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene, establishing=not scene.control)
    return gripping(scene, attack, control_roll(scene, scene.actor.damage))


def needs(scene: Scene) -> str | None:
    actor = scene.actor
    if actor.traits.isdisjoint((Trait.GRAPPLING_WEAPON, Trait.DUAL_WEAPON, Trait.NATURAL)):
        return "Needs a weapon or natural attack that can grapple"
    return None if actor.damage else "Needs the weapon's damage dice"


WEAPON_GRAPPLE = Technique(
    "weapon-grapple",
    "Grapple with a weapon",
    "Roll the weapon's damage as control, and deal none.",
    cite.GRAPPLING_WEAPONS,
    prepare,
    needs,
    suits=lambda scene: not needs(scene) and scene.actor.damage != scene.actor.dice,
    opens_grip=True,
    scores=True,
    details=GRIP_DETAILS,
)
