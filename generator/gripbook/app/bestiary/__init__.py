"""Creatures as the tools take them."""
