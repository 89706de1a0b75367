"""Swallows a grappled foe whole."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

SWALLOW = Ability(
    "swallow", "Swallow", "Swallows a grappled foe whole.", rule=cite.SWALLOW, order=111, matters_to=(), seizes=True
)
