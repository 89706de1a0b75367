"""Pathfinder's cat's grace spell."""

from gripbook.engine.control.temporary import changing_scores

CATS_GRACE = changing_scores("cats-grace", "Cat's grace", 340, dexterity=4)
