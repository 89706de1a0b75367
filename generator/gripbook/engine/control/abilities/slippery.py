"""Slippery, Amorphous and freedom of movement. With that spell's dice it has the technique `slip-free` too."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source, Swing
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.table import Edge


def attacking(scene: Scene, swing: Swing) -> Source | None:
    return Source(Edge.ADVANTAGE, "being slippery", cite.SLIPPERY) if swing.counter else None


def plays(creature: Creature) -> str:
    dice = creature.dice_of("slippery")
    return "It is slippery, so its rolls to break free have advantage." + (
        f" It can also take {dice} off every hold on it, as it moves." if dice else ""
    )


SLIPPERY = Ability(
    "slippery",
    "Slippery",
    "Has advantage on rolls to break free.",
    rule=cite.SLIPPERY,
    order=120,
    matters_to=("actor", "duel"),
    reads=("dice",),
    attacking=attacking,
    plays=plays,
)
