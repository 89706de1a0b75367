"""Brute defense: shrug off weak grips with half a control roll, and no attack."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition, control_for
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Hold, Kind
from gripbook.engine.control.technique import Action, Outcome, SheetLine, Technique
from gripbook.engine.table import Roll, Rule, Table


def shed(grips: list[Hold], strength: int, *, ties: bool) -> tuple[Fact, ...]:
    """Weakest first, each wholly or not at all; what one doesn't use up carries on to the next."""
    facts = []
    for grip in sorted(grips, key=lambda grip: grip.control):
        if strength < grip.control or (strength == grip.control and not ties):
            break
        strength -= grip.control
        facts.append(Fact(Kind.CONTROL, grip.victim, 0, grip.holder))
    return tuple(facts)


def prepare(scene: Scene) -> Rule[Outcome]:
    grips, ties, scored = scene.state.holds_on(scene.actor_id), scene.state.options.brute_ties, scene.details.scored
    roll = Roll("Control, to be halved", scene.actor.dice)

    def rule(table: Table) -> Outcome:
        if scored is None:
            facts = table.read(roll, lambda total: shed(grips, total // 2, ties=ties))
        else:
            facts = shed(grips, scored, ties=ties)
        return Outcome(bool(facts), facts)

    return rule


def needs(scene: Scene) -> str | None:
    standing = scene.actor_standing
    if not standing.held:
        return "Only when a foe has you grabbed"
    if standing.maximum is None or standing.imposed <= Condition.GRABBED:
        return None
    most = control_for(Condition.GRAPPLED, standing.maximum) - 1
    first = f": break {standing.held - most} control first" if most else ""
    return f"Only while no worse than grabbed{first}"


BRUTE_DEFENSE = Technique(
    "brute-defense",
    "Brute defense",
    "Roll your control dice and halve them. You shrug off any grip that is weaker than that.",
    rule=cite.BRUTE_DEFENSE,
    order=80,
    prepare=prepare,
    needs=needs,
    action=Action.REACTION,
    escapes=True,
    targeted=False,
    scores=True,
    sheet=SheetLine("You are only grabbed", "Reaction; half a control roll must beat each grip, weakest first."),
)
