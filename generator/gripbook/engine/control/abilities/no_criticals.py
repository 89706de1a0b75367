"""Pathfinder's immunity to critical hits, which oozes, elementals, swarms and the incorporeal have."""

import re

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.creatures.creature import Creature

_KINDS = re.compile(r"\b(?:ooze|elemental)s?\b", re.I)


def innate(creature: Creature) -> bool:
    formless = any(feature.key in ("swarm", "incorporeal") for feature in creature.features)
    return formless or bool(_KINDS.search(creature.type or ""))


NO_CRITICALS = Ability(
    "no-criticals",
    "Immune to criticals",
    "Also needs no save against a coup de grace.",
    rule=cite.PATHFINDER_CONDITIONS,
    order=140,
    games=("pf1",),
    innate=innate,
    matters_to=("target", "duel"),
    suffers_criticals=False,
)
