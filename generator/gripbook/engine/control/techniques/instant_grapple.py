"""Instant Conditions: a hit moves the foe one step worse."""

from dataclasses import replace

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import FAILED, Outcome
from gripbook.engine.control.techniques.grapple import GRAPPLE
from gripbook.engine.table import Rule


def tightened(scene: Scene) -> Outcome:
    return Outcome(True, scene.gains(int(scene.control < scene.target.worst)))


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene, establishing=not scene.control)
    return lambda table: tightened(scene) if attack.lands(table) else FAILED


def needs(scene: Scene) -> str | None:
    worst = scene.target.worst
    return f"The target is already {EFFECTS[scene.state.mode][worst].name}" if scene.control >= worst else None


INSTANT_GRAPPLE = replace(
    GRAPPLE,
    summary="Make the foe's condition one step worse.",
    rule=cite.INSTANT,
    prepare=prepare,
    needs=needs,
    scores=False,
    with_points=False,
    instant=True,
    sheet=None,
)
