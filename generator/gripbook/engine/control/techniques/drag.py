"""Drag: move the foe along with you, and keep the hold."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.reel import REEL, REEL_ADVANTAGE, REEL_FACTOR
from gripbook.engine.control.attacks import grappling_bonus
from gripbook.engine.control.details import MOST_FEET, Detail
from gripbook.engine.control.effects import Speed
from gripbook.engine.control.forced_movement import HARD_LANDING, SOFTENED, contest
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, SheetLine, Technique
from gripbook.engine.control.techniques import fling
from gripbook.engine.table import Choice, Edge, Rule, Table
from gripbook.engine.values import OneOf, Whole

MOVEMENT = Detail("movement", "Feet of movement left", Whole(0, MOST_FEET), None, blank="Enough", steps=(0, 5, 10))
_WAYS = {
    "stop": "stop there, and keep the hold",
    "fling": "fling the foe all the way",
    "both": "drag, then fling the rest",
}
BEYOND = Detail("beyond", "That is further than you can move", OneOf(_WAYS), None)

_TOO_FAR = Choice(BEYOND.key, BEYOND.label, _WAYS, "stop", "A drag stops where the mover's own movement ends.")


def prepare(scene: Scene) -> Rule[Outcome]:
    reels, details = scene.actor.has(REEL), scene.details
    sources = [Source(Edge.ADVANTAGE, "Reel", cite.RULING_REEL)] if reels and details[REEL_ADVANTAGE] else []
    by_grip = reels and scene.actor.creature.typed.contest is None
    struggle = contest(scene, *sources, bonus=grappling_bonus(scene) if by_grip else None)
    factor = REEL_FACTOR if reels and not details[REEL_ADVANTAGE] else 1
    # Reeling in takes none of the creature's own movement.
    movement = None if reels else details[MOVEMENT]

    def rule(table: Table) -> Outcome:
        if not (feet := struggle.feet(table) * factor):
            return FAILED
        if movement is not None and feet > movement:
            if (beyond := table.choose(_TOO_FAR)) != "stop":
                return fling.thrown(scene, feet, feet if beyond == "fling" else feet - movement)
            feet = movement
        return Outcome(True, (scene.to_target(Kind.MOVED, feet),))

    return rule


def needs(scene: Scene) -> str | None:
    if scene.instant and scene.actor_standing.effects[0].move is Speed.NONE:
        return f"Cannot move while {scene.actor_standing.name}"
    return fling.needs(scene)


def versions(scene: Scene) -> list[Technique]:
    return [DRAG.as_own(scene.actor.creature.feature(REEL.key).name or REEL.name)] if scene.actor.has(REEL) else []


DRAG: Technique = Technique(
    "drag",
    "Drag",
    "Win a contest to move the foe with you, keeping the hold.",
    rule=cite.DRAG,
    order=210,
    prepare=prepare,
    versions=versions,
    needs=needs,
    resisted_by="contest",
    details=(*ATTACK_DETAILS, REEL_ADVANTAGE, MOVEMENT, HARD_LANDING, SOFTENED),
    choices=(BEYOND,),
    instant=True,
    sheet=SheetLine("Any hold", "Contest; move together, and keep the hold."),
)
