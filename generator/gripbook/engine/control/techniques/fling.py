"""Fling: let go and throw the foe."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.forced_movement import HARD_LANDING, SOFTENED, contest, distances_thrown, landing
from gripbook.engine.control.reach import parted
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, SheetLine, Technique, rooted
from gripbook.engine.table import Rule


def thrown(scene: Scene, feet: int, flown: int) -> Outcome:
    """The target moves so many `feet`, the last `flown` of them through the air, which is the gap between the two."""
    ended = parted(scene, flown, letting_go=True)
    return Outcome(True, (*ended, scene.to_target(Kind.MOVED, feet)), landing(scene, flown))


def prepare(scene: Scene) -> Rule[Outcome]:
    struggle = contest(scene)
    # One too small to move its foe a foot has not thrown it.
    ends = {won: thrown(scene, far.value, far.value) for won, far in distances_thrown(scene).items() if far.value}
    return lambda table: ends.get(struggle.feet(table), FAILED)


def needs(scene: Scene) -> str | None:
    return rooted(scene) if scene.control or scene.held else "Needs a hold, yours or theirs"


FLING = Technique(
    "fling",
    "Fling",
    "Win a contest to throw the foe. You let go, and a hold on you ends if the foe lands out of reach.",
    rule=cite.FLING,
    order=220,
    prepare=prepare,
    needs=needs,
    resisted_by="contest",
    details=(*ATTACK_DETAILS, HARD_LANDING, SOFTENED),
    instant=True,
    sheet=SheetLine("Any hold", "Contest; throw, and let go. The foe's hold ends if out of reach."),
)
