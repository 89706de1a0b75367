"""How much of a grip must be broken to reach each lesser condition."""

from typing import NamedTuple

from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import imposed_on
from gripbook.engine.control.techniques.counter import loosened


class Easing(NamedTuple):
    """Breaking so much control leaves this condition."""

    control: int
    condition: Condition
    name: str


def easings(scene: Scene) -> list[Easing]:
    """From the least to break up to everything. A counter's points go to the target's hold, and then to the others."""
    turned, now = Scene(scene.state, scene.target_id, scene.actor_id), scene.actor_standing.imposed
    held = scene.held if scene.instant else scene.actor_standing.held
    found: dict[Condition, Easing] = {}
    for condition in reversed(HELD_CONDITIONS):
        if 0 < (points := held - turned.control_for(condition) + 1) <= held:
            eased = imposed_on(scene.state.after(loosened(scene, points)), scene.actor_id)
            found.setdefault(eased, Easing(points, eased, EFFECTS[scene.state.mode][eased].name))
    return [each for each in found.values() if each.condition < now]
