"""Coil: a constrictor follows its first grip with a grapple by its body."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, Action, Outcome, Technique, short_of
from gripbook.engine.control.techniques.grapple import gripping
from gripbook.engine.dice import Dice
from gripbook.engine.table import Rule, Table


def dice(scene: Scene) -> Dice | None:
    return scene.actor.creature.dice_of("constrict")


def coiled(scene: Scene) -> Fact:
    """It counts as restrained while it uses its coils."""
    return Fact(Kind.CONSTRICTING, scene.actor_id, 1)


def prepare(scene: Scene) -> Rule[Outcome]:
    grip = gripping(scene, grappling_attack(scene, extra_attack=True), control_roll(scene, dice(scene)))

    def rule(table: Table) -> Outcome:
        outcome = grip(table)
        return Outcome(True, (*outcome.facts, coiled(scene))) if outcome.success else outcome

    return rule


def suits(scene: Scene) -> bool:
    return dice(scene) is not None


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.GRABBED, "to coil") if suits(scene) else "Needs dice for constricting"


COIL = Technique(
    "coil",
    "Coil",
    "Wrap coils round a foe that you have just gripped. Doing so leaves you restrained.",
    rule=cite.CONSTRICTION,
    order=190,
    prepare=prepare,
    own=True,
    needs=needs,
    suits=suits,
    action=Action.SWIFT,
    scores=True,
    details=ATTACK_DETAILS,
)
