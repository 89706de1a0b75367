"""Criticals, for old-school tables that want them."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

OSR_CRITICALS = Option(
    "osr_criticals",
    "A natural 20 adds 1",
    "It adds 1 to control, to damage and to the length of a stun.",
    rule=cite.RULING_CRITICALS,
    order=50,
    games=("osr",),
)
