"""Which list says what the conditions do."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

EFFECTS = Option(
    "effects",
    "What conditions do",
    "Normally 5e and PF1 use their own game's conditions. Old-school play uses the effects table, which is these "
    "rules' own list of penalties.",
    rule=cite.EFFECTS_TABLE,
    order=10,
    usual="usual",
    choices={
        "usual": "As usual for the game",
        "table": "The effects table",
        "5e": "5e's conditions",
        "pf1": "PF1's conditions",
        "instant": "Instant Conditions, with no control points",
    },
)
