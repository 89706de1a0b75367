"""The Grappler feat. Its bonus grapple is a technique."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.details import OPPORTUNITY
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source, Swing
from gripbook.engine.table import Edge


def attacking(scene: Scene, swing: Swing) -> Source | None:
    helps = scene.control and not swing.extra and not scene.details[OPPORTUNITY]
    return Source(Edge.ADVANTAGE, "the Grappler feat", cite.GRAPPLER) if helps else None


GRAPPLER = Ability(
    "grappler",
    "Grappler",
    "Gives advantage against a foe that you hold, and a bonus grapple.",
    rule=cite.GRAPPLER,
    order=10,
    games=("5e", "osr"),
    feat=True,
    innate=lambda creature: creature.has_feat("Grappler"),
    matters_to=("actor", "duel"),
    trains=True,
    attacking=attacking,
)
