"""Whoever holds it, or is held by it, takes damage."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

CONTACT = Ability(
    "contact",
    "Hurts to touch",
    "Whoever holds it, or is held by it, takes damage.",
    rule=cite.CONTACT,
    order=119,
    matters_to=(),
)
