"""The whole chart as one wrestler sees it: the odds on each arrow, and which can be tried now."""

from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.systems.wrestling.attempts import NO_HELP, Help, attempt, refusal
from gripbook.engine.systems.wrestling.bout import Bout, Position, Seat
from gripbook.engine.systems.wrestling.chart import Arrow, Transition


class Sign(NamedTuple):
    """What one arrow offers. It `is_open` if it can be tried now; one with a `refusal` has no `chance`."""

    move: Transition
    chance: Fraction | None = None
    is_open: bool = False
    refusal: str | None = None


def survey(bout: Bout, mover: Seat, helped: Help = NO_HELP) -> list[Sign]:
    """An arrow that can't be followed from here has the odds that the mover would have on getting to it, unaided."""
    here = {move.arrow: move for move in bout.chart.moves_from(bout.position.stage)}

    def sign(arrow: Arrow) -> Sign:
        move = here.get(arrow)
        then = bout if move else bout.at(_ready_for(arrow, bout.position, mover))
        move = move or Transition(arrow)
        if why := refusal(then, mover, move):
            return Sign(move, refusal=why)
        tried = attempt(then, mover, move, helped if arrow in here else NO_HELP)
        return Sign(move, tried.chance(), is_open=arrow in here)

    return [sign(arrow) for arrow in bout.chart.arrows]


def _ready_for(arrow: Arrow, position: Position, mover: Seat) -> Position:
    opponent = position.opponent_of(mover)
    return Position(arrow.tail, opponent, mover) if arrow.is_reversal else Position(arrow.tail, mover, opponent)
