"""Whether an item's size matters when wrestling for it."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

ITEM_PENALTIES = Option(
    "item_penalties",
    "Small items are harder to take",
    "Taking an item from a foe has a penalty for its size, if you say what size it is.",
    rule=cite.TAKE_ITEM,
    order=160,
    usual=True,
)
