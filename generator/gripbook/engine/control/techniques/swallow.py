"""Swallow: a grappled foe goes inside, where control no longer counts."""

from collections.abc import Callable

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.swallow import HIGH_ROLL, gulping_attack, high_roll, plays
from gripbook.engine.control.abilities.swallow import SWALLOW as ABILITY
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
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.table import Roll, Rule, Table


def swallowed(scene: Scene) -> tuple[Fact, ...]:
    """Every hold on the target, and by it, ends."""
    holds = (hold for hold in scene.state.holds if scene.target_id in hold[:2])
    return (*(Fact(Kind.CONTROL, hold.victim, 0, hold.holder) for hold in holds), scene.to_target(Kind.SWALLOWED))


def is_an_attack(creature: Creature) -> bool:
    """Whether swallowing takes an attack roll of its own, and so one of the creature's attacks."""
    feature = creature.feature(ABILITY.key)
    rolls = creature.game.wrestles_inside or creature.attack_called(feature.attack)
    return bool(rolls) and not (feature.save or high_roll(feature))


def on_a_high_roll(named: Attack, scene: Scene, roll: AttackRoll) -> Callable[[int], bool] | None:
    """Whether a face of the d20 swallows, for an old-school bite that does so by itself."""
    creature = scene.actor.creature
    feature = creature.feature(ABILITY.key)
    if named != gulping_attack(creature) or roll.settled is not None or _cannot_take(scene):
        return None
    least, margin = feature.on_roll or 20, feature.margin
    return lambda face: face >= least or (margin is not None and roll.check.margin(face) >= margin)


def prepare(scene: Scene) -> Rule[Outcome]:
    feature = scene.actor.creature.feature(ABILITY.key)
    bite, facts = scene.actor.creature.attack_called(feature.attack), swallowed(scene)
    if save := feature.save:
        gulped = Outcome(True, facts, Roll("Damage", feature.first) if feature.first else None)
        return lambda table: gulped if fails_save(scene, save, table) else FAILED
    if not is_an_attack(scene.actor.creature):
        return lambda table: Outcome(True, facts)
    wrestles = scene.actor.creature.game.wrestles_inside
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


def _cannot_take(scene: Scene) -> str | None:
    if not scene.actor.has(ABILITY):
        return "Only for a creature that swallows"
    feature, inside = scene.actor.creature.feature(ABILITY.key), scene.state.swallowed_by(scene.actor_id)
    if feature.room and len(inside) >= feature.room:
        return "There is no more room inside it"
    return too_large(scene, feature.largest, "swallow")


def needs(scene: Scene) -> str | None:
    creature = scene.actor.creature
    if reason := _cannot_take(scene):
        return reason
    if high := high_roll(creature.feature(ABILITY.key)):
        return None if scene.details[HIGH_ROLL] else f"Only if {high}"
    bites = is_an_attack(creature) and not creature.game.wrestles_inside
    return short_of(scene, Condition.GRAPPLED, "to swallow") or (strike.needs(scene) if bites else None)


def versions(scene: Scene) -> list[Technique]:
    creature = scene.actor.creature
    feature = creature.feature(ABILITY.key)
    details = (HIGH_ROLL,) if high_roll(feature) else ATTACK_DETAILS
    return (
        [SWALLOW.as_own(feature.name, summary=plays(creature), by_save=bool(feature.save), details=details)]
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
    details=(*ATTACK_DETAILS, HIGH_ROLL),
)
