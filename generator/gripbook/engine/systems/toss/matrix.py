"""The size matrix: what the difference in size makes of a hold."""

from typing import NamedTuple

from gripbook.engine.sizes import Size


class Advantage(NamedTuple):
    """One row. `movement` is the holder's, and `max_range` is a toss's, in feet."""

    label: str
    unhindered: bool
    pins: bool
    movement: str
    max_range: int

    @property
    def holder_condition(self) -> str:
        return "unhindered" if self.unhindered else "grappled"

    @property
    def victim_condition(self) -> str:
        return "pinned" if self.pins else "grappled"


MATRIX = (
    Advantage("The same size or smaller", False, False, "can't move", 10),
    Advantage("One size larger", True, False, "drags the victim at half speed", 20),
    Advantage("Two or more sizes larger", True, True, "carries the victim at full speed", 40),
)


def advantage(holder: Size, victim: Size) -> Advantage:
    return MATRIX[max(0, min(len(MATRIX) - 1, holder.steps_above(victim)))]
