"""Wrestling Master: a sure first grip, larger foes cut down to size, and a reaction that blunts a counter."""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.conditions import Condition, condition_at
from gripbook.engine.control.details import Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder, Source, Swing
from gripbook.engine.control.technique import Technique
from gripbook.engine.table import Edge

# Assumed: the figure is illegible in the source.
LEAST_STRENGTH = 13
BLUNT = Detail("blunt", "The Wrestling Master reacts to blunt it", once=True, ability="wrestling-master", reacts=True)


def attacking(scene: Scene, swing: Swing) -> Source | None:
    return (
        Source(Edge.ADVANTAGE, "a Wrestling Master's first grip", cite.WRESTLING_MASTER) if swing.first_grip else None
    )


def may_blunt(scene: Scene) -> bool:
    """Whether the holder is a Wrestling Master who has the actor grappled, and can react."""
    maximum = scene.actor_standing.maximum
    grappled = maximum is None or condition_at(scene.held, maximum) >= Condition.GRAPPLED
    return scene.target.has(WRESTLING_MASTER) and grappled and not scene.target_standing.helpless


def before(scene: Scene, technique: Technique) -> Iterator[Reminder]:
    if BLUNT in technique.details and not scene.details[BLUNT] and may_blunt(scene):
        yield Reminder(
            f"{scene.target.name} may spend a reaction to blunt this counter.", cite.WRESTLING_MASTER, detail=BLUNT.key
        )


WRESTLING_MASTER = Ability(
    "wrestling-master",
    "Wrestling Master",
    f"Gives advantage on a first grip, and larger foes count as a size smaller. Needs Strength {LEAST_STRENGTH}.",
    rule=cite.WRESTLING_MASTER,
    order=40,
    games=("5e", "osr"),
    feat=True,
    innate=lambda creature: creature.has_feat("Wrestling Master"),
    trains=True,
    shrinks_foes=True,
    attacking=attacking,
    before=before,
)
