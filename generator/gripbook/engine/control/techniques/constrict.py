"""Constrict: crush a grappled foe for half a roll, with no attack and no change of control."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import Action, Outcome, Technique, short_of
from gripbook.engine.control.techniques import coil
from gripbook.engine.table import Roll, Rule, Table


def prepare(scene: Scene) -> Rule[Outcome]:
    roll = Roll("Constriction, to be halved", coil.dice(scene) or scene.actor.dice)

    def rule(table: Table) -> Outcome:
        crushed = table.read(roll, lambda total: max(0, total // 2))
        return Outcome(True, (scene.to_target(Kind.DAMAGE, crushed), coil.coiled(scene)))

    return rule


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.GRAPPLED, "to constrict") if coil.suits(scene) else coil.needs(scene)


CONSTRICT = Technique(
    "constrict",
    "Constrict",
    "Crush a grappled foe for half of what the dice show, with no attack roll. Doing so leaves you restrained.",
    rule=cite.CONSTRICTION,
    order=200,
    prepare=prepare,
    own=True,
    needs=needs,
    suits=coil.suits,
    action=Action.SWIFT,
)
