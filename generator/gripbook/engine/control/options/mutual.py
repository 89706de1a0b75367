"""Whether holding a foe hampers the holder too."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

MUTUAL = Option(
    "mutual",
    "Grappling is mutual",
    "The Attacking Grappler table: the control you apply gives you a condition too.",
    rule=cite.RULING_MUTUAL,
    order=20,
    usual=True,
)
