"""Reel: a strand or tongue that hauls a foe in, which changes the drag."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.details import Detail

REEL_FACTOR = 2
REEL_ADVANTAGE = Detail("reel_advantage", "Reel gives advantage, not double distance", ability="reel")


REEL = Ability(
    "reel",
    "Reel",
    "Hauls a foe in twice as far.",
    rule=cite.REEL,
    order=120,
    matters_to=("actor",),
    reads=("name",),
    plays=lambda creature: "It hauls in a foe that it holds, by a contest as for a drag, and twice as far.",
)
