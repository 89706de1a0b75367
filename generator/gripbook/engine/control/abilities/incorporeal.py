"""An incorporeal creature, such as a ghost."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

INCORPOREAL = Ability(
    "incorporeal",
    "Incorporeal",
    "Hands pass through it.",
    rule=cite.IMMUNITIES,
    order=160,
    matters_to=("target", "duel"),
    unholdable="It is incorporeal, so ordinary hands can't hold it",
)
