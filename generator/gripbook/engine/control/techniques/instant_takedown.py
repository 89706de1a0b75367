"""Instant Conditions: force a hindered foe prone, at the price of a step or of going down too."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.details import Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique
from gripbook.engine.control.techniques import takedown
from gripbook.engine.notation import counted
from gripbook.engine.table import Choice, Rule, Table
from gripbook.engine.values import OneOf

FALL = Detail("fall", "Your footing", OneOf(("stand", "follow")), None)


def bring_down(scene: Scene, table: Table, steps: int) -> tuple[Fact, ...]:
    """Staying on one's feet costs so many `steps`; going down with the foe costs one fewer."""
    options = {
        "stand": f"stay up, and lose {counted(steps, 'step')}",
        "follow": f"go prone too, and lose {counted(steps - 1, 'step') if steps > 1 else 'nothing'}",
    }
    follows = table.choose(Choice(FALL.key, FALL.label, options, "stand", "You stay on your feet.")) == "follow"
    lost = steps - follows
    return (
        scene.to_target(Kind.PRONE),
        *([scene.control_becomes(scene.control - lost)] if lost else []),
        *([Fact(Kind.PRONE, scene.actor_id, 1)] if follows else []),
    )


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene)
    return lambda table: Outcome(True, bring_down(scene, table, 1)) if attack.lands(table) else FAILED


INSTANT_TAKEDOWN = Technique(
    "takedown",
    "Takedown",
    "Force the foe prone. Either your hold eases by a step, or you go down too.",
    rule=cite.INSTANT_TAKEDOWN,
    order=100,
    prepare=prepare,
    needs=takedown.needs,
    details=ATTACK_DETAILS,
    choices=(FALL,),
    fells=True,
    with_points=False,
    instant=True,
)
