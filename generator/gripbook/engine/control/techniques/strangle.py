"""Strangle: score points on a grappled foe until it blacks out."""

from dataclasses import replace

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import AttackRoll, grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.saves import resisting
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, SheetLine, Technique, short_of
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.table import Edge, Rule, Table

MARGIN_PER_POINT = 10
POINTS_TO_BLACK_OUT = 1
_ON_THE_SHEET = (
    f"Attack at disadvantage, against DC or save if higher; 1 point, +1 per {MARGIN_PER_POINT} over. "
    f"Out at {POINTS_TO_BLACK_OUT} + Con bonus."
)


def points_to_black_out(victim: Combatant) -> int:
    return max(1, POINTS_TO_BLACK_OUT + victim.con_bonus)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene, Source(Edge.DISADVANTAGE, "a strangle is hard to set", cite.STRANGLE))
    dc, save = scene.target_standing.dc, resisting(scene)
    own = scene.state.hold(scene.actor_id, scene.target_id).strangle
    room = points_to_black_out(scene.target) - sum(hold.strangle for hold in scene.state.holds_on(scene.target_id))

    def against(saved: int) -> AttackRoll:
        higher = dc.at_least("The foe's save is higher", saved, cite.RULING_STRANGLE)
        return replace(attack, check=attack.check._replace(target=higher, by_margin=True))

    def rule(table: Table) -> Outcome:
        rolled = attack.settled is None
        choke = against(table.check(save, lambda face: max(dc.value, save.total(face)))) if rolled else attack
        if not (points := choke.score(table, MARGIN_PER_POINT)):
            return FAILED
        out = (scene.to_target(Kind.OUT),) if points >= room else ()
        return Outcome(True, (scene.to_target(Kind.STRANGLE, own + points), *out))

    return rule


def needs(scene: Scene) -> str | None:
    if scene.target_standing.status.out:
        return "The target is already out"
    return short_of(scene, Condition.GRAPPLED, "to strangle")


STRANGLE = Technique(
    "strangle",
    "Strangle",
    "Choke the foe. Each hit scores strangle points, and with enough of them the foe blacks out.",
    rule=cite.STRANGLE,
    order=130,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: scene.state.options.strangling,
    resisted_by="save",
    details=ATTACK_DETAILS,
    sheet=SheetLine(Condition.GRAPPLED, _ON_THE_SHEET),
)
