"""Pathfinder's Defensive Combat Training, which that game's formula for a character's CMD looks for."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

DEFENSIVE_COMBAT_TRAINING = Ability(
    "defensive-combat-training",
    "Defensive Combat Training",
    "The CMD counts every level, in place of the base attack bonus.",
    rule=cite.CHARACTERS_PATHFINDER,
    order=61,
    games=("pf1",),
    innate=lambda creature: creature.classes and creature.has_feat("Defensive Combat Training"),
    matters_to=(),
    feat=True,
)
