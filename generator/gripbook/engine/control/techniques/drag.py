"""Drag: move the foe along with you, and keep the hold."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.advantage import Source
from gripbook.engine.control.effects import Move
from gripbook.engine.control.forced_movement import contest
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique
from gripbook.engine.control.techniques import fling
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.table import Choice, Edge, Rule, Table

REEL_FACTOR = 2

_TOO_FAR = Choice(
    "beyond",
    "That is further than you can move",
    {
        "stop": "stop there, and keep the hold",
        "fling": "fling it the whole way",
        "both": "drag it, then fling it the rest",
    },
    "stop",
    "A drag stops where the mover's own movement ends.",
)


def prepare(scene: Scene) -> Rule[Outcome]:
    reels, details = scene.actor.has(Trait.REEL), scene.details
    sources = [Source(Edge.ADVANTAGE, "Reel", cite.RULING_REEL)] if reels and details.reel_advantage else []
    struggle = contest(scene, *sources)
    factor = REEL_FACTOR if reels and not details.reel_advantage else 1
    # Reeling in takes none of the creature's own movement.
    movement = None if reels else details.movement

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
    if scene.instant and scene.actor_standing.effects[0].move is Move.NONE:
        return f"Cannot move while {scene.actor_standing.name}"
    return fling.needs(scene)


DRAG = Technique(
    "drag",
    "Drag",
    "Win a contest to move the foe with you, keeping the hold.",
    cite.DRAG,
    prepare,
    needs,
    resisted_by="contest",
    details=(*ATTACK_DETAILS, "reel_advantage", "movement", "hard_landing", "softened"),
    choices=("beyond",),
)
