"""Pathfinder's bull's strength spell."""

from gripbook.engine.control.temporary import changing_scores

BULLS_STRENGTH = changing_scores("bulls-strength", "Bull's strength", 330, strength=4)
