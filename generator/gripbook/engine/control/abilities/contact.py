"""Heated Body, Barbed Hide, Corrosive Form: it hurts whoever holds it, or is held by it."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.grips import harm
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.feature import WHEN


def plays(creature: Creature) -> str:
    feature = creature.feature("contact")
    hurt = harm(feature) if feature.dice else "takes the damage that the stat block gives"
    return f"{WHEN[feature.when or 'own-turn']}, whoever holds it or is held by it {hurt}."


CONTACT = Ability(
    "contact",
    "Hurts to touch",
    "Whoever holds it, or is held by it, takes damage.",
    rule=cite.CONTACT,
    order=119,
    matters_to=(),
    reads=("name", "dice", "damage_type", "when"),
    afflicts=lambda scene: bool(scene.control or scene.held),
    plays=plays,
)
