"""The contest behind dragging, flinging and shoving, and how far and how hard the loser goes."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from gripbook.engine.control import citations as cite
from gripbook.engine.control.advantage import with_edges
from gripbook.engine.control.details import BONUS, MOST_FEET, Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.size_table import SIZE_TABLE
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.standing import Standing, size_against
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.table import Check, Edge, Roll, Table
from gripbook.engine.values import Whole
from gripbook.engine.working import Figure

_RESISTS = "Contest: the foe resists"
# (won by at least, feet), best first. A tie moves nobody.
DISTANCES = ((20, 15), (10, 10), (1, 5))
FEET_PER_DIE = 10

HARD_LANDING = Detail("hard_landing", "A thrown foe hits a wall or hard floor")
SOFTENED = Detail(
    "softened",
    "Fall softened by, ft",
    Whole(0, MOST_FEET),
    0,
    hint="By Acrobatics, for example",
    steps=tuple(range(0, 4 * FEET_PER_DIE, FEET_PER_DIE)),
    switch=HARD_LANDING,
)


def feet_for(margin: int) -> int:
    for least, feet in DISTANCES:
        if margin >= least:
            return feet
    return 0


def size_ratio(mover: Size, moved: Size) -> Fraction:
    return SIZE_TABLE[mover].modifier / SIZE_TABLE[moved].modifier


def thrown_distance(feet: int, mover: Size, moved: Size) -> Figure:
    """A fling or a shove, which size scales as it does not a drag."""
    distance = Figure.start("Feet won in the contest", feet, cite.FORCED_MOVEMENT)
    if mover is moved:
        return distance
    return distance.times(f"{mover.label} against {moved.label}", size_ratio(mover, moved), cite.SIZE_RATIO)


def equivalent_fall(feet: int, softened: int = 0) -> Figure:
    fall = Figure.start("Feet thrown", feet, cite.SPLAT).times(
        "Counts as a fall of half that", Fraction(1, 2), cite.SPLAT
    )
    return fall.adjusted("Softened", -softened, cite.SPLAT).at_least("No fall at all", 0, cite.SPLAT)


def splat(feet: int, softened: int = 0) -> Dice | None:
    """The damage for being thrown so far onto something hard."""
    count = equivalent_fall(feet, softened).value // FEET_PER_DIE
    return Dice.of(count, 6) if count else None


@dataclass(frozen=True, slots=True)
class Contest:
    """The mover rolls first. A helpless target has no `resistance`, and its total counts as 0."""

    effort: Check
    resistance: Check | None
    settled: bool | None = None

    def feet(self, table: Table) -> int:
        """The distance won, before size or anything else scales it."""
        if self.settled is not None:
            return feet_for(int(self.settled))
        return table.settle(self)

    def __call__(self, table: Table) -> int:
        effort = self.effort
        if self.resistance is None:
            return table.check(effort, lambda face: feet_for(effort.total(face)))
        total = table.check(effort, effort.total)
        label, bonus, _, edge, notes, *_ = self.resistance
        resisting = Check(label, bonus, _to_match(total), edge, notes, by_target=True, by_margin=True)
        return table.check(resisting, _feet_by_face(total - bonus.value))


@lru_cache(maxsize=256)
def _feet_by_face(lead: int) -> Callable[[int], int]:
    """Kept, since the odds of a contest ask this 400 times."""
    return cache(lambda face: feet_for(lead - face))


@lru_cache(maxsize=64)
def _to_match(total: int) -> Figure:
    return Figure.start("The mover's total", total, cite.CONTESTS)


def contest(scene: Scene, *sources: Source, dodging: bool = False, bonus: Figure | None = None) -> Contest:
    """`dodging` lets the target resist with Dexterity if that is better. `bonus` replaces the mover's usual one."""
    details, target = scene.details, scene.target
    bonus = bonus or Figure.start("Strength, Athletics or CMB", scene.actor.contest_bonus, cite.FORCED_MOVEMENT)
    effort = Check("Contest: to move the foe", bonus.adjusted("Other modifiers", details[BONUS]))
    edges = [*sources, *scene.actor.contest_edges, *_hampered(scene.actor_standing)]
    effort = with_edges(effort, [*edges, Source(details.edge, "the situation")], scene.state)
    settled = None if details.verdict is None else bool(details.verdict)
    if scene.target_standing.helpless:
        return Contest(
            effort._replace(notes=(*effort.notes, "The target can't resist, so their total is 0.")), None, settled
        )
    resisting = Figure.start("Strength, Athletics or CMB", target.contest_bonus, cite.FORCED_MOVEMENT)
    hampered = _hampered(scene.target_standing)
    if dodging and target.dodge is not None and target.dodge > resisting.value:
        dodge = Figure.start("Dexterity or Acrobatics", target.dodge, cite.SHOVE)
        return Contest(effort, with_edges(Check(_RESISTS, dodge), hampered, scene.state), settled)
    edges = [*target.contest_edges, *hampered]
    return Contest(effort, with_edges(Check(_RESISTS, resisting), edges, scene.state), settled)


def _hampered(stands: Standing) -> list[Source]:
    return [Source(Edge.DISADVANTAGE, f"being {each.name}", each.rule) for each in stands.effects if each.poor_checks]


def distances_thrown(scene: Scene) -> dict[int, Figure]:
    """How far this actor throws this target, by the feet won."""
    mover, moved = size_against(scene.actor, scene.target), size_against(scene.target, scene.actor)
    return {feet: thrown_distance(feet, mover, moved) for _, feet in DISTANCES}


def landing(scene: Scene, feet: int) -> Roll | None:
    dice = splat(feet, scene.details[SOFTENED]) if scene.details[HARD_LANDING] else None
    return Roll("Damage from the landing", dice) if dice else None
