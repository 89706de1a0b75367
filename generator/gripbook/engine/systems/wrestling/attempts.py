"""Trying to follow an arrow: who may, and what they roll."""

from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.odds import odds
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.systems.wrestling import RULES
from gripbook.engine.systems.wrestling.bout import Bout, Seat
from gripbook.engine.systems.wrestling.chart import BOTTOM_ROW, Stage, Transition
from gripbook.engine.systems.wrestling.wrestler import is_outsized, size_term
from gripbook.engine.table import Check, Table
from gripbook.engine.working import Figure

BASE_DC = 10
AID_BONUS = 2


class Help(NamedTuple):
    """Successful Aid Another actions for and against one roll, and whatever else the GM adds to it."""

    aiding: int = 0
    opposing: int = 0
    extra: int = 0


NO_HELP = Help()


class Attempt(NamedTuple):
    """One standard action, ready to roll."""

    mover: Seat
    move: Transition
    check: Check
    is_skill: bool

    def succeeds(self, table: Table) -> bool:
        # WAB stands in for CMB, so it keeps the natural 1 and 20 that a skill check lacks.
        return table.passes(self.check) if self.is_skill else table.hits(self.check)

    def chance(self) -> Fraction:
        return odds(self.succeeds).chance()


def wrestling_dc(bout: Bout, mover: Seat, opposing: int = 0) -> Figure:
    """What the mover must reach, whichever arrow is tried."""
    opponent = bout.position.opponent_of(mover)
    wrestler, other = bout.wrestler(mover), bout.wrestler(opponent)
    sizes = f"Size: {wrestler.size.label} against {other.size.label}"
    return (
        Figure.start("Base", BASE_DC, f"{RULES}#dc")
        .plus(f"{other.name}'s wrestling bonus", bout.wab(opponent).value, f"{RULES}#wab")
        .adjusted(sizes, size_term(wrestler.size, other.size), f"{RULES}#dc")
        .adjusted("Aid Another", AID_BONUS * opposing, f"{RULES}#allies")
    )


def refusal(bout: Bout, mover: Seat, move: Transition) -> str | None:
    """Why the move can't be tried, or None if it can."""
    opponent = bout.position.opponent_of(mover)
    wrestler, other = bout.wrestler(mover), bout.wrestler(opponent)
    for seat in (mover, opponent):
        if bout.is_out(seat):
            return f"{bout.wrestler(seat).name} is unconscious."
    if move.to in BOTTOM_ROW and is_outsized(wrestler.size, other.size):
        return f"{wrestler.name} is two or more sizes smaller, which is too small to try {move.to.label}."
    if move.to is Stage.CHOKE and other.has_gorget:
        return f"{other.name} can't be choked out, because their armour has a gorget (a throat guard)."
    return _out_of_place(bout, mover, move)


def _out_of_place(bout: Bout, mover: Seat, move: Transition) -> str | None:
    position, name = bout.position, bout.wrestler(mover).name
    if position.stage is Stage.START:
        return None
    if not move.fights_back:
        leads = mover.sides_with(position.top)
        return None if leads else f"{name} doesn't have the upper hand, and must fight back before trying this."
    if not bout.is_engaged(mover):
        return f"{name} is not in the hold, and can only take it further or use Aid Another."
    if move.arrow.is_reversal and mover is position.top:
        return f"{name} is already on top."
    return None


def attempt(bout: Bout, mover: Seat, move: Transition, helped: Help = NO_HELP) -> Attempt:
    """Going backwards, it uses Escape Artist wherever that gives the better chance."""
    dc = wrestling_dc(bout, mover, helped.opposing)
    reason, amount = move.difficulty

    def using(bonus: Figure, is_skill: bool) -> Attempt:
        bonus = (
            bonus.plus(reason, amount, f"{RULES}#backwards" if move.backward else f"{RULES}#chart")
            .adjusted("Aid Another", AID_BONUS * helped.aiding, f"{RULES}#allies")
            .adjusted("Other modifiers", helped.extra)
        )
        return Attempt(mover, move, Check(move.label, bonus, dc), is_skill)

    wrestled = using(bout.wab(mover), is_skill=False)
    if move.backward and (skill := bout.escape_artist(mover)) is not None:
        return max(wrestled, using(skill, is_skill=True), key=Attempt.chance)
    return wrestled


def attempt_to_reach(bout: Bout, mover: Seat, to: Stage, helped: Help = NO_HELP) -> Attempt:
    """Raises RefusedError if no arrow leads there, or the mover may not follow it."""
    stage = bout.position.stage
    if (move := bout.chart.move(stage, to)) is None:
        raise RefusedError(f"No arrow leads from {stage.label} to {to.label}.", "to")
    if why := refusal(bout, mover, move):
        raise RefusedError(why, "to")
    return attempt(bout, mover, move, helped)


def presumed_top(mover: Seat, move: Transition | None) -> Seat:
    """Someone who fights back must be underneath, and anyone else is on the side that leads."""
    underneath = move is not None and move.fights_back
    return Seat.DEFENDER if (mover is Seat.DEFENDER) != underneath else Seat.ATTACKER


def open_moves(bout: Bout, mover: Seat) -> tuple[Transition, ...]:
    return tuple(move for move in bout.chart.moves_from(bout.position.stage) if not refusal(bout, mover, move))
