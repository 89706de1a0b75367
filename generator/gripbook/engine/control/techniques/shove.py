"""Shove: push the foe away, or down onto the ground. It needs no hold, and serves for a Pathfinder trip."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.immune_to_prone import IMMUNE_TO_PRONE
from gripbook.engine.control.details import Detail
from gripbook.engine.control.forced_movement import HARD_LANDING, SOFTENED, contest, distances_thrown, landing
from gripbook.engine.control.reach import parted
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import size_against
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, SheetLine, Technique, rooted
from gripbook.engine.table import Choice, Rule, Table
from gripbook.engine.values import OneOf

MOST_SIZES_LARGER = 1
_WAYS = {"prone": "knock prone", "push": "push away"}
SHOVE_HOW = Detail("shove", "The shove", OneOf(_WAYS), None)


def _pushed(scene: Scene, feet: int) -> Outcome:
    facts = (*parted(scene, feet, letting_go=False), scene.to_target(Kind.MOVED, feet))
    return Outcome(True, facts, landing(scene, feet))


def prepare(scene: Scene) -> Rule[Outcome]:
    struggle, can_fall = contest(scene, dodging=True), not scene.target.has(IMMUNE_TO_PRONE)
    usual = "prone" if can_fall and not scene.target_standing.status.prone else "push"
    policy = "A shove knocks a standing foe prone, and pushes one who is already down."
    choice = Choice(SHOVE_HOW.key, SHOVE_HOW.label, _WAYS if can_fall else {"push": _WAYS["push"]}, usual, policy)
    felled = Outcome(True, (scene.to_target(Kind.PRONE),))
    pushed = {won: _pushed(scene, far.value) for won, far in distances_thrown(scene).items()}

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
    "Win a contest to push the foe away, or down onto the ground.",
    rule=cite.SHOVE,
    order=230,
    prepare=prepare,
    needs=needs,
    resisted_by="contest",
    details=(*ATTACK_DETAILS, HARD_LANDING, SOFTENED),
    choices=(SHOVE_HOW,),
    grapples=False,
    instant=True,
    sheet=SheetLine("At most a size larger", "Contest; the foe falls prone, or is pushed back."),
)
