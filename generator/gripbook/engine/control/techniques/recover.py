"""Recover from a stun early, as the 5e list allows at the start of each turn."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.effect_lists import STUN_RECOVERY_DC
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.saves import own_save
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import FAILED, Action, Outcome, Technique
from gripbook.engine.table import Rule
from gripbook.engine.working import Figure


def prepare(scene: Scene) -> Rule[Outcome]:
    save = own_save(scene, Figure.start("To recover", STUN_RECOVERY_DC, cite.STUNNED))
    recovered, verdict = Outcome(True, (Fact(Kind.STUNNED, scene.actor_id, 0),)), scene.details.verdict
    return lambda table: recovered if (table.passes(save) if verdict is None else verdict) else FAILED


def suits(scene: Scene) -> bool:
    return bool(scene.actor_standing.status.stunned) and scene.state.mode is Mode.FIFTH


def needs(scene: Scene) -> str | None:
    return None if suits(scene) else "Only while stunned, under the 5e list"


RECOVER = Technique(
    "recover",
    "Recover from a stun",
    "A save at the start of your turn ends the stun.",
    rule=cite.STUNNED,
    order=260,
    prepare=prepare,
    needs=needs,
    suits=suits,
    action=Action.FREE,
    always_able=True,
    targeted=False,
)
