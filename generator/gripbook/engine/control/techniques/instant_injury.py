"""Instant Conditions: hurt a hindered foe, and leave the hold as it is."""

from dataclasses import replace

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_dice import stepped_up
from gripbook.engine.control.details import Hit
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, short_of
from gripbook.engine.control.techniques.injure_grappling import INJURE_GRAPPLING
from gripbook.engine.dice import Dice
from gripbook.engine.table import Roll, Rule, Table

INJURY = Dice.of(1, 6)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack, dice = grappling_attack(scene), INJURY + scene.actor.strength_bonus
    if scene.target_standing.status.prone:
        dice = stepped_up(dice)

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table)):
            return FAILED
        return Outcome(
            True, (), Roll("Damage", scene.state.game.critical.damage(dice) if hit is Hit.CRITICAL else dice)
        )

    return rule


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.GRAPPLED, "to injure")


INSTANT_INJURY = replace(
    INJURE_GRAPPLING,
    summary=f"Deal {INJURY} damage plus your Strength bonus. The hold stays as it is.",
    rule=cite.INSTANT_INJURY,
    prepare=prepare,
    needs=needs,
    scores=False,
    details=ATTACK_DETAILS,
    choices=(),
    with_points=False,
    instant=True,
    sheet=None,
)
