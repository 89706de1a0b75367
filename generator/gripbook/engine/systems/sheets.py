"""What the four systems read from a creature in the same way. Each one's own `of` makes its figures from these."""

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of

_AVERAGE = 10


def score(creature: Creature, key: str) -> int:
    """For "str" or "dex". One that the sheet doesn't give is average."""
    given = creature.score(key)
    return _AVERAGE if given is None else given


def melee_bonus(creature: Creature) -> int | None:
    """That of its hardest-hitting attack. Where a sheet has no ability modifiers, one bonus serves for every attack."""
    hardest = creature.hardest_attack
    if hardest and hardest.bonus is not None:
        return hardest.bonus
    grappling = combatant_of(creature).working.attack
    return grappling.value if grappling and not creature.game.modifiers_by_score else None
