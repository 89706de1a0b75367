"""Which roll a held caster makes under the effects table."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

CONCENTRATION = Option(
    "concentration",
    "Concentration replaces miscasting",
    "Under the effects table, a held caster makes the game's own check and not the d6 roll.",
    rule=cite.CASTING,
    order=100,
    games=("5e", "pf1"),
    usual=True,
)
