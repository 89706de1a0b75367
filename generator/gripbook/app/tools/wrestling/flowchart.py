"""The flowchart as one wrestler sees it: the odds on each arrow, and which can be tapped."""

from fractions import Fraction
from typing import NamedTuple

from gripbook.app.tools.wrestling.diagram import Track, track
from gripbook.engine.systems.wrestling.attempts import Help, attempt, refusal
from gripbook.engine.systems.wrestling.bout import Bout, Position, Seat
from gripbook.engine.systems.wrestling.chart import Arrow, Chart, Transition


class Sign(NamedTuple):
    """One arrow as it is drawn. It `is_open` if it can be tried now; one with a `refusal` has no `chance`."""

    move: Transition
    track: Track
    chance: Fraction | None = None
    is_open: bool = False
    refusal: str | None = None


def plain_signs(chart: Chart) -> list[Sign]:
    """With no bout in progress."""
    return [Sign(Transition(arrow), track(arrow)) for arrow in chart.arrows]


def signs(bout: Bout, mover: Seat, helped: Help) -> list[Sign]:
    """An arrow that can't be followed from here shows the odds that the mover would have on getting to it."""
    here = {move.arrow: move for move in bout.chart.moves_from(bout.position.stage)}

    def sign(arrow: Arrow) -> Sign:
        move = here.get(arrow)
        then = bout if move else bout.at(_ready_for(arrow, bout.position, mover))
        move = move or Transition(arrow)
        if why := refusal(then, mover, move):
            return Sign(move, track(arrow), refusal=why)
        tried = attempt(then, mover, move, helped if arrow in here else Help())
        return Sign(move, track(arrow), tried.chance(), is_open=arrow in here)

    return [sign(arrow) for arrow in bout.chart.arrows]


def _ready_for(arrow: Arrow, position: Position, mover: Seat) -> Position:
    opponent = position.opponent_of(mover)
    return Position(arrow.tail, opponent, mover) if arrow.is_reversal else Position(arrow.tail, mover, opponent)
