"""Freedom of movement, as a creature's own gift: the spell's dice come off every hold on it."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import Action, Outcome, Technique
from gripbook.engine.dice import Dice
from gripbook.engine.table import Roll, Rule


def prepare(scene: Scene) -> Rule[Outcome]:
    holds, roll = scene.state.holds_on(scene.actor_id), Roll("Control removed", dice(scene) or Dice())

    def loosened(removed: int) -> tuple[Fact, ...]:
        return tuple(Fact(Kind.CONTROL, hold.victim, max(0, hold.control - removed), hold.holder) for hold in holds)

    return lambda table: Outcome(True, table.read(roll, lambda total: loosened(max(0, total))))


def dice(scene: Scene) -> Dice | None:
    return scene.actor.creature.dice_of("slippery")


def needs(scene: Scene) -> str | None:
    if not dice(scene):
        return "Needs freedom of movement"
    return None if scene.actor_standing.held else "Only while held"


SLIP_FREE = Technique(
    "slip-free",
    "Slip free",
    "Freedom of movement takes its dice off every hold on you.",
    rule=cite.SLIPPERY,
    order=9,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: bool(dice(scene)),
    action=Action.MOVE,
    escapes=True,
    targeted=False,
    instant=True,
    own=True,
)
