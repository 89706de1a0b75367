"""Spit out: a monster that is hurt enough from inside must save, or bring up all that it has swallowed."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.consequences import comes_out
from gripbook.engine.control.saves import own_save
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import FAILED, Action, Outcome, Technique
from gripbook.engine.table import Rule, Table
from gripbook.engine.working import Figure


def prepare(scene: Scene) -> Rule[Outcome]:
    dc, verdict = scene.actor.creature.feature("swallow").dc, scene.details.verdict
    save = own_save(scene, Figure.start("To keep them down", dc or 0, cite.SWALLOW))
    inside = scene.state.swallowed_by(scene.actor_id)
    out = Outcome(True, tuple(fact for status in inside for fact in comes_out(scene.state, status.who)))
    return lambda table: out if not dc or (not table.passes(save) if verdict is None else verdict) else FAILED


def aftermath(scene: Scene, outcome: Outcome, table: Table) -> tuple[Fact, ...]:
    inside = [] if outcome.success else scene.state.swallowed_by(scene.actor_id)
    return tuple(Fact(Kind.CUT, status.who, 0) for status in inside if status.cut)


def suits(scene: Scene) -> bool:
    return scene.has_swallowed and bool(scene.actor.creature.feature("swallow").threshold)


def needs(scene: Scene) -> str | None:
    if not suits(scene):
        return "Only for a creature that can be made to bring up what it has swallowed"
    most = max(status.cut for status in scene.state.swallowed_by(scene.actor_id))
    lacking = (scene.actor.creature.feature("swallow").threshold or 0) - most
    return f"{lacking} more damage from inside, in one turn" if lacking > 0 else None


SPIT_OUT = Technique(
    "spit-out",
    "Save, or spit out",
    "A monster that is hurt from inside must save or bring up all that it has swallowed.",
    rule=cite.SWALLOW,
    order=9,
    prepare=prepare,
    needs=needs,
    suits=suits,
    aftermath=aftermath,
    action=Action.FREE,
    always_able=True,
    by_save=True,
    grapples=False,
    inside=True,
    instant=True,
    own=True,
)
