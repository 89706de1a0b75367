"""Escape a strangle: remove its points, though none of the control."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, SheetLine, Technique
from gripbook.engine.table import Edge, Rule, Table

MARGIN_PER_POINT = 5


def _points(scene: Scene) -> int:
    return scene.state.hold(scene.target_id, scene.actor_id).strangle


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene, Source(Edge.ADVANTAGE, "a strangle is easy to spoil", cite.ESCAPE_STRANGLE))

    def rule(table: Table) -> Outcome:
        if not (removed := attack.score(table, MARGIN_PER_POINT)):
            return FAILED
        return Outcome(True, (Fact(Kind.STRANGLE, scene.actor_id, max(0, _points(scene) - removed), scene.target_id),))

    return rule


def needs(scene: Scene) -> str | None:
    return None if _points(scene) else "Only against a foe who is strangling you"


ESCAPE_STRANGLE = Technique(
    "escape-strangle",
    "Escape a strangle",
    "Get some breath back, by removing strangle points. The hold itself stays.",
    rule=cite.ESCAPE_STRANGLE,
    order=90,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: bool(_points(scene)),
    escapes=True,
    details=ATTACK_DETAILS,
    sheet=SheetLine(
        "You are being strangled", f"Attack with advantage; remove 1 point, +1 per {MARGIN_PER_POINT} over."
    ),
)
