"""Counter-grapple: attack a holder, and split the control between breaking its grip and holding it back."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.advantage import Source
from gripbook.engine.control.attacks import Attack, grappling_attack
from gripbook.engine.control.conditions import Condition, condition_at
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Amounts, Outcome, Technique
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.table import Choice, Edge, Roll, Rule, Table


def loose_grip(scene: Scene) -> list[Source]:
    loose = scene.state.hold(scene.target_id, scene.actor_id).one_handed
    return [Source(Edge.ADVANTAGE, "held with only one hand", cite.ONE_HANDED)] if loose else []


def counter_attack(scene: Scene) -> Attack:
    first_grip = not scene.control and not scene.target.has(Trait.SPELL)
    return grappling_attack(scene, *loose_grip(scene), establishing=first_grip)


class Splits(Amounts):
    def __init__(self, points: int, most: int) -> None:
        super().__init__(range(most + 1), lambda loosen: f"break {loosen}, apply {points - loosen}")
        self.points = points


def split(points: int, held: int) -> Choice:
    """How many of the points to `loosen` the grip with; the rest go on the holder."""
    most = min(points, held)
    policy = "Control goes to breaking the grip first, and the rest onto the holder."
    return Choice("loosen", "Split the control", Splits(points, most), str(most), policy)


def split_facts(scene: Scene, points: int, loosen: int) -> tuple[Fact, ...]:
    """Nothing can be put onto a spell, so what is left over from one is lost."""
    broken = (scene.held_becomes(scene.held - loosen),) if loosen else ()
    return broken if scene.target.has(Trait.SPELL) else broken + scene.gains(points - loosen)


def may_blunt(scene: Scene) -> bool:
    """Whether the holder is a Wrestling Master who has the actor grappled, and can react."""
    maximum = scene.actor_standing.maximum
    grappled = maximum is None or condition_at(scene.held, maximum) >= Condition.GRAPPLED
    return scene.target.has(Trait.WRESTLING_MASTER) and grappled and not scene.target_standing.helpless


def prepare(scene: Scene) -> Rule[Outcome]:
    attack, control = counter_attack(scene), control_roll(scene)
    blunting = Roll("The Wrestling Master's control, halved", scene.target.dice)
    blunted = scene.details.blunt and may_blunt(scene)
    may_split = scene.held and not scene.target.has(Trait.SPELL)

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
    cite.COUNTER,
    prepare,
    needs,
    escapes=True,
    scores=True,
    details=(*ATTACK_DETAILS, "one_handed", "blunt"),
    choices=("loosen",),
)
