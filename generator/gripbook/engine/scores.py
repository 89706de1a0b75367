"""Ability scores in the d20 games."""


def modifier(score: int) -> int:
    """The 5e and Pathfinder modifier. Old-school tables differ, so those bonuses are typed in."""
    return (score - 10) // 2
