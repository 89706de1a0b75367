"""Strike from inside: one who is swallowed hurts the monster, and may cut a way out or make it retch."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import AttackRoll, striking_attack
from gripbook.engine.control.consequences import comes_out
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique
from gripbook.engine.control.techniques import strike
from gripbook.engine.table import Roll, Rule, Table
from gripbook.engine.working import Figure


def from_inside(scene: Scene) -> AttackRoll:
    inner = scene.target.creature.feature("swallow").inner_ac
    return striking_attack(scene, ac=None if inner is None else Figure.start("AC inside", inner, cite.SWALLOW))


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = from_inside(scene)

    def rule(table: Table) -> Outcome:
        hit = attack.roll(table)
        return Outcome(True, (), Roll("Damage", strike.damage(scene, hit))) if hit else FAILED

    return rule


def aftermath(scene: Scene, outcome: Outcome, table: Table) -> tuple[Fact, ...]:
    feature, dealt = scene.target.creature.feature("swallow"), sum(fact.value for fact in outcome.facts)
    if not (dealt and scene.is_swallowed and (feature.inner_hp or feature.threshold)):
        return ()
    cut = scene.actor_standing.status.cut + dealt
    through = comes_out(scene.state, scene.actor_id) if feature.inner_hp and cut >= feature.inner_hp else ()
    return Fact(Kind.CUT, scene.actor_id, cut), *through


def needs(scene: Scene) -> str | None:
    if not scene.is_swallowed:
        return "Only against the creature that has swallowed you"
    if scene.actor_standing.helpless:
        return "No actions while stunned or out"
    return None if scene.target.creature.feature("swallow").inner_ac is not None else strike.needs(scene)


STRIKE_INSIDE = Technique(
    "strike-inside",
    "Strike from inside",
    "Hurt the creature that has swallowed you.",
    rule=cite.SWALLOW,
    order=7,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: scene.is_swallowed,
    aftermath=aftermath,
    always_able=True,
    grapples=False,
    strikes=True,
    inside=True,
    instant=True,
    details=ATTACK_DETAILS,
)
