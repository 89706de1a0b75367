"""Thrash and toss: a d20 system in which size decides what a hold is worth, and a held creature can be thrown."""

RULES = "systems/toss/"
