"""Inflict pain: a joint lock that costs a restrained foe its next turn, unless it saves."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.saves import resisting
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, SheetLine, Technique, short_of
from gripbook.engine.table import Rule
from gripbook.engine.working import Figure

BASE_DC = 8


def save_dc(scene: Scene) -> Figure:
    dc = Figure.start("Base", BASE_DC, cite.INFLICT_PAIN)
    return dc.plus("The grappler's attack bonus", scene.actor.attack, cite.RULING_INFLICT_PAIN)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene)
    save = resisting(scene, save_dc(scene))
    stunned = Outcome(True, (scene.stuns(1),))
    return lambda table: stunned if attack.lands(table) and not table.passes(save) else FAILED


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.RESTRAINED, "to inflict pain")


INFLICT_PAIN = Technique(
    "inflict-pain",
    "Inflict pain",
    "Put on a joint lock. The foe must save, or lose the next turn.",
    rule=cite.INFLICT_PAIN,
    order=120,
    prepare=prepare,
    needs=needs,
    resisted_by="save",
    details=ATTACK_DETAILS,
    sheet=SheetLine(Condition.RESTRAINED, f"Attack; the foe saves against {BASE_DC} + your bonus, or loses a turn."),
)
