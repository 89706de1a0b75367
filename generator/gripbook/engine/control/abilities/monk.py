"""A monk's training, for the table that keeps the stunning throw for monks."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

MONK = Ability(
    "monk",
    "Monk",
    "A monk's training, or a feat that gives the stunning throw.",
    rule=cite.STUNNING_THROW,
    order=70,
    innate=lambda creature: creature.levels_in("monk"),
    matters_to=("actor",),
    feat=True,
)
