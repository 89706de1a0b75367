"""Strike: an ordinary attack, made in or near a grapple."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import striking_attack
from gripbook.engine.control.control_dice import stepped_up
from gripbook.engine.control.control_roll import critical_damage
from gripbook.engine.control.effect_lists import PRONE_STEPS_DAMAGE
from gripbook.engine.control.scene import Hit, Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.table import Roll, Rule, Table


def weapon_dice(scene: Scene) -> Dice:
    """Bare hands if it has no weapon: 1d3 in Pathfinder and 1 point elsewhere, plus Strength."""
    bare_hands = Dice.of(1, 3) if scene.state.game is Game.PATHFINDER else Dice(bonus=1)
    return scene.actor.damage or bare_hands + scene.actor.strength_bonus


def damage(scene: Scene, hit: Hit) -> Dice:
    dice = weapon_dice(scene)
    if scene.target_standing.status.prone and scene.state.mode in PRONE_STEPS_DAMAGE:
        dice = stepped_up(dice)
    return critical_damage(dice, scene.state.game) if hit is Hit.CRITICAL else dice


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = striking_attack(scene)

    def rule(table: Table) -> Outcome:
        hit = attack.roll(table)
        return Outcome(True, (), Roll("Damage", damage(scene, hit))) if hit else FAILED

    return rule


def needs(scene: Scene) -> str | None:
    return "Needs the target's AC" if scene.target.ac is None else None


STRIKE = Technique(
    "strike",
    "Strike",
    "An ordinary attack; anything but a light weapon is awkward in a grapple.",
    cite.STRIKE,
    prepare,
    needs,
    details=(*ATTACK_DETAILS, "opportunity", "sprawl"),
)
