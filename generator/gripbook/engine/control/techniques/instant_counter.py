"""Instant Conditions: a hit eases your own condition by a step, or worsens the holder's."""

from dataclasses import replace

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome
from gripbook.engine.control.techniques.counter import COUNTER, LOOSEN, counter_attack
from gripbook.engine.control.techniques.instant_grapple import tightened
from gripbook.engine.table import Choice, Rule, Table

_WHICH = Choice(
    LOOSEN.key,
    "Use the step",
    {"1": "ease your own condition", "0": "worsen the holder's"},
    "1",
    "Your counter eases your own condition.",
)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = counter_attack(scene)
    may_hold_back = scene.actor_standing.imposed < Condition.RESTRAINED and scene.target.takes_control

    def rule(table: Table) -> Outcome:
        if not attack.lands(table):
            return FAILED
        if may_hold_back and table.choose(_WHICH) == "0":
            return tightened(scene)
        return Outcome(True, (scene.held_becomes(scene.held - 1),))

    return rule


INSTANT_COUNTER = replace(
    COUNTER,
    summary="Ease your own condition by a step, or worsen the holder's.",
    rule=cite.INSTANT,
    prepare=prepare,
    scores=False,
    details=ATTACK_DETAILS,
    with_points=False,
    instant=True,
    sheet=None,
)
