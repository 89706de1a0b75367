"""Injure by striking: pull a held foe into a blow, spending control for extra dice of damage."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import striking_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.details import Hit
from gripbook.engine.control.injury import INJURY_DICE, SPEND, buy, spending
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Amounts, Outcome, SheetLine, Technique, short_of
from gripbook.engine.control.techniques import strike
from gripbook.engine.dice import MOST_SIDES
from gripbook.engine.table import Choice, Roll, Rule, Table


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = striking_attack(scene)
    most = min(scene.control, max(1, strike.weapon_dice(scene).bare.maximum), MOST_SIDES)
    policy = "As much control is spent as the weapon's dice allow."
    choice = Choice(SPEND.key, "Add control to the damage", Amounts(range(most + 1), spending), str(most), policy)

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table)):
            return FAILED
        dice = strike.damage(scene, hit)
        spent, extra = buy(table, choice)
        if not spent:
            return Outcome(True, (), Roll("Damage", dice))
        # A critical that multiplies the total leaves extra dice out.
        if hit is Hit.CRITICAL and scene.state.game.critical.dice_times > 1:
            extra += extra
        return Outcome(True, (scene.control_becomes(scene.control - spent),), Roll("Damage", dice + extra))

    return rule


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.GRABBED, "first") or strike.needs(scene)


INJURE_STRIKING = Technique(
    "injure-striking",
    "Injure by striking",
    "Strike, and spend control on extra damage dice with that many sides in all.",
    rule=cite.INJURE_STRIKING,
    order=160,
    prepare=prepare,
    needs=needs,
    details=ATTACK_DETAILS,
    choices=(SPEND, INJURY_DICE),
    sheet=SheetLine("Any hold", "Strike; spend control on extra dice, a point a side, up to the weapon's."),
)
