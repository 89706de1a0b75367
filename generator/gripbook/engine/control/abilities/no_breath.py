"""No breath or blood: the undead, constructs, oozes, elementals and plants can't be strangled."""

import re

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Technique
from gripbook.engine.creatures.creature import Creature

_KINDS = re.compile(r"\b(?:undead|construct|ooze|elemental|plant)s?\b", re.I)
# An old-school block gives no type, so its name must serve.
_NAMES = re.compile(
    r"\b(?:skeleton|zombie|ghoul|ghast|wight|wraith|spectre|specter|mummy|vampire|lich|ghost|golem|statue|elemental"
    r"|ooze|jelly|pudding|slime|mou?ld|gelatinous|treant|shrieker|invisible stalker)s?\b",
    re.I,
)


def innate(creature: Creature) -> bool:
    return bool(_KINDS.search(creature.type or "") or (creature.hit_dice and _NAMES.search(creature.name)))


def protects(scene: Scene, technique: Technique) -> str | None:
    return "The target has no breath or blood to stop" if technique.key == "strangle" else None


NO_BREATH = Ability(
    "no-breath",
    "No breath or blood",
    "Cannot be strangled.",
    rule=cite.IMMUNITIES,
    order=130,
    innate=innate,
    matters_to=("target", "duel"),
    formerly="bloodless",
    protects=protects,
)
