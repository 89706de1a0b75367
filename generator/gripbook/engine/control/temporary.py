"""Makes the abilities that are spells and conditions which change a creature's scores or size for a while."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability, Bonuses
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.rescoring import altered
from gripbook.engine.notation import signed

# Pathfinder's spells of size trade this much Dexterity for Strength, or the other way.
_TRADED = 2


def changing_scores(key: str, name: str, order: int, **by: int) -> Ability:
    """For Pathfinder."""
    return Ability(
        key,
        name,
        ", ".join(f"{score.capitalize()} {signed(amount)}" for score, amount in by.items()) + ".",
        rule=cite.SCORE_CHANGES,
        order=order,
        games=("pf1",),
        matters_to=(),
        listed=False,
        temporary=lambda creature: True,
        rewrites=lambda creature: altered(creature, **by),
    )


def changing_size(name: str, summary: str, sizes: int, in_fifth: Bonuses) -> Ability:
    def rewrites(creature: Creature) -> Creature:
        traded = _TRADED * sizes * (creature.system == "pf1")
        return altered(creature, strength=traded, dexterity=-traded, sizes=sizes)

    return Ability(
        name.lower(),
        name,
        summary,
        rule=cite.ENLARGE,
        order=320 - sizes,
        matters_to=(),
        listed=False,
        temporary=lambda creature: True,
        rewrites=rewrites,
        adds=lambda creature: in_fifth if creature.system == "5e" else Bonuses(),
    )
