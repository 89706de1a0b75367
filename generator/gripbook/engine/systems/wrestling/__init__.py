"""The wrestling flowchart: a Pathfinder house system in which a bout moves along arrows between seven stages."""

RULES = "systems/wrestling/"
