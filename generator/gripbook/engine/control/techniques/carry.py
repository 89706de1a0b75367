"""Carry off: a larger creature picks up a foe that it holds, and leaves with no contest."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.carrying import Carry, Pace, by_size
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import Action, Outcome, Technique, rooted, short_of
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.table import Rule

_TOO_HEAVY = Carry(Pace.CANNOT, "The foe is the larger, so the GM must decide whether the weight can be carried.")


def _carry(scene: Scene) -> Carry:
    """No weights are kept, so a restrained or helpless foe of its own size counts as a load that it can just manage."""
    actor, target = scene.actor, scene.target
    subdued = (
        scene.target_standing.imposed >= Condition.RESTRAINED and scene.actor_standing.imposed <= Condition.GRABBED
    )
    if (larger := target.size.steps_above(actor.size)) >= 0 and (subdued or scene.target_standing.helpless):
        return _TOO_HEAVY if larger else Carry(Pace.ENCUMBERED, "The foe is an ordinary load.")
    return by_size(actor.size, _strength(actor), target.size, _strength(target))


def _strength(combatant: Combatant) -> int:
    """Where the sheet gives only a bonus, the score that would have it."""
    return combatant.creature.score("str") or 10 + 2 * combatant.strength_bonus


def prepare(scene: Scene) -> Rule[Outcome]:
    carried = Outcome(True, (scene.to_target(Kind.CARRIED, int(max(1, _carry(scene).pace))),))
    return lambda table: carried


def needs(scene: Scene) -> str | None:
    if not (carry := _carry(scene)).pace:
        return carry.why.removesuffix(".")
    unheld = None if scene.target_standing.helpless else short_of(scene, Condition.GRABBED, "to carry")
    return unheld or rooted(scene)


CARRY = Technique(
    "carry",
    "Carry off",
    "Pick up a foe that you hold, if smaller or restrained, and move with no contest.",
    rule=cite.CARRYING,
    order=235,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: bool(_carry(scene).pace),
    action=Action.MOVE,
    instant=True,
)
