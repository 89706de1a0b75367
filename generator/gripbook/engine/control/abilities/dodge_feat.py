"""Pathfinder's Dodge, which that game's formula for a character's CMD looks for."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

DODGE_FEAT = Ability(
    "dodge-feat",
    "Dodge",
    "Adds 1 to the CMD.",
    rule=cite.CHARACTERS_PATHFINDER,
    order=62,
    games=("pf1",),
    innate=lambda creature: creature.classes and creature.has_feat("Dodge$"),
    matters_to=(),
    feat=True,
)
