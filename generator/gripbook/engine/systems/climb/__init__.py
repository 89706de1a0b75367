"""Climbing giants: a monster is a map of zones to climb, stab and be thrown from.

Strength and Dexterity are modifiers throughout.
"""

RULES = "systems/climb/#"
