"""Has extra attacks for a grappled foe."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

RAKE = Ability(
    "rake",
    "Rake",
    "Has extra attacks for a grappled foe.",
    rule=cite.RAKE,
    order=114,
    matters_to=(),
    innate=lambda creature: any(each.needs_hold and each.key.startswith("rake") for each in creature.attacks),
)
