"""Strike and hold: one roll is both damage and control, as with a bite that hangs on, bolas or Grab."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.dual_weapon import DUAL_WEAPON
from gripbook.engine.control.abilities.dungeon_sprawl import SPRAWL
from gripbook.engine.control.abilities.natural import NATURAL
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.control_roll import ControlRoll
from gripbook.engine.control.details import OPPORTUNITY, Hit
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique
from gripbook.engine.table import Roll, Rule, Table


def prepare(scene: Scene) -> Rule[Outcome]:
    actor, game = scene.actor, scene.state.game
    attack = grappling_attack(scene, establishing=not scene.control)
    control = ControlRoll(actor.hold_damage or actor.dice, game, scored=scene.details.scored)

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table)):
            return FAILED
        points = control.roll(table, hit)
        extra, holding = actor.extra_damage, actor.creature.holding_attack
        if extra and hit is Hit.CRITICAL:
            extra = extra.repeated(game.critical.dice_times)
        facts = (*scene.gains(points), scene.to_target(Kind.DAMAGE, points))
        return Outcome(True, facts, Roll(holding.extra_label, extra) if extra and holding else None)

    return rule


def needs(scene: Scene) -> str | None:
    able = scene.actor.has(DUAL_WEAPON) or scene.actor.has(NATURAL)
    return None if able else "Needs a natural attack, or a weapon that strikes and holds"


STRIKE_AND_HOLD = Technique(
    "strike-and-hold",
    "Strike and hold",
    "One roll is both damage and control, like a bite that hangs on.",
    rule=cite.BITE_AND_HOLD,
    order=30,
    prepare=prepare,
    needs=needs,
    suits=lambda scene: not needs(scene) and not scene.actor.creature.named_attacks,
    opens_grip=True,
    scores=True,
    hurts=True,
    details=(*ATTACK_DETAILS, OPPORTUNITY, SPRAWL),
)
