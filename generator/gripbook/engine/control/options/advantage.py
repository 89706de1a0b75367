"""How advantage and disadvantage are rolled."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option

ADVANTAGE = Option(
    "advantage",
    "Advantage and disadvantage",
    "As usual, 5e rolls two dice and the other games add or take 5.",
    rule=cite.ADVANTAGE,
    order=30,
    usual="usual",
    choices={
        "usual": "As usual for the game",
        "dice": "Roll two dice",
        "5": "5, once",
        "3": "3, once",
        "2": "2 for each source",
    },
)
