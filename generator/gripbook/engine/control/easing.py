"""How much of a grip must be broken to reach each lesser condition."""

from typing import NamedTuple

from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import imposed_on


class Easing(NamedTuple):
    """Breaking so much control leaves this condition."""

    control: int
    condition: Condition
    name: str


def easings(scene: Scene) -> list[Easing]:
    """From the least to break up to all of the target's hold. Other holders' control stays, and counts."""
    turned, now = Scene(scene.state, scene.target_id, scene.actor_id), scene.actor_standing.imposed
    others = 0 if scene.instant else scene.actor_standing.held - scene.held
    found: dict[Condition, Easing] = {}
    for condition in reversed(HELD_CONDITIONS):
        if 0 <= (left := turned.control_for(condition) - 1 - others) < scene.held:
            eased = imposed_on(scene.state.after([scene.held_becomes(left)]), scene.actor_id)
            found.setdefault(eased, Easing(scene.held - left, eased, EFFECTS[scene.state.mode][eased].name))
    return [each for each in found.values() if each.condition < now]
