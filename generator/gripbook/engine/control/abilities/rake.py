"""Rake: extra attacks on a foe that the creature has grappled."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.on_held import is_rake, offers
from gripbook.engine.control.ability import Ability
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.creature import Creature


def _rakes(creature: Creature) -> list[Attack]:
    return list(filter(is_rake, creature.named_attacks))


RAKE = Ability(
    "rake",
    "Rake",
    "Has extra attacks for a grappled foe.",
    rule=cite.RAKE,
    order=114,
    matters_to=(),
    innate=_rakes,
    listed=False,
    holding=lambda scene: offers(scene, _rakes(scene.actor.creature)),
)
