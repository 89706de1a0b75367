"""Who wins when a brute defense exactly equals a grip."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

BRUTE_TIES = Option(
    "brute_ties",
    "Brute defense wins ties",
    "When you try to shrug off a weak grip, matching its control is enough. Normally you must beat it.",
    rule=cite.RULING_BRUTE_DEFENSE,
    order=120,
)
