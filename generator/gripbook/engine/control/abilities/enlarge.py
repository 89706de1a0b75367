"""The enlarge spell."""

from gripbook.engine.control.ability import Bonuses
from gripbook.engine.control.temporary import changing_size
from gripbook.engine.dice import Dice
from gripbook.engine.table import Edge

ENLARGE = changing_size(
    "Enlarge", "One size larger, and so harder to subdue.", 1, Bonuses(damage=Dice.of(1, 4), contests=Edge.ADVANTAGE)
)
