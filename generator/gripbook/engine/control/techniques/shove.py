"""Shove: knock the foe prone or push it away. It needs no hold, and serves for a Pathfinder trip."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.forced_movement import contest, distances_thrown, landing
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import size_against
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique, rooted
from gripbook.engine.table import Choice, Rule, Table

MOST_SIZES_LARGER = 1


def prepare(scene: Scene) -> Rule[Outcome]:
    struggle, standing = contest(scene, dodging=True), not scene.target_standing.status.prone
    policy = "A shove knocks a standing foe prone, and pushes one that is already down."
    options = {"prone": "knock it prone", "push": "push it away"}
    choice = Choice("shove", "The shove", options, "prone" if standing else "push", policy)
    felled = Outcome(True, (scene.to_target(Kind.PRONE),))
    pushed = {
        won: Outcome(True, (scene.to_target(Kind.MOVED, far.value),), landing(scene, far.value))
        for won, far in distances_thrown(scene).items()
    }

    def rule(table: Table) -> Outcome:
        if not (won := struggle.feet(table)):
            return FAILED
        return felled if table.choose(choice) == "prone" else pushed[won]

    return rule


def needs(scene: Scene) -> str | None:
    if size_against(scene.target, scene.actor).steps_above(scene.actor.size) > MOST_SIZES_LARGER:
        return "The target is more than one size larger"
    return rooted(scene)


SHOVE = Technique(
    "shove",
    "Shove",
    "Win a contest to knock the foe prone or push it away.",
    cite.SHOVE,
    prepare,
    needs,
    resisted_by="contest",
    details=(*ATTACK_DETAILS, "hard_landing", "softened"),
    choices=("shove",),
)
