"""Damage that comes round by itself: to one who is swallowed, engulfed, drained or burned by a touch."""

from functools import lru_cache, partial

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.grips import drained, harm
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import FAILED, Action, Outcome, Technique
from gripbook.engine.creatures.feature import Feature
from gripbook.engine.dice import Dice
from gripbook.engine.table import Roll, Rule


def afflictions(scene: Scene) -> list[Ability]:
    """The actor's abilities whose dice the target now suffers. A dead monster digests nothing."""
    creature = scene.actor.creature
    hurting = (each for each in scene.actor.abilities if each.afflicts and creature.dice_of(each.key))
    able = bool(scene.target_id) and not scene.state.status(scene.actor_id).out
    return [each for each in hurting if able and each.afflicts and each.afflicts(scene)]


def prepare(feature: Feature, scene: Scene) -> Rule[Outcome]:
    dice = feature.dice or Dice()
    # At a table that keeps no turns, this is the one sign that a turn has passed.
    afresh = (Fact(Kind.CUT, scene.target_id, 0),) if feature.threshold and scene.target_standing.status.cut else ()
    if not (score := feature.drains):
        return lambda table: Outcome(True, afresh, Roll("Damage", dice))
    return lambda table: Outcome(True, (drained(scene, score, dice, table),))


def versions(scene: Scene) -> list[Technique]:
    return [_version(each, scene.actor.creature.feature(each.key)) for each in afflictions(scene)]


@lru_cache(maxsize=128)
def _version(ability: Ability, feature: Feature) -> Technique:
    hurt = f"{feature.drains} loss" if feature.drains else f"{feature.damage_type or ''} damage".strip()
    return EACH_TURN.as_own(
        f"{hurt.capitalize()} from touch" if feature.when else f"This turn’s {hurt}",
        version=ability.key,
        summary=f"The foe {harm(feature)}.",
        rule=ability.rule,
        prepare=partial(prepare, feature),
        needs=lambda scene: None,
        suits=lambda scene: True,
    )


EACH_TURN: Technique = Technique(
    "each-turn",
    "Damage each turn",
    "What a swallowed, engulfed or drained foe suffers as the turn starts.",
    rule=cite.SWALLOW,
    order=0,
    prepare=lambda scene: lambda table: FAILED,
    needs=lambda scene: "Nothing of this creature's hurts the target each turn",
    suits=lambda scene: False,
    versions=versions,
    action=Action.FREE,
    always_able=True,
    grapples=False,
    inside=True,
    instant=True,
)
