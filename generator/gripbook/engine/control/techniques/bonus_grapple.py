"""A further grapple that a feat grants: 5e's Grappler, or a Pathfinder feat that maintains a grapple."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.grappler import GRAPPLER
from gripbook.engine.control.abilities.swift_grapple import SWIFT_GRAPPLE
from gripbook.engine.control.attacks import grappling_attack, grappling_bonus
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.details import ONE_HANDED, Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, Action, Outcome, Technique, short_of
from gripbook.engine.control.techniques.grapple import gripping
from gripbook.engine.table import Rule

SECOND_SWIFT_PENALTY = -5
SECOND_SWIFT = Detail("second_swift", "The second swift grapple this turn", once=True, games=("pf1",))


def prepare(scene: Scene) -> Rule[Outcome]:
    actor, penalty = scene.actor, SECOND_SWIFT_PENALTY * scene.details[SECOND_SWIFT]
    bonus = grappling_bonus(scene).adjusted("A second swift grapple", penalty, cite.PATHFINDER_FEATS)
    dice = actor.dice + -max(0, actor.strength_bonus) if actor.has(GRAPPLER) else actor.dice
    return gripping(scene, grappling_attack(scene, bonus=bonus, extra_attack=True), control_roll(scene, dice))


def suits(scene: Scene) -> bool:
    return scene.actor.has(GRAPPLER) or scene.actor.has(SWIFT_GRAPPLE)


def needs(scene: Scene) -> str | None:
    if not suits(scene):
        return "Needs the Grappler feat, or Greater Grapple"
    return short_of(scene, Condition.GRABBED, "for a bonus grapple")


BONUS_GRAPPLE = Technique(
    "bonus-grapple",
    "Bonus grapple",
    "A further grapple on a foe you hold. With the Grappler feat it adds no ability bonus to control.",
    rule=cite.GRAPPLER,
    order=40,
    prepare=prepare,
    needs=needs,
    suits=suits,
    action=Action.SWIFT,
    scores=True,
    details=(*ATTACK_DETAILS, ONE_HANDED, SECOND_SWIFT),
)
