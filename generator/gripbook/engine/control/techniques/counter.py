"""Counter-grapple: attack a holder, and split the control between breaking its grip and holding it back."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.wrestling_master import BLUNT, may_blunt
from gripbook.engine.control.attacks import AttackRoll, grappling_attack
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.details import ONE_HANDED, Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.state import Fact
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Amounts, Outcome, SheetLine, Technique
from gripbook.engine.creatures import limits
from gripbook.engine.table import Choice, Edge, Roll, Rule, Table

LOOSEN = Detail("loosen", "Control that breaks the grip", limits.CONTROL, None)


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


def split(points: int, held: int) -> Choice:
    """How many of the points to `loosen` the grip with; the rest go on the holder."""
    most = min(points, held)
    policy = "Control goes to breaking the grip first, and the rest onto the holder."
    return Choice(LOOSEN.key, "Split the control", Splits(points, most), str(most), policy)


def split_facts(scene: Scene, points: int, loosen: int) -> tuple[Fact, ...]:
    """What is left over is lost, if the holder is a spell or can't itself be held."""
    broken = (scene.held_becomes(scene.held - loosen),) if loosen else ()
    return broken + scene.gains(points - loosen) if scene.target.takes_control else broken


def prepare(scene: Scene) -> Rule[Outcome]:
    attack, control = counter_attack(scene), control_roll(scene)
    blunting = Roll("The Wrestling Master's control, halved", scene.target.dice)
    blunted = scene.details[BLUNT] and may_blunt(scene)
    may_split = scene.held and scene.target.takes_control

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table)):
            return FAILED
        rolled = control.roll(table, hit)
        points = table.read(blunting, lambda total: max(0, rolled - max(0, total // 2))) if blunted else rolled
        loosen = int(table.choose(split(points, scene.held))) if points and may_split else min(points, scene.held)
        return Outcome(True, split_facts(scene, points, loosen))

    return rule


def needs(scene: Scene) -> str | None:
    return None if scene.held else "Only against a foe who holds you"


COUNTER = Technique(
    "counter",
    "Counter-grapple",
    "Break a grip, hold the holder back, or some of each.",
    rule=cite.COUNTER,
    order=60,
    prepare=prepare,
    needs=needs,
    escapes=True,
    scores=True,
    details=(*ATTACK_DETAILS, ONE_HANDED, BLUNT),
    choices=(LOOSEN,),
    sheet=SheetLine("You are held", "Attack; split control between loosening their hold and building yours."),
)
