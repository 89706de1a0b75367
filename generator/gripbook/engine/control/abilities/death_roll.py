"""Twists a grappled foe to the ground."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

DEATH_ROLL = Ability(
    "death-roll",
    "Death roll",
    "Twists a grappled foe to the ground.",
    rule=cite.DEATH_ROLL,
    order=115,
    matters_to=(),
    seizes=True,
)
