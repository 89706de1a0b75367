"""Injure by grappling: add control, then turn some of it into damage."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.details import ONE_HANDED
from gripbook.engine.control.injury import INJURY_DICE, LEAST_SPENT, REAL_DICE, SPEND, buy, spending
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Amounts, Outcome, SheetLine, Technique, short_of
from gripbook.engine.dice import MOST_SIDES, Dice
from gripbook.engine.table import Choice, Roll, Rule, Table


def _how_much(scene: Scene, control: int) -> Choice:
    spare = control - scene.control_for(scene.condition_at(control))
    usual = next((sides for sides in REAL_DICE if sides <= spare), LEAST_SPENT)
    options = Amounts([0, *range(LEAST_SPENT, min(control, MOST_SIDES) + 1)], spending)
    policy = f"You buy the largest die that doesn't ease the foe's condition, and at least 1d{LEAST_SPENT}."
    return Choice(SPEND.key, "Turn control into damage", options, str(usual), policy)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack, control = grappling_attack(scene), control_roll(scene)

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table)):
            return FAILED
        gained = control.roll(table, hit)
        total = scene.control + gained
        spent, dice = buy(table, _how_much(scene, total)) if total >= LEAST_SPENT else (0, Dice())
        return Outcome(True, scene.gains(gained - spent), Roll("Bludgeoning damage", dice) if spent else None)

    return rule


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.GRABBED, "first")


INJURE_GRAPPLING = Technique(
    "injure-grappling",
    "Injure by grappling",
    f"Add control, then trade {LEAST_SPENT} or more of it for damage. A die costs a point a side, so a d8 is 8.",
    rule=cite.INJURE_GRAPPLING,
    order=150,
    prepare=prepare,
    needs=needs,
    scores=True,
    details=(*ATTACK_DETAILS, ONE_HANDED),
    choices=(SPEND, INJURY_DICE),
    sheet=SheetLine(
        "Any hold", f"Attack; add control, then spend {LEAST_SPENT} or more on damage dice, a point a side."
    ),
)
