"""Gaining a level."""

from dataclasses import replace

from gripbook.engine.characters import hit_points_gained
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.rescoring import rescored
from gripbook.engine.errors import InputError


def levelled_up(creature: Creature, name: str) -> Creature:
    """With one more level in the class of that `name`, and its average hit points if the sheet gives any."""
    was = next((each for each in creature.classes if each.name == name), None)
    if was is None:
        raise InputError(f"{creature.name} has no such class. Choose one under Edit.")
    if creature.level >= creature.game.highest_level:
        raise InputError(f"A character stops at level {creature.game.highest_level}.")
    classes = tuple(replace(each, level=each.level + 1) if each is was else each for each in creature.classes)
    hp = creature.hp and limits.HIT_POINTS.clamped(creature.hp + hit_points_gained(creature, was))
    after = replace(creature, classes=classes, hp=hp)
    if creature.bab is not None:
        # One that is typed in, as for a prestige class, gains as much as the class's own would.
        old, new = (each.game.completed(replace(each, bab=None)).bab or 0 for each in (creature, after))
        after = replace(after, bab=limits.BASE_ATTACK.clamped(creature.bab + new - old))
    return rescored(creature, after)
