"""Which roll a held caster makes under the effects table."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

CONCENTRATION = Option(
    "concentration",
    "Concentration replaces miscasting",
    "With the effects table, a held caster makes a concentration check instead of rolling a d6 to keep the spell.",
    rule=cite.CASTING,
    order=100,
    games=("5e", "pf1"),
    usual=True,
)
