"""Weapon Grappler: a weapon is no hindrance in a grapple, and helps to fend off the attack that a grip provokes."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.details import OPPORTUNITY
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source, Swing
from gripbook.engine.creatures.attack import Weapon
from gripbook.engine.table import Edge


def defending(scene: Scene, swing: Swing) -> Source | None:
    parries = scene.details[OPPORTUNITY] and scene.actor.weapon is not Weapon.UNARMED
    return Source(Edge.DISADVANTAGE, "the target is a Weapon Grappler", cite.WEAPON_GRAPPLER) if parries else None


WEAPON_GRAPPLER = Ability(
    "weapon-grappler",
    "Weapon Grappler",
    "Wrestles freely while armed.",
    rule=cite.WEAPON_GRAPPLER,
    order=30,
    games=("5e", "osr"),
    feat=True,
    innate=lambda creature: creature.has_feat("Weapon Grappler"),
    matters_to=("actor", "target"),
    trains=True,
    defending=defending,
)
