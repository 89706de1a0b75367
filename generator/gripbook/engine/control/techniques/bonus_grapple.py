"""A further grapple that a feat grants: 5e's Grappler, or a Pathfinder feat that maintains a grapple."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack, grappling_bonus
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, Action, Outcome, Technique, short_of
from gripbook.engine.control.techniques.grapple import gripping
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.table import Rule

SECOND_SWIFT = -5


def prepare(scene: Scene) -> Rule[Outcome]:
    actor, penalty = scene.actor, SECOND_SWIFT * scene.details.second_swift
    bonus = grappling_bonus(scene).adjusted("A second swift grapple", penalty, cite.PATHFINDER_FEATS)
    dice = actor.dice + -max(0, actor.strength_bonus) if actor.has(Trait.GRAPPLER) else actor.dice
    return gripping(scene, grappling_attack(scene, bonus=bonus, extra_attack=True), control_roll(scene, dice))


def suits(scene: Scene) -> bool:
    return scene.actor.has(Trait.GRAPPLER) or scene.actor.has(Trait.SWIFT_GRAPPLE)


def needs(scene: Scene) -> str | None:
    if not suits(scene):
        return "Needs the Grappler feat, or one that maintains a grapple"
    return short_of(scene, Condition.GRABBED, "for a bonus grapple")


BONUS_GRAPPLE = Technique(
    "bonus-grapple",
    "Bonus grapple",
    "A further grapple on a foe you hold. With the Grappler feat it adds no ability bonus to control.",
    cite.GRAPPLER,
    prepare,
    needs,
    suits,
    action=Action.SWIFT,
    scores=True,
    details=(*ATTACK_DETAILS, "one_handed", "second_swift"),
)
