"""Whether holding a foe hampers the holder too."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

MUTUAL = Option(
    "mutual",
    "Grappling is mutual",
    "Holding on takes effort, so the more control you have on others, the more you are hampered yourself.",
    rule=cite.RULING_MUTUAL,
    order=20,
    usual=True,
)
