"""What the four systems read from a creature in the same way. Each one's own `of` makes its figures from these."""

from dataclasses import replace

from gripbook.engine.characters.weapons import UNARMED_STRIKE
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import as_played, combatant_of

_AVERAGE = 10


def score(creature: Creature, key: str) -> int:
    """For "str" or "dex". One that the sheet doesn't give is average."""
    given = creature.score(key)
    return _AVERAGE if given is None else given


def ready_to_strike(creature: Creature) -> Creature:
    """A written sheet as it plays. A character who lists no weapon has its bare hands."""
    unarmed = creature.classes and not creature.attacks
    return as_played(replace(creature, attacks=(Attack(UNARMED_STRIKE),)) if unarmed else creature)


def melee_bonus(creature: Creature) -> int | None:
    """That of its hardest-hitting attack. Where a sheet has no ability modifiers, one bonus serves for every attack."""
    hardest = as_played(creature).hardest_attack
    if hardest and hardest.bonus is not None:
        return hardest.bonus
    grappling = combatant_of(creature).working.attack
    return grappling.value if grappling and not creature.game.modifiers_by_score else None
