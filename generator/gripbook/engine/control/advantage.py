"""Advantage and disadvantage, as a second d20 or as a flat modifier."""

from collections.abc import Iterable
from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.state import State
from gripbook.engine.games import Game
from gripbook.engine.table import Check, Edge


class Source(NamedTuple):
    """One reason for advantage or disadvantage."""

    edge: Edge
    reason: str
    rule: str = cite.ADVANTAGE

    def __str__(self) -> str:
        return f"{self.edge.name.capitalize()}: {self.reason}"


_STACKING = "2"


def with_edges(check: Check, sources: Iterable[Source], state: State) -> Check:
    """However many sources there are, each side counts once and the two cancel, unless the table stacks them."""
    sources = [source for source in sources if source.edge]
    style = state.options.advantage
    if style == "usual":
        style = "dice" if state.game is Game.FIFTH else "5"
    if style == _STACKING:
        bonus = check.bonus
        for source in sources:
            bonus = bonus.plus(str(source), source.edge * int(style), source.rule)
        return check._replace(bonus=bonus)
    edge = Edge(sum({source.edge for source in sources}))
    notes = tuple(f"{source}." for source in sources)
    if sources and not edge:
        return check._replace(notes=(*notes, "They cancel out."))
    if not edge or style == "dice":
        return check._replace(edge=edge, notes=notes)
    reasons = Source(edge, "; ".join(source.reason for source in sources))
    return check._replace(bonus=check.bonus.plus(str(reasons), edge * int(style), sources[0].rule))
