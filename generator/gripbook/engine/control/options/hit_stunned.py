"""Whether an attack on a stunned creature needs a roll."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

HIT_STUNNED = Option(
    "hit_stunned",
    "The stunned are hit automatically",
    "Attacks on a stunned creature need no roll.",
    rule=cite.RULING_STUNNED,
    order=130,
)
