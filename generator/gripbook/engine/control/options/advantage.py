"""How advantage and disadvantage are rolled."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

ADVANTAGE = Option(
    "advantage",
    "Advantage and disadvantage",
    "Normally 5e rolls two d20s and keeps one, and the other games add or subtract 5.",
    rule=cite.ADVANTAGE,
    order=30,
    usual="usual",
    choices={
        "usual": "As usual for the game",
        "dice": "Roll two dice",
        "5": "Add or subtract 5",
        "3": "Add or subtract 3",
        "2": "Add or subtract 2 for each source",
    },
)
