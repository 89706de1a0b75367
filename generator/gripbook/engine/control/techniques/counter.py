"""Counter-grapple: attack a holder, and split the control between breaking grips and holding that foe back."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.wrestling_master import BLUNT, may_blunt
from gripbook.engine.control.attacks import AttackRoll, grappling_attack
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.details import ONE_HANDED, Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.state import Fact, Hold, Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Amounts, Outcome, SheetLine, Technique
from gripbook.engine.creatures import limits
from gripbook.engine.table import Choice, Edge, Roll, Rule, Table

LOOSEN = Detail("loosen", "Control that breaks the grip", limits.CONTROL, None)
LOOSEN_OTHERS = Detail("loosen_others", "Control that breaks the other grips on you", limits.CONTROL, None)


def loose_grip(scene: Scene) -> list[Source]:
    loose = scene.state.hold(scene.target_id, scene.actor_id).one_handed
    return [Source(Edge.ADVANTAGE, "held with only one hand", cite.ONE_HANDED)] if loose else []


def counter_attack(scene: Scene) -> AttackRoll:
    first_grip = not scene.control and scene.target.takes_control
    return grappling_attack(scene, *loose_grip(scene), establishing=first_grip, counter=True)


class Splits(Amounts):
    """The ways to split a counter's `points`."""

    def __init__(self, points: int, most: int, *, final: bool) -> None:
        super().__init__(range(most + 1), self._wording)
        self.points, self.final = points, final

    def _wording(self, loosen: int) -> str:
        return f"break {loosen}, apply {self.points - loosen}" if self.final else f"break {loosen} of this grip"


def split(points: int, held: int, *, final: bool = True) -> Choice:
    """How many of the points to `loosen` the grip with. If that is `final`, the rest go on the holder."""
    most = min(points, held)
    policy = "Control goes to breaking the grip first, and the rest onto the holder."
    return Choice(LOOSEN.key, "Split the control", Splits(points, most, final=final), str(most), policy)


def _share(left: int, others: list[Hold]) -> Choice:
    """How many of the points that are `left` go to the grips of other holders."""

    def wording(shared: int) -> str:
        return f"break {shared} of the other grips, apply {left - shared}" if shared else f"apply {left}"

    options = Amounts(range(min(left, sum(grip.control for grip in others)) + 1), wording)
    return Choice(LOOSEN_OTHERS.key, "Use the rest", options, "0", "The other grips on you are left as they are.")


def other_grips(scene: Scene) -> list[Hold]:
    """The holds on the actor, apart from the target's."""
    return [grip for grip in scene.state.holds_on(scene.actor_id) if grip.holder != scene.target_id]


def loosened(grips: list[Hold], points: int) -> tuple[Fact, ...]:
    """Weakest first, which sheds the most holders."""
    facts = []
    for grip in sorted(grips, key=lambda grip: grip.control):
        if broken := min(points, grip.control):
            facts.append(Fact(Kind.CONTROL, grip.victim, grip.control - broken, grip.holder))
            points -= broken
    return tuple(facts)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack, control = counter_attack(scene), control_roll(scene)
    blunting = Roll("The Wrestling Master's control, halved", scene.target.dice)
    blunted = scene.details[BLUNT] and may_blunt(scene)
    others = other_grips(scene)

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table)):
            return FAILED
        rolled = control.roll(table, hit)
        points = table.read(blunting, lambda total: max(0, rolled - max(0, total // 2))) if blunted else rolled
        loosen = min(points, scene.held)
        if loosen and scene.target.takes_control:
            loosen = int(table.choose(split(points, scene.held, final=not others)))
        broken, left = (scene.held_becomes(scene.held - loosen),) if loosen else (), points - loosen
        # A spell, or a holder that can't itself be held, takes none of the points.
        if not scene.target.takes_control:
            return Outcome(True, broken + loosened(others, left))
        shared = int(table.choose(_share(left, others))) if left and others else 0
        return Outcome(True, broken + loosened(others, shared) + scene.gains(left - shared))

    return rule


def needs(scene: Scene) -> str | None:
    return None if scene.held else "Only against a foe who holds you"


COUNTER = Technique(
    "counter",
    "Counter-grapple",
    "Break the grips on you, hold the holder back, or some of each.",
    rule=cite.COUNTER,
    order=60,
    prepare=prepare,
    needs=needs,
    escapes=True,
    scores=True,
    details=(*ATTACK_DETAILS, ONE_HANDED, BLUNT),
    choices=(LOOSEN, LOOSEN_OTHERS),
    sheet=SheetLine("You are held", "Attack; split control between loosening any holds on you and building yours."),
)
