"""A monster's own fling or slam, by its block's save and damage. Anyone's fling, by a contest, is in `fling`."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.fling import FLING as ABILITY
from gripbook.engine.control.abilities.fling import plays
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.grips import too_large
from gripbook.engine.control.reach import parted
from gripbook.engine.control.saves import fails_save, suffers
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import Outcome, Technique, short_of
from gripbook.engine.table import Roll, Rule, Table


def prepare(scene: Scene) -> Rule[Outcome]:
    feature = scene.actor.creature.feature(ABILITY.key)
    feet = feature.feet
    thrown = (*parted(scene, feet, letting_go=True), scene.to_target(Kind.MOVED, feet)) if feet else ()
    done = Outcome(True, thrown, Roll("Damage", feature.dice) if feature.dice else None)
    return lambda table: done


def aftermath(scene: Scene, outcome: Outcome, table: Table) -> tuple[Fact, ...]:
    """The foe is thrown or slammed whatever it rolls, and its save only softens that."""
    save = scene.actor.creature.feature(ABILITY.key).save
    return suffers(scene, save, table, failed=fails_save(scene, save, table)) if save else ()


def needs(scene: Scene) -> str | None:
    if not scene.actor.has(ABILITY):
        return "Only for a creature whose stat block has a fling or a slam"
    reason = too_large(scene, scene.actor.creature.feature(ABILITY.key).largest, "throw")
    return reason or short_of(scene, Condition.GRAPPLED, "to do that")


def versions(scene: Scene) -> list[Technique]:
    creature = scene.actor.creature
    feature = creature.feature(ABILITY.key)
    return (
        [HURL.as_own(feature.name, summary=plays(creature), by_save=bool(feature.save))]
        if scene.actor.has(ABILITY)
        else []
    )


HURL: Technique = Technique(
    "hurl",
    "Its own fling",
    "Throw or batter a grappled foe, as the stat block says.",
    rule=cite.HURL,
    order=5,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: scene.actor.has(ABILITY),
    versions=versions,
    instant=True,
    aftermath=aftermath,
)
