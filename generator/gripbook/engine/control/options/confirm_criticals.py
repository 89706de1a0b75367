"""Pathfinder's second roll to confirm a critical."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

CONFIRM_CRITICALS = Option(
    "confirm_criticals",
    "Confirm criticals",
    "A natural 20 doubles control only if a second attack roll hits.",
    rule=cite.RULING_CRITICALS,
    order=40,
    games=("pf1",),
)
