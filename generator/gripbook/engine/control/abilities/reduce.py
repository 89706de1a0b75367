"""The reduce spell."""

from gripbook.engine.control.ability import Bonuses
from gripbook.engine.control.temporary import changing_size
from gripbook.engine.table import Edge

# Dice can't be taken away, so 5e's d4 counts as its average, rounded down.
LESS_DAMAGE = 2

REDUCE = changing_size(
    "Reduce", "One size smaller, and so easier to subdue.", -1, Bonuses(damage=-LESS_DAMAGE, contests=Edge.DISADVANTAGE)
)
