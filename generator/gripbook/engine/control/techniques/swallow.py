"""Swallow: a grappled foe goes inside, where control no longer counts."""

from collections.abc import Callable

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.swallow import SWALLOW as ABILITY
from gripbook.engine.control.abilities.swallow import plays
from gripbook.engine.control.attacks import AttackRoll, grappling_attack, striking_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.details import Hit
from gripbook.engine.control.grips import too_large
from gripbook.engine.control.saves import fails_save, suffers
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique, short_of
from gripbook.engine.control.techniques import strike
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.feature import Feature
from gripbook.engine.table import Roll, Rule, Table


def swallowed(scene: Scene) -> tuple[Fact, ...]:
    """Every hold on the target, and by it, ends."""
    holds = (hold for hold in scene.state.holds if scene.target_id in hold[:2])
    return (*(Fact(Kind.CONTROL, hold.victim, 0, hold.holder) for hold in holds), scene.to_target(Kind.SWALLOWED))


def _by_high_roll(feature: Feature) -> bool:
    return bool(feature.on_roll or feature.margin)


def on_a_high_roll(named: Attack, scene: Scene, roll: AttackRoll) -> Callable[[int], bool] | None:
    """Whether a face of the d20 swallows, for an old-school bite that does so by itself."""
    creature = scene.actor.creature
    feature = creature.feature(ABILITY.key)
    bite = creature.attack_called(feature.attack) or creature.main_attack
    if not _by_high_roll(feature) or named != bite or roll.settled is not None or needs(scene):
        return None
    least, margin = feature.on_roll or 20, feature.margin
    return lambda face: face >= least or (margin is not None and roll.check.margin(face) >= margin)


def prepare(scene: Scene) -> Rule[Outcome]:
    feature = scene.actor.creature.feature(ABILITY.key)
    bite, facts = scene.actor.creature.attack_called(feature.attack), swallowed(scene)
    if save := feature.save:
        gulped = Outcome(True, facts, Roll("Damage", feature.first) if feature.first else None)
        return lambda table: gulped if fails_save(scene, save, table) else FAILED
    wrestles = scene.actor.creature.game.wrestles_inside
    if _by_high_roll(feature) or not (bite or wrestles):
        return lambda table: Outcome(True, facts)
    roll = grappling_attack(scene) if wrestles else striking_attack(scene, bite)

    def rule(table: Table) -> Outcome:
        if not (hit := Hit(roll.lands(table)) if wrestles else roll.roll(table)):
            return FAILED
        if not (bite and bite.damage):
            return Outcome(True, facts)
        times = scene.state.game.critical.dice_times if hit is Hit.CRITICAL else 1
        extra = bite.extra_damage.repeated(times) if bite.extra_damage else 0
        return Outcome(True, facts, Roll("Damage", strike.damage(scene, hit, bite.damage) + extra))

    return rule


def needs(scene: Scene) -> str | None:
    if not scene.actor.has(ABILITY):
        return "Only for a creature that swallows"
    creature = scene.actor.creature
    feature, inside = creature.feature(ABILITY.key), scene.state.swallowed_by(scene.actor_id)
    if feature.room and len(inside) >= feature.room:
        return "There is no more room inside it"
    if reason := too_large(scene, feature.largest, "swallow"):
        return reason
    if _by_high_roll(feature):
        return None
    bites = creature.attack_called(feature.attack) and not (feature.save or creature.game.wrestles_inside)
    return short_of(scene, Condition.GRAPPLED, "to swallow") or (strike.needs(scene) if bites else None)


def versions(scene: Scene) -> list[Technique]:
    creature = scene.actor.creature
    feature = creature.feature(ABILITY.key)
    return (
        [SWALLOW.as_own(feature.name, summary=plays(creature), by_save=bool(feature.save))]
        if scene.actor.has(ABILITY)
        else []
    )


def aftermath(scene: Scene, outcome: Outcome, table: Table) -> tuple[Fact, ...]:
    save = scene.actor.creature.feature(ABILITY.key).save
    return suffers(scene, save, table, failed=outcome.success) if save else ()


SWALLOW: Technique = Technique(
    "swallow",
    "Swallow",
    "Swallow a grappled foe whole.",
    rule=cite.SWALLOW,
    order=2,
    prepare=prepare,
    aftermath=aftermath,
    needs=needs,
    suits=lambda scene: scene.actor.has(ABILITY),
    versions=versions,
    instant=True,
    details=ATTACK_DETAILS,
)
