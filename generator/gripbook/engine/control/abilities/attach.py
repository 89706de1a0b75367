"""Hangs on, and hurts its victim every turn."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

ATTACH = Ability(
    "attach",
    "Attach",
    "Hangs on, and hurts its victim every turn.",
    rule=cite.ATTACH,
    order=113,
    matters_to=(),
    seizes=True,
)
