"""Opportunity attacks, for old-school tables that have them."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

OSR_OPPORTUNITY = Option(
    "osr_opportunity",
    "A new grip provokes",
    "Starting a grapple gives the target an opportunity attack. Use this if your old-school game has them.",
    rule=cite.OPPORTUNITY_ATTACKS,
    order=60,
    games=("osr",),
)
