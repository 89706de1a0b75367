"""Pathfinder's fatigue, as after a rage."""

from gripbook.engine.control.temporary import changing_scores

FATIGUED = changing_scores("fatigued", "Fatigued", 350, strength=-2, dexterity=-2)
