"""A Pathfinder feat that maintains a grapple. The grapple that it grants is a technique."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

SWIFT_GRAPPLE = Ability(
    "swift-grapple",
    "Maintains a grapple freely",
    "The feat gives a swift grapple.",
    rule=cite.PATHFINDER_FEATS,
    order=50,
    games=("pf1",),
    innate=lambda creature: creature.has_feat("Greater Grapple"),
    matters_to=("actor",),
)
