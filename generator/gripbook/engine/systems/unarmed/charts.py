"""The three charts. The modified attack roll picks the row."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

TOP_ROW = 20
WRESTLING_DAMAGE = 1


class Style(StrEnum):
    PUNCHING = "punching"
    WRESTLING = "wrestling"
    MARTIAL_ARTS = "martial-arts"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


class ChartRow(NamedTuple):
    """One row of a chart. `ko` is the percentage chance of a knockout."""

    row: int
    name: str
    damage: int
    ko: int = 0
    hold: bool = False

    @property
    def breaks_holds(self) -> bool:
        return self.name in ("Throw", "Gouge")

    @property
    def floors(self) -> bool:
        return self.name in ("Throw", "Trip")


# Row, then the punch with its damage and knockout chance, then the wrestling move and whether it is a hold.
_BRAWLING = (
    (20, "Haymaker", 2, 10, "Bear hug", True),
    (19, "Wild swing", 0, 1, "Arm twist", False),
    (18, "Rabbit punch", 1, 3, "Kick", False),
    (17, "Kidney punch", 1, 5, "Trip", False),
    (16, "Glancing blow", 1, 2, "Elbow smash", False),
    (15, "Jab", 2, 6, "Arm lock", True),
    (14, "Uppercut", 1, 8, "Leg twist", False),
    (13, "Hook", 2, 9, "Leg lock", False),
    (12, "Kidney punch", 1, 5, "Throw", False),
    (11, "Hook", 2, 10, "Gouge", False),
    (10, "Glancing blow", 1, 3, "Elbow smash", False),
    (9, "Combination", 1, 10, "Leg lock", True),
    (8, "Uppercut", 1, 9, "Headlock", True),
    (7, "Combination", 2, 10, "Throw", False),
    (6, "Jab", 2, 8, "Gouge", False),
    (5, "Glancing blow", 1, 3, "Kick", False),
    (4, "Rabbit punch", 2, 5, "Arm lock", True),
    (3, "Hook", 2, 12, "Gouge", False),
    (2, "Uppercut", 2, 15, "Headlock", True),
    (1, "Wild swing", 0, 2, "Leg twist", False),
    (0, "Haymaker", 2, 25, "Bear hug", True),
)

CHARTS = {
    Style.PUNCHING: tuple(ChartRow(row, name, damage, ko) for row, name, damage, ko, _, _ in _BRAWLING),
    Style.WRESTLING: tuple(ChartRow(row, name, WRESTLING_DAMAGE, hold=hold) for row, _, _, _, name, hold in _BRAWLING),
    Style.MARTIAL_ARTS: (
        ChartRow(20, "Head punch", 3, 15),
        ChartRow(19, "High kick", 2, 10),
        ChartRow(18, "Vitals kick", 2, 8),
        ChartRow(17, "Vitals punch", 2, 5),
        ChartRow(16, "Head bash", 2, 5),
        ChartRow(15, "Side kick", 1, 3),
        ChartRow(14, "Elbow shot", 1, 1),
        ChartRow(13, "Body punch", 1, 2),
        ChartRow(12, "Low kick", 1, 1),
        ChartRow(11, "Graze", 0, 1),
        ChartRow(10, "Body punch", 1, 2),
        ChartRow(9, "Low kick", 1, 1),
        ChartRow(8, "Body punch", 1, 2),
        ChartRow(7, "Knee shot", 1, 3),
        ChartRow(6, "Side kick", 1, 5),
        ChartRow(5, "Head bash", 2, 10),
        ChartRow(4, "Vitals punch", 2, 10),
        ChartRow(3, "Vitals kick", 2, 15),
        ChartRow(2, "High kick", 2, 20),
        ChartRow(1, "Head punch", 3, 30),
    ),
}


# Later rows win, so a move that appears both ways, as the leg lock does, is called as its hold.
CALLABLE_MOVES = {move.name: move for move in sorted(CHARTS[Style.WRESTLING], key=lambda move: move.hold)}


def move_at(style: Style, roll: int) -> ChartRow:
    """A roll beyond either end of the chart reads that end."""
    chart = CHARTS[style]
    return chart[max(0, min(len(chart) - 1, TOP_ROW - roll))]


def row_label(style: Style, row: int) -> str:
    if row == TOP_ROW:
        return f"{row}+"
    return f"≤{row}" if row == CHARTS[style][-1].row else str(row)


def options(style: Style, roll: int, chart_bonus: int = 0) -> tuple[ChartRow, ...]:
    """The moves that a chart bonus puts within reach, highest row first."""
    rolled = move_at(style, roll).row
    return tuple(move for move in CHARTS[style] if abs(move.row - rolled) <= chart_bonus)


def best(moves: Sequence[ChartRow], roll: int, *, held: bool = False, chart_damage: bool = True) -> ChartRow:
    """The hardest blow, then the likeliest knockout; for a wrestler a way out if `held`, then a hold, then a fall.

    A gauntlet or cestus ignores the chart's damage. Among equals, the row nearest the roll is best.
    """

    def worth(move: ChartRow) -> tuple[int, ...]:
        damage = move.damage if chart_damage else 0
        return (held and move.breaks_holds, damage, move.ko, move.hold, move.floors, -abs(move.row - roll))

    return max(moves, key=worth)
