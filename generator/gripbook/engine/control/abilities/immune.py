"""Immunity to the grappled condition."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

IMMUNE = Ability(
    "immune",
    "Immune to grappling",
    "Takes no control.",
    rule=cite.IMMUNITIES,
    order=170,
    matters_to=("target", "duel"),
    unholdable="Its stat block says that it can't be grappled",
)
