"""A swarm: many small creatures that act as one."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

SWARM = Ability(
    "swarm",
    "Swarm",
    "Has no one body to hold.",
    rule=cite.IMMUNITIES,
    order=150,
    matters_to=("target", "duel"),
    unholdable="A swarm has no one body to hold, so it can't be grappled",
)
