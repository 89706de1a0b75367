"""Grapple with a weapon made for it, or with teeth and claws: its damage dice are rolled as control."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.dual_weapon import DUAL_WEAPON
from gripbook.engine.control.abilities.grappling_weapon import GRAPPLING_WEAPON
from gripbook.engine.control.abilities.natural import NATURAL
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Outcome, Technique
from gripbook.engine.control.techniques.grapple import GRIP_DETAILS, gripping
from gripbook.engine.table import Rule


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene, establishing=not scene.control)
    return gripping(scene, attack, control_roll(scene, scene.actor.hold_damage))


def suits(scene: Scene) -> bool:
    actor = scene.actor
    return not needs(scene) and actor.hold_damage != actor.dice and not actor.creature.named_attacks


def needs(scene: Scene) -> str | None:
    actor = scene.actor
    if not any(map(actor.has, (GRAPPLING_WEAPON, DUAL_WEAPON, NATURAL))):
        return "Needs a weapon or natural attack that can grapple"
    return None if actor.hold_damage else "Needs the weapon's damage dice"


WEAPON_GRAPPLE = Technique(
    "weapon-grapple",
    "Grapple with a weapon",
    "Roll the weapon's damage as control, and deal none.",
    rule=cite.GRAPPLING_WEAPONS,
    order=20,
    prepare=prepare,
    needs=needs,
    suits=suits,
    opens_grip=True,
    scores=True,
    details=GRIP_DETAILS,
)
