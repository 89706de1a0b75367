"""Which list says what the conditions do."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

EFFECTS = Option(
    "effects",
    "What conditions do",
    "As usual, 5e and PF1 use their own lists, and old-school play uses the effects table.",
    rule=cite.EFFECTS_TABLE,
    order=10,
    usual="usual",
    choices={
        "usual": "As usual for the game",
        "table": "The effects table",
        "5e": "The 5e list",
        "pf1": "The PF1 list",
        "instant": "Instant Conditions, with no control points",
    },
)
