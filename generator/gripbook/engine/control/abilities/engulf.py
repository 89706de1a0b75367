"""Flows over a foe, which can't breathe."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

ENGULF = Ability(
    "engulf",
    "Engulf",
    "Flows over a foe, which can't breathe.",
    rule=cite.ENGULF,
    order=112,
    matters_to=(),
    seizes=True,
)
