"""A spell, net or rope: it only takes hold or lets go, and can only be escaped."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Technique


def bars(scene: Scene, technique: Technique) -> str | None:
    return None if technique.is_free else "A spell only takes hold or lets go"


def protects(scene: Scene, technique: Technique) -> str | None:
    return None if technique.escapes or technique.loosens else "A spell can only be escaped"


SPELL = Ability(
    "spell",
    "A spell",
    "Takes hold with no attack roll. Breaking free is rolled against its save DC.",
    rule=cite.SPELL_ESCAPE,
    order=200,
    matters_to=("target",),
    bars=bars,
    protects=protects,
)
