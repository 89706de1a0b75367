"""Advantage to counter."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

SLIPPERY = Ability(
    "slippery",
    "Slippery",
    "Advantage to counter.",
    rule=cite.SLIPPERY,
    order=120,
    matters_to=(),
)
