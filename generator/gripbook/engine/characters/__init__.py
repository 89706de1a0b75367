"""What a character's classes and levels give, game by game. Each module fills in only what a sheet leaves blank."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.levels import ClassLevels

Gain = TypeVar("Gain")

# For a class that nobody knows, and whose hit die wasn't given.
USUAL_DIE = 8


def at_level(gains: Mapping[int, Gain], level: int, otherwise: Gain) -> Gain:
    """`gains` has each value by the level that it starts at, lowest first."""
    return next((gain for start, gain in reversed(list(gains.items())) if level >= start), otherwise)


def die_of(creature: Creature, levels: ClassLevels) -> int:
    return levels.die or creature.game.hit_dice().get(levels.name, USUAL_DIE)


def main_class(creature: Creature) -> ClassLevels:
    """The one with most levels, and then the one with the larger hit die. Its die is the one rolled for control."""
    return max(creature.classes, key=lambda each: (each.level, die_of(creature, each)))


def with_blanks_filled(creature: Creature, **given: object) -> Creature:
    given["hit_die"] = die_of(creature, main_class(creature))
    blanks = {name: value for name, value in given.items() if getattr(creature, name) is None}
    return replace(creature, **blanks)  # type: ignore[arg-type]


def hit_points_gained(creature: Creature, levels: ClassLevels) -> int:
    """For one more level in that class: the average of its die, rounded up, and the Constitution bonus."""
    bonus = (
        creature.modifier("con") if creature.game.modifiers_by_score else creature.game.completed(creature).con_bonus
    )
    return max(1, die_of(creature, levels) // 2 + 1 + (bonus or 0))
