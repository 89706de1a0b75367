"""Pathfinder's Agile Maneuvers, which that game's formulas look for."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

AGILE_MANEUVERS = Ability(
    "agile-maneuvers",
    "Agile Maneuvers",
    "Dexterity takes the place of Strength.",
    rule=cite.AGILE_MANEUVERS,
    order=60,
    games=("pf1",),
    innate=lambda creature: creature.has_feat("Agile Man(eu|oeu)v"),
    matters_to=(),
    feat=True,
)
