"""What reaching each stage does."""

from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.systems.wrestling import RULES
from gripbook.engine.systems.wrestling.attempts import Attempt
from gripbook.engine.systems.wrestling.bout import Bout, Position, Seat
from gripbook.engine.systems.wrestling.chart import Stage, Transition
from gripbook.engine.table import Table
from gripbook.engine.working import Figure

# Each is a multiple of the mover's Strength modifier.
NONLETHAL = {Stage.GRAB: Fraction(1, 2), Stage.DOMINANT: Fraction(1), Stage.VERY_DOMINANT: Fraction(2)}
FALLING = Fraction(2)
TEARING = Fraction(1)


class Injury(NamedTuple):
    """`kind` is "nonlethal", "falling", "weapon" or "Strength"."""

    kind: str
    amount: Figure


class Aftermath(NamedTuple):
    success: bool
    bout: Bout
    injuries: tuple[Injury, ...] = ()


def wrestle(bout: Bout, tried: Attempt, table: Table, keep_grip: bool = True, weapon: Dice | None = None) -> Aftermath:
    """`keep_grip` is the thrower's choice. `weapon` is the damage of a bite or whip that makes a grab."""
    if not tried.succeeds(table):
        return Aftermath(False, bout)
    bite = None
    if weapon is not None and tried.move.to is Stage.GRAB:
        bite = Figure.start(f"Weapon, {weapon}", max(1, table.roll("Weapon damage", weapon)), f"{RULES}#grab")
    return arrive(bout, tried.mover, tried.move, keep_grip, bite)


def next_position(position: Position, mover: Seat, move: Transition) -> Position:
    """Whoever arrives at a stage has the upper hand there, even by going backwards."""
    if move.to is Stage.TEAR:
        return position
    return Position(move.to, mover, position.opponent_of(mover))


def arrive(
    bout: Bout, mover: Seat, move: Transition, keep_grip: bool = True, weapon: Figure | None = None
) -> Aftermath:
    """The move, given that its roll succeeded."""
    victim = bout.position.opponent_of(mover)
    after = _left_lying(bout).at(next_position(bout.position, mover, move))
    injuries = _injuries(after, mover, move, keep_grip)
    if weapon is not None:
        injuries += (Injury("weapon", weapon),)
    after = _left_lying(_injured(after, victim, injuries, move.to))
    if move.to is Stage.DOMINANT or (move.to is Stage.START and move.origin is not Stage.GRAB):
        after = after.with_prone(mover, False)
    if move.to is Stage.THROW and not keep_grip:
        after = let_go(after)
    return Aftermath(True, after, injuries)


def let_go(bout: Bout) -> Bout:
    """The wrestler on top gives up the position, with no roll."""
    return _left_lying(bout).at(bout.position._replace(stage=Stage.START))


def unrolled_actions(bout: Bout, seat: Seat) -> dict[str, Bout]:
    """What a wrestler can do without a roll, each with the bout that it leaves."""
    if bout.is_out(seat):
        return {}
    actions = {}
    if bout.is_engaged(seat) and seat is bout.position.top:
        actions["Let go"] = let_go(bout)
    if bout.harm(seat).prone and not bout.is_held_down(seat):
        actions["Stand up"] = bout.with_prone(seat, False)
    return actions


def _left_lying(bout: Bout) -> Bout:
    """Anyone whom the position holds down stays down after it ends."""
    for seat in bout.seats:
        if bout.is_held_down(seat):
            bout = bout.with_prone(seat, True)
    return bout


def _injuries(after: Bout, mover: Seat, move: Transition, keep_grip: bool) -> tuple[Injury, ...]:
    def injury(kind: str, factor: Fraction, stage: Stage) -> Injury:
        rule = f"{RULES}#{stage}"
        amount = Figure.start("Strength modifier", after.strength_modifier(mover), rule)
        if factor != 1:
            amount = amount.times(stage.label, factor, rule)
        return Injury(kind, amount.at_least("Damage is never negative", 0, "rulings/#wrestling-rounding"))

    def squeeze(stage: Stage) -> Injury:
        return injury("nonlethal", NONLETHAL[stage], stage)

    if move.to is Stage.THROW:
        fall = injury("falling", FALLING, Stage.THROW)
        return (fall, squeeze(Stage.GRAB)) if keep_grip else (fall,)
    if move.to is Stage.TEAR:
        return injury("Strength", TEARING, Stage.TEAR), squeeze(move.origin)
    return (squeeze(move.to),) if move.to in NONLETHAL else ()


def _injured(bout: Bout, victim: Seat, injuries: tuple[Injury, ...], stage: Stage) -> Bout:
    def total(*kinds: str) -> int:
        return sum(injury.amount.value for injury in injuries if injury.kind in kinds)

    harm = bout.harm(victim)
    return bout.with_harm(
        victim,
        harm._replace(
            nonlethal=harm.nonlethal + total("nonlethal"),
            lethal=harm.lethal + total("falling", "weapon"),
            strength_damage=harm.strength_damage + total("Strength"),
            disabled=harm.disabled or stage is Stage.TEAR,
            unconscious=harm.unconscious or stage is Stage.CHOKE,
        ),
    )
