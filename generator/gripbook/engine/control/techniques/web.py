"""Web: a monster's web or net catches a foe, and from then on is a holder of its own."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.web import WEB as ABILITY
from gripbook.engine.control.abilities.web import plays
from gripbook.engine.control.attacks import striking_attack
from gripbook.engine.control.grips import too_large
from gripbook.engine.control.saves import fails_save
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique
from gripbook.engine.control.techniques import strike
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.table import Rule


def prepare(scene: Scene) -> Rule[Outcome]:
    feature = scene.actor.creature.feature(ABILITY.key)
    name = feature.name or ABILITY.name
    caught = Outcome(True, (scene.to_target(Kind.WEBBED, feature.dc or scene.actor.dc, name.lower()),))
    if save := feature.save:
        return lambda table: caught if fails_save(scene, save, table) else FAILED
    if feature.bonus is None:
        return lambda table: caught
    roll = striking_attack(scene, Attack(name, feature.bonus))
    return lambda table: caught if roll.lands(table) else FAILED


def needs(scene: Scene) -> str | None:
    if not scene.actor.has(ABILITY):
        return "Only for a creature with a web"
    feature = scene.actor.creature.feature(ABILITY.key)
    rolls = feature.bonus is not None and not feature.save
    return too_large(scene, feature.largest, "web") or (strike.needs(scene) if rolls else None)


def versions(scene: Scene) -> list[Technique]:
    creature = scene.actor.creature
    feature = creature.feature(ABILITY.key)
    return (
        [WEB.as_own(feature.name, summary=plays(creature), by_save=bool(feature.save))]
        if scene.actor.has(ABILITY)
        else []
    )


WEB: Technique = Technique(
    "web",
    "Web",
    "Catch a foe in a web, which then holds on by itself.",
    rule=cite.MONSTER_WEB,
    order=6,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: scene.actor.has(ABILITY),
    versions=versions,
    instant=True,
    details=ATTACK_DETAILS,
)
