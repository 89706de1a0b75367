"""Instant Conditions: throw a hindered foe prone and stun it."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique, short_of
from gripbook.engine.control.techniques.instant_takedown import FALL, bring_down
from gripbook.engine.dice import Dice
from gripbook.engine.table import Rule, Table

STUN_TURNS = Dice.of(1, 6)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene)

    def rule(table: Table) -> Outcome:
        if not attack.lands(table):
            return FAILED
        return Outcome(True, (*bring_down(scene, table, 2), scene.stuns(table.roll("Turns stunned", STUN_TURNS))))

    return rule


def needs(scene: Scene) -> str | None:
    if scene.target_standing.status.prone:
        return "The target is already prone"
    return short_of(scene, Condition.GRAPPLED, "for a stunning throw")


INSTANT_THROW = Technique(
    "stunning-throw",
    "Stunning throw",
    f"The foe lands prone, stunned for {STUN_TURNS} turns. Your hold eases by two steps, or by one if you go down too.",
    rule=cite.INSTANT_THROW,
    order=110,
    prepare=prepare,
    needs=needs,
    details=ATTACK_DETAILS,
    choices=(FALL,),
    fells=True,
    with_points=False,
    instant=True,
)
