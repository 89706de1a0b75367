"""Free a friend: attack a holder, and take your control roll off its hold on someone else."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.details import Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Hold, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, SheetLine, Technique
from gripbook.engine.table import Choice, Rule, Table
from gripbook.engine.values import Text

FRIEND = Detail("friend", "Whom to free", Text(40), None)


def _holds(scene: Scene) -> list[Hold]:
    """Strongest first."""
    holds = (hold for hold in scene.state.holds_by(scene.target_id) if hold.victim != scene.actor_id)
    return sorted(holds, key=lambda hold: -hold.control)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack, control, holds = grappling_attack(scene), control_roll(scene), {hold.victim: hold for hold in _holds(scene)}
    if not holds:
        return lambda table: FAILED
    names = {who: f"free {scene.state[who].name}" for who in holds}
    choice = Choice(FRIEND.key, FRIEND.label, names, next(iter(holds)), "It works on the strongest hold.")

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table)):
            return FAILED
        broken = 1 if scene.instant else control.roll(table, hit)
        hold = holds[table.choose(choice) if len(holds) > 1 else choice.default]
        return Outcome(True, (Fact(Kind.CONTROL, hold.victim, max(0, hold.control - broken), hold.holder),))

    return rule


FREE_ALLY = Technique(
    "free-ally",
    "Free a friend",
    "Attack the holder's Grapple DC. The control that you roll comes off the hold on your friend.",
    rule=cite.FREE_ALLY,
    order=95,
    prepare=prepare,
    needs=lambda scene: None if _holds(scene) else "Only against a foe who holds someone else",
    suits=lambda scene: bool(_holds(scene)),
    scores=True,
    grapples=False,
    loosens=True,
    details=ATTACK_DETAILS,
    choices=(FRIEND,),
    sheet=SheetLine("A friend is held", "Attack; take your control roll off that hold."),
)
