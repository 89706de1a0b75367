"""How far a holder can keep hold, and so which holds end when two grapplers are thrown apart."""

from gripbook.engine.control.scene import Scene
from gripbook.engine.control.size_table import SIZE_TABLE
from gripbook.engine.control.state import Fact, State

LEAST_REACH = 5


def reach(state: State, holder: str, victim: str) -> int:
    """In feet: that of the attack that it holds with, or else its longest, or else the width of its space."""
    combatant, limb = state[holder], state.hold(holder, victim).limb
    attacks = [attack for attack in combatant.creature.attacks if attack.reach is not None]
    holding = [attack for attack in attacks if attack.key == limb] or [attack for attack in attacks if attack.grabs]
    space = int(SIZE_TABLE[combatant.size].space)
    return max(LEAST_REACH, max((attack.reach or 0 for attack in holding or attacks), default=space))


def parted(scene: Scene, feet: int, *, letting_go: bool) -> tuple[Fact, ...]:
    """The holds that end when a gap of so many feet opens. A 5 ft reach doesn't cross an empty 5 ft square."""
    state, actor, target = scene.state, scene.actor_id, scene.target_id
    own_ends = bool(scene.control) and (letting_go or feet >= reach(state, actor, target))
    theirs_ends = bool(scene.held) and feet >= reach(state, target, actor)
    return (scene.control_becomes(0),) * own_ends + (scene.held_becomes(0),) * theirs_ends
