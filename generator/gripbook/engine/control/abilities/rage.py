"""A barbarian's rage. In 5e it adds to damage, and so to control. In Pathfinder it raises the scores themselves."""

from gripbook.engine.characters import at_level
from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability, Bonuses
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.rescoring import altered
from gripbook.engine.table import Edge

# By barbarian level: 5e's damage, and what Pathfinder adds to Strength and Constitution.
_DAMAGE = {0: 2, 9: 3, 16: 4}
_SCORES = {0: 4, 11: 6, 20: 8}
_RECKLESS = -2
_RAGERS = ("barbarian", "bloodrager", "skald")


def rewrites(creature: Creature) -> Creature:
    if creature.system != "pf1":
        return creature
    more = at_level(_SCORES, sum(map(creature.levels_in, _RAGERS[:2])), 0)
    return altered(creature, strength=more, constitution=more)


def adds(creature: Creature) -> Bonuses:
    if creature.system == "pf1":
        return Bonuses(dc=_RECKLESS, ac=_RECKLESS)
    return Bonuses(damage=at_level(_DAMAGE, creature.levels_in("barbarian"), 0), contests=Edge.ADVANTAGE)


RAGE = Ability(
    "rage",
    "Rage",
    "Stronger holds, for as long as the rage lasts.",
    rule=cite.RAGE,
    order=300,
    games=("5e", "pf1"),
    matters_to=(),
    listed=False,
    temporary=lambda creature: (
        not creature.classes or any(each.name in _RAGERS or each.die for each in creature.classes)
    ),
    rewrites=rewrites,
    adds=adds,
)
