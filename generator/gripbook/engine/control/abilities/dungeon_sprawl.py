"""Dungeon Sprawl: a reaction either hinders a first grip, or sharpens the attack that it provokes."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.details import OPPORTUNITY, Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source, Swing
from gripbook.engine.table import Edge
from gripbook.engine.values import OneOf

_WAYS = {"hinder": "Hinders the grip", "punish": "Sharpens the opportunity attack", "both": "Both, for a reaction"}
SPRAWL = Detail("sprawl", "Dungeon Sprawl", OneOf(_WAYS), "hinder", games=("5e", "osr"), ability="dungeon-sprawl")


def attacking(scene: Scene, swing: Swing) -> Source | None:
    punishes = scene.details[OPPORTUNITY] and scene.details[SPRAWL] != "hinder"
    return Source(Edge.ADVANTAGE, "Dungeon Sprawl", cite.DUNGEON_SPRAWL) if punishes else None


def defending(scene: Scene, swing: Swing) -> Source | None:
    # The feat has no effect on a grapple that has begun, even if its owner began it.
    able = swing.first_grip and not scene.target_standing.helpless and not scene.held
    hinders = able and scene.details[SPRAWL] != "punish"
    return Source(Edge.DISADVANTAGE, "the target's Dungeon Sprawl", cite.DUNGEON_SPRAWL) if hinders else None


DUNGEON_SPRAWL = Ability(
    "dungeon-sprawl",
    "Dungeon Sprawl",
    "Hard to get a first grip on.",
    rule=cite.DUNGEON_SPRAWL,
    order=20,
    games=("5e", "osr"),
    feat=True,
    innate=lambda creature: creature.has_feat("Dungeon Sprawl"),
    matters_to=("actor", "target"),
    attacking=attacking,
    defending=defending,
)
