"""A weapon that wounds and holds in one blow."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

DUAL_WEAPON = Ability(
    "dual-weapon",
    "Weapon strikes and holds",
    "Like bolas, a bite or Grab: one roll for both.",
    rule=cite.DUAL_WEAPONS,
    order=100,
    matters_to=("actor",),
    arms_hold=True,
)
