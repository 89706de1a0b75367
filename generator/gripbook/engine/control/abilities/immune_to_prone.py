"""Immunity to the prone condition, as for an ooze or anything that hovers."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Technique


def protects(scene: Scene, technique: Technique) -> str | None:
    return "The target can't be knocked prone" if technique.fells else None


IMMUNE_TO_PRONE = Ability(
    "immune-to-prone",
    "Immune to being prone",
    "Cannot be taken down.",
    rule=cite.IMMUNITIES,
    order=190,
    matters_to=("target", "duel"),
    protects=protects,
)
