"""Coup de grace: under the Pathfinder list, a sure critical on a helpless foe, which must then save or die."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.details import Hit
from gripbook.engine.control.effect_lists import COUP_DE_GRACE_DC
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.saves import resisting
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import Action, Outcome, Technique
from gripbook.engine.control.techniques import strike
from gripbook.engine.table import Roll, Rule, Table
from gripbook.engine.working import Figure


def prepare(scene: Scene) -> Rule[Outcome]:
    if not scene.target.suffers_criticals:
        return lambda table: Outcome(True, (), Roll("Damage", strike.damage(scene, Hit.HIT)))
    roll = Roll("Damage (critical)", strike.damage(scene, Hit.CRITICAL))
    base = Figure.start("Base", COUP_DE_GRACE_DC, cite.PATHFINDER_CONDITIONS)

    def rule(table: Table) -> Outcome:
        dealt = table.read(roll, lambda total: max(0, total))
        save = resisting(scene, base.plus("Damage", dealt, cite.PATHFINDER_CONDITIONS))
        death = () if table.passes(save) else (scene.to_target(Kind.OUT),)
        return Outcome(True, (scene.to_target(Kind.DAMAGE, dealt), *death))

    return rule


def suits(scene: Scene) -> bool:
    return scene.state.mode is Mode.PATHFINDER and any(each.dexterity_zero for each in scene.target_standing.restraints)


def needs(scene: Scene) -> str | None:
    return None if suits(scene) else "Only against a helpless foe, under the PF1 list"


COUP_DE_GRACE = Technique(
    "coup-de-grace",
    "Coup de grace",
    "Deal a sure critical to a helpless foe, who must save or die. Nearby enemies get a free attack on you.",
    rule=cite.PATHFINDER_CONDITIONS,
    order=180,
    prepare=prepare,
    needs=needs,
    suits=suits,
    action=Action.TURN,
    resisted_by="save",
    grapples=False,
    kills=True,
)
