"""Takedown: spend control to put a grappled foe on the ground."""

from fractions import Fraction

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import (
    ATTACK_DETAILS,
    FAILED,
    Outcome,
    SheetLine,
    Technique,
    short_of,
)
from gripbook.engine.table import Rule
from gripbook.engine.working import Figure

SHARE, SHARE_WORD = Fraction(1, 5), "a fifth"


def share_of_maximum(scene: Scene, label: str, share: Fraction, rule: str) -> Figure:
    cost = Figure.start("The target's Control Maximum", scene.maximum, cite.CONTROL_MAXIMUM).times(label, share, rule)
    return cost.at_least("A technique costs at least 1", 1, cite.RULING_MINIMUMS)


def cost(scene: Scene) -> Figure:
    return share_of_maximum(scene, SHARE_WORD.capitalize(), SHARE, cite.TAKEDOWN)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene)
    down = Outcome(True, (scene.control_becomes(scene.control - cost(scene).value), scene.to_target(Kind.PRONE)))
    return lambda table: down if attack.lands(table) else FAILED


def needs(scene: Scene) -> str | None:
    if scene.target_standing.status.prone:
        return "The target is already prone"
    return short_of(scene, Condition.GRAPPLED, "for a takedown")


TAKEDOWN = Technique(
    "takedown",
    "Takedown",
    "Spend control to force the foe prone.",
    rule=cite.TAKEDOWN,
    order=100,
    prepare=prepare,
    needs=needs,
    cost=cost,
    details=ATTACK_DETAILS,
    fells=True,
    sheet=SheetLine(Condition.GRAPPLED, f"Attack; spend {SHARE_WORD} of the foe's CM to put the foe prone."),
)
