"""Advantage and disadvantage, as a second d20 or as a flat modifier."""

from collections.abc import Iterable

from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.state import State
from gripbook.engine.table import Check, Edge

_STACKING = "2"


def with_edges(check: Check, sources: Iterable[Source], state: State) -> Check:
    """However many sources there are, each side counts once and the two cancel, unless the table stacks them."""
    sources = [source for source in sources if source.edge]
    style = state.options.advantage
    if style == "usual":
        style = state.game.advantage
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
