"""A spell takes hold: its dice are control, with no attack roll."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Action, Outcome, Technique
from gripbook.engine.table import Rule


def prepare(scene: Scene) -> Rule[Outcome]:
    control = control_roll(scene)
    return lambda table: Outcome(True, scene.gains(control.roll(table)))


def suits(scene: Scene) -> bool:
    return scene.actor.is_spell


def needs(scene: Scene) -> str | None:
    return None if suits(scene) else "Only for a spell"


TAKE_HOLD = Technique(
    "take-hold",
    "Take hold",
    "Roll the spell's dice as control on a foe who fails the save.",
    rule=cite.SPELL_BY_DICE,
    order=50,
    prepare=prepare,
    needs=needs,
    suits=suits,
    action=Action.FREE,
    scores=True,
)
