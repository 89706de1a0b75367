"""A weapon that wounds and holds in one blow."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

DUAL_WEAPON = Ability(
    "dual-weapon",
    "Weapon strikes and holds",
    "Such as bolas or a bite. One roll is both damage and control.",
    rule=cite.DUAL_WEAPONS,
    order=100,
    matters_to=("actor",),
    arms_hold=True,
)
