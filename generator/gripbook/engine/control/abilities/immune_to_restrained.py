"""Immunity to the restrained condition, in a creature that can still be grappled."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.conditions import Condition

IMMUNE_TO_RESTRAINED = Ability(
    "immune-to-restrained",
    "Immune to being restrained",
    "Gets no worse than grappled.",
    rule=cite.IMMUNITIES,
    order=180,
    matters_to=("target", "duel"),
    worst=Condition.GRAPPLED,
)
