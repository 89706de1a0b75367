"""A weapon that is made for grappling."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

GRAPPLING_WEAPON = Ability(
    "grappling-weapon",
    "Weapon can grapple",
    "Such as a whip. It scores control in place of damage.",
    rule=cite.GRAPPLING_WEAPONS,
    order=90,
    matters_to=("actor",),
    arms_hold=True,
)
