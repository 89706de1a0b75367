"""Throws or batters a grappled foe."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

FLING = Ability(
    "fling", "Fling or slam", "Throws or batters a grappled foe.", rule=cite.HURL, order=116, matters_to=(), seizes=True
)
