"""Has an attack that needs a grappled foe."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

ON_HELD = Ability(
    "on-held",
    "Attacks a held foe",
    "Has an attack that needs a grappled foe.",
    rule=cite.ON_HELD,
    order=117,
    matters_to=(),
    innate=lambda creature: any(each.needs_hold and not each.key.startswith("rake") for each in creature.attacks),
)
