"""Engulf: the creature flows over a foe, and so has it restrained at no effort."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.engulf import ENGULF as ABILITY
from gripbook.engine.control.abilities.engulf import plays
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.grips import middle_of, too_large
from gripbook.engine.control.saves import fails_save, suffers
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import FAILED, Outcome, Technique, short_of
from gripbook.engine.table import Roll, Rule, Table


def engulfed(scene: Scene) -> tuple[Fact, ...]:
    control = max(scene.control, middle_of(Condition.RESTRAINED, scene))
    return scene.control_becomes(control), scene.to_target(Kind.ENGULFED)


def prepare(scene: Scene) -> Rule[Outcome]:
    feature = scene.actor.creature.feature(ABILITY.key)
    done = Outcome(True, engulfed(scene), Roll("Damage", feature.first) if feature.first else None)
    return lambda table: done if not feature.save or fails_save(scene, feature.save, table) else FAILED


def aftermath(scene: Scene, outcome: Outcome, table: Table) -> tuple[Fact, ...]:
    save = scene.actor.creature.feature(ABILITY.key).save
    return suffers(scene, save, table, failed=outcome.success) if save else ()


def needs(scene: Scene) -> str | None:
    if not scene.actor.has(ABILITY):
        return "Only for a creature that engulfs"
    feature = scene.actor.creature.feature(ABILITY.key)
    inside = [hold.victim for hold in scene.state.holds_by(scene.actor_id) if hold.engulfed]
    if scene.target_id in inside:
        return "The target is already engulfed"
    if feature.room and len(inside) >= feature.room:
        return "There is no more room inside it"
    reason = too_large(scene, feature.largest, "engulf")
    return reason or (None if feature.save else short_of(scene, Condition.GRAPPLED, "to engulf"))


def versions(scene: Scene) -> list[Technique]:
    creature = scene.actor.creature
    feature = creature.feature(ABILITY.key)
    return (
        [ENGULF.as_own(feature.name, summary=plays(creature), by_save=bool(feature.save))]
        if scene.actor.has(ABILITY)
        else []
    )


ENGULF: Technique = Technique(
    "engulf",
    "Engulf",
    "Flow over a foe, who is restrained and can't breathe.",
    rule=cite.ENGULF,
    order=3,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: scene.actor.has(ABILITY),
    versions=versions,
    instant=True,
    aftermath=aftermath,
)
