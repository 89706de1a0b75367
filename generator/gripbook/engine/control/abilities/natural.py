"""Natural attacks: any bite, claw or tentacle can hold, whether or not its block says that it grabs."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

NATURAL = Ability(
    "natural",
    "Natural grappler",
    "Grabbing with teeth, claws or tentacles gives the foe no free attack.",
    rule=cite.NATURAL_ATTACKS,
    order=80,
    innate=lambda creature: any(attack.is_natural for attack in creature.attacks),
    matters_to=("actor",),
    provokes=False,
)
