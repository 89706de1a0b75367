"""Strike: an ordinary attack, made in or near a grapple."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.dungeon_sprawl import SPRAWL
from gripbook.engine.control.attacks import striking_attack
from gripbook.engine.control.control_dice import stepped_up
from gripbook.engine.control.details import OPPORTUNITY, Hit
from gripbook.engine.control.effect_lists import PRONE_STEPS_DAMAGE
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, NO_AC, Outcome, SheetLine, Technique
from gripbook.engine.dice import Dice
from gripbook.engine.table import Roll, Rule, Table


def weapon_dice(scene: Scene) -> Dice:
    """Bare hands and Strength, if it has no weapon."""
    return scene.actor.damage or scene.state.game.bare_hands + scene.actor.strength_bonus


def damage(scene: Scene, hit: Hit, dice: Dice | None = None) -> Dice:
    dice = dice or weapon_dice(scene)
    if scene.target_standing.status.prone and scene.state.mode in PRONE_STEPS_DAMAGE:
        dice = stepped_up(dice)
    return scene.state.game.critical.damage(dice) if hit is Hit.CRITICAL else dice


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = striking_attack(scene)

    def rule(table: Table) -> Outcome:
        hit = attack.roll(table)
        return Outcome(True, (), Roll("Damage", damage(scene, hit))) if hit else FAILED

    return rule


def needs(scene: Scene) -> str | None:
    return NO_AC if scene.target.ac is None else None


STRIKE = Technique(
    "strike",
    "Strike",
    "Make an ordinary attack. Anything but a light weapon is awkward in a grapple.",
    rule=cite.STRIKE,
    order=170,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: not scene.actor.creature.named_attacks,
    details=(*ATTACK_DETAILS, OPPORTUNITY, SPRAWL),
    strikes=True,
    grapples=False,
    instant=True,
    sheet=SheetLine("", "Attack AC; if held or holding, at disadvantage unless unarmed or the weapon is light."),
)
