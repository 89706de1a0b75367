"""Death roll: a grappled foe is hurt and twisted to the ground, and the hold stays."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.death_roll import DEATH_ROLL as ABILITY
from gripbook.engine.control.abilities.death_roll import plays
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.grips import too_large
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique, short_of
from gripbook.engine.table import Roll, Rule


def prepare(scene: Scene) -> Rule[Outcome]:
    attack, dice = grappling_attack(scene), scene.actor.creature.dice_of(ABILITY.key)
    falls = not (scene.target_standing.status.prone or scene.target.creature.has("immune-to-prone"))
    rolled = Outcome(True, (scene.to_target(Kind.PRONE),) * falls, Roll("Damage", dice) if dice else None)
    return lambda table: rolled if attack.lands(table) else FAILED


def needs(scene: Scene) -> str | None:
    if not scene.actor.has(ABILITY):
        return "Only for a creature with a death roll"
    reason = too_large(scene, scene.actor.creature.feature(ABILITY.key).largest, "roll")
    return reason or short_of(scene, Condition.GRAPPLED, "for a death roll")


def versions(scene: Scene) -> list[Technique]:
    creature = scene.actor.creature
    feature = creature.feature(ABILITY.key)
    return [DEATH_ROLL.as_own(feature.name, summary=plays(creature))] if scene.actor.has(ABILITY) else []


DEATH_ROLL: Technique = Technique(
    "death-roll",
    "Death roll",
    "Hurt a grappled foe, who then falls prone.",
    rule=cite.DEATH_ROLL,
    order=4,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: scene.actor.has(ABILITY),
    versions=versions,
    instant=True,
    details=ATTACK_DETAILS,
)
