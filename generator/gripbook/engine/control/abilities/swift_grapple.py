"""Pathfinder's Greater Grapple, or any feat that maintains a grapple. The grapple that it grants is a technique."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.improved_grapple import BONUS, IMPROVED_GRAPPLE
from gripbook.engine.control.ability import Ability, Bonuses
from gripbook.engine.creatures.creature import Creature


def adds(creature: Creature) -> Bonuses:
    """A sheet from format 1 has no class and no Improved Grapple, and its CMB counts this feat already."""
    from_sheet = creature.classes or creature.has(IMPROVED_GRAPPLE.key)
    return Bonuses(attack=BONUS * bool(from_sheet and creature.is_character and creature.cmb_grapple is None))


SWIFT_GRAPPLE = Ability(
    "swift-grapple",
    "Greater Grapple",
    f"One more grapple each turn, as a swift action. A character adds another {BONUS} to grappling attacks.",
    rule=cite.IMPROVED_GRAPPLE,
    order=50,
    games=("pf1",),
    innate=lambda creature: creature.has_feat("Greater Grapple"),
    matters_to=("actor",),
    feat=True,
    adds=adds,
)
