"""Whether the strangle is in play."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Technique


def bars(scene: Scene, technique: Technique) -> str | None:
    return "This table does not allow strangling" if technique.key == "strangle" else None


STRANGLING = Option(
    "strangling",
    "Allow strangling",
    "Strangling can fell a giant in a few turns, so some tables ban it.",
    rule=cite.STRANGLE,
    order=140,
    usual=True,
    bars=bars,
)
