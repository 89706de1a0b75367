"""Enhanced Dexterity: an old-school character reads its Dexterity bonus from the Strength table."""

from dataclasses import replace

from gripbook.engine.control import citations as cite
from gripbook.engine.control.grapple_dc import enhanced_dexterity
from gripbook.engine.control.option import Option
from gripbook.engine.creatures.creature import Creature


def rewrites(creature: Creature) -> Creature:
    if creature.dexterity is None:
        return creature
    return replace(creature, dex_bonus=enhanced_dexterity(creature.dexterity, creature.dex_bonus or 0))


ENHANCED_DEX = Option(
    "enhanced_dex",
    "Enhanced Dexterity",
    "High Dexterity raises the Grapple DC as much as the same Strength would for a fighter.",
    rule=cite.ENHANCED_DEXTERITY,
    order=70,
    games=("osr",),
    rewrites=rewrites,
)
