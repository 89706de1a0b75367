"""Pathfinder's Improved Grapple. A monster's block already counts its bonus, so only a character adds it."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability, Bonuses
from gripbook.engine.creatures.creature import Creature

BONUS = 2


def adds(creature: Creature) -> Bonuses:
    """A figure that the sheet gives for grapples in particular has it already."""
    if not creature.is_character:
        return Bonuses()
    return Bonuses(dc=BONUS * (creature.cmd_grapple is None), attack=BONUS * (creature.cmb_grapple is None))


IMPROVED_GRAPPLE = Ability(
    "improved-grapple",
    "Improved Grapple",
    f"Adds {BONUS} to grappling attacks and the Grapple DC, and a new grip gives the foe no free attack.",
    rule=cite.IMPROVED_GRAPPLE,
    order=49,
    games=("pf1",),
    innate=lambda creature: creature.has_feat("Improved Grapple"),
    matters_to=(),
    feat=True,
    provokes=False,
    adds=adds,
)
