"""Counter-grapple: attack a holder, and split the control between breaking grips and holding that foe back."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.wrestling_master import BLUNT, may_blunt
from gripbook.engine.control.attacks import AttackRoll, grappling_attack
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.details import ONE_HANDED, Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Amounts, Outcome, SheetLine, Technique
from gripbook.engine.creatures import limits
from gripbook.engine.table import Choice, Edge, Roll, Rule, Table

LOOSEN = Detail("loosen", "Control that breaks grips", limits.CONTROL, None)
OTHERS_FIRST = Detail("others_first", "Loosen the other grips on you first", once=True, outnumbered=True)


def loose_grip(scene: Scene) -> list[Source]:
    loose = scene.state.hold(scene.target_id, scene.actor_id).one_handed
    return [Source(Edge.ADVANTAGE, "held with only one hand", cite.ONE_HANDED)] if loose else []


def counter_attack(scene: Scene) -> AttackRoll:
    first_grip = not scene.control and scene.target.takes_control
    return grappling_attack(scene, *loose_grip(scene), establishing=first_grip, counter=True)


class Splits(Amounts):
    """The ways to split a counter's `points`."""

    def __init__(self, points: int, most: int) -> None:
        super().__init__(range(most + 1), lambda loosen: f"break {loosen}, apply {points - loosen}")
        self.points = points


def split(points: int, held: int, others: int = 0) -> Choice:
    """How many of the points to `loosen` with; the rest go on the holder. `others` is the control in further grips."""
    policy = "Control goes to breaking the grip first, and the rest onto the holder."
    return Choice(
        LOOSEN.key, "Split the control", Splits(points, min(points, held + others)), str(min(points, held)), policy
    )


def loosened(scene: Scene, points: int) -> tuple[Fact, ...]:
    """The target's grip gives way first, or else last. Of the others the weakest does, which sheds the most holders."""
    last = scene.details[OTHERS_FIRST]
    grips = scene.state.holds_on(scene.actor_id)
    facts = []
    for grip in sorted(grips, key=lambda grip: ((grip.holder == scene.target_id) == last, grip.control)):
        if broken := min(points, grip.control):
            facts.append(Fact(Kind.CONTROL, grip.victim, grip.control - broken, grip.holder))
            points -= broken
    return tuple(facts)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack, control = counter_attack(scene), control_roll(scene)
    blunting = Roll("The Wrestling Master's control, halved", scene.target.dice)
    blunted = scene.details[BLUNT] and may_blunt(scene)
    held = scene.actor_standing.held
    first = held if scene.details[OTHERS_FIRST] else scene.held

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table)):
            return FAILED
        rolled = control.roll(table, hit)
        points = table.read(blunting, lambda total: max(0, rolled - max(0, total // 2))) if blunted else rolled
        # A spell, or a holder that can't itself be held, takes none of the points.
        if not scene.target.takes_control:
            return Outcome(True, loosened(scene, points))
        loosen = int(table.choose(split(points, first, held - first))) if points and scene.held else 0
        return Outcome(True, loosened(scene, loosen) + scene.gains(points - loosen))

    return rule


def needs(scene: Scene) -> str | None:
    return None if scene.held else "Only against a foe who holds you"


COUNTER = Technique(
    "counter",
    "Counter-grapple",
    "Fight back. The control that you roll loosens the grips on you, or builds a hold of your own.",
    rule=cite.COUNTER,
    order=60,
    prepare=prepare,
    needs=needs,
    escapes=True,
    scores=True,
    details=(*ATTACK_DETAILS, ONE_HANDED, BLUNT, OTHERS_FIRST),
    choices=(LOOSEN,),
    sheet=SheetLine("You are held", "Attack; split control between loosening any holds on you and building yours."),
)
