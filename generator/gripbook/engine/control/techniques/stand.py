"""Stand up from prone."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.effects import Speed
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import Action, Outcome, Technique
from gripbook.engine.table import Rule


def prepare(scene: Scene) -> Rule[Outcome]:
    return lambda table: Outcome(True, (Fact(Kind.PRONE, scene.actor_id, 0),))


def suits(scene: Scene) -> bool:
    return scene.actor_standing.status.prone


def needs(scene: Scene) -> str | None:
    if not suits(scene):
        return "Only while prone"
    held_down = scene.actor_standing.restraints[0]
    return f"Cannot move while {held_down.name}" if held_down.move is Speed.NONE else None


STAND = Technique(
    "stand",
    "Stand up",
    "Stop being prone.",
    rule=cite.PRONE,
    order=250,
    prepare=prepare,
    needs=needs,
    suits=suits,
    action=Action.MOVE,
    targeted=False,
    instant=True,
)
