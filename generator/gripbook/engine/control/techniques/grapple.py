"""Grapple: get a grip, or improve one."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.dungeon_sprawl import SPRAWL
from gripbook.engine.control.attacks import AttackRoll, grappling_attack
from gripbook.engine.control.control_roll import ControlRoll, control_roll
from gripbook.engine.control.details import ONE_HANDED, OPPORTUNITY
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, SheetLine, Technique
from gripbook.engine.table import Rule, Table

GRIP_DETAILS = (*ATTACK_DETAILS, ONE_HANDED, OPPORTUNITY, SPRAWL)


def gripping(scene: Scene, attack: AttackRoll, control: ControlRoll) -> Rule[Outcome]:
    """The loop that every kind of grapple shares: hit, then roll control."""

    def rule(table: Table) -> Outcome:
        hit = attack.roll(table)
        return Outcome(True, scene.gains(control.roll(table, hit))) if hit else FAILED

    return rule


def prepare(scene: Scene) -> Rule[Outcome]:
    return gripping(scene, grappling_attack(scene, establishing=not scene.control), control_roll(scene))


GRAPPLE = Technique(
    "grapple",
    "Grapple",
    "Get a grip, or add to your control.",
    rule=cite.GRAPPLE,
    order=10,
    prepare=prepare,
    opens_grip=True,
    scores=True,
    details=GRIP_DETAILS,
    sheet=SheetLine("", "Attack; add control."),
)
