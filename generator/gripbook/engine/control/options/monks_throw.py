"""Who may make a stunning throw."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.monk import MONK
from gripbook.engine.control.option import Option
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Technique


def bars(scene: Scene, technique: Technique) -> str | None:
    barred = technique.key == "stunning-throw" and not scene.actor.has(MONK)
    return "At this table, only for monks and those with a feat for it" if barred else None


MONKS_THROW = Option(
    "monks_throw",
    "Only monks make stunning throws",
    "Anyone else needs a feat for it.",
    rule=cite.STUNNING_THROW,
    order=150,
    bars=bars,
)
