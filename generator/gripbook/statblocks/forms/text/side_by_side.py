"""Old-school blocks that share one set of labels, with a column for each creature."""

import re
from collections.abc import Iterator
from itertools import groupby

from gripbook.statblocks.markup import Line

_MOST_COLUMNS = 12
_NEEDED = (re.compile(r"(?:hit dice|hd):?", re.I), re.compile(r"(?:armou?r class|a?ac):?", re.I))


def unrolled(lines: list[Line]) -> list[Line]:
    """With each column written out as a block of its own."""
    found: list[Line] = []
    for tabled, run in groupby(lines, key=lambda line: len(line.cells) > 1):
        rows = list(run)
        if tabled and (width := _width(rows)):
            found += list(_blocks(rows, width, found[-1].text if found else ""))
        else:
            found += rows
    return found


def _width(rows: list[Line]) -> int:
    """How many creatures there are, if each has its own Hit Dice and Armour Class."""
    values = [[row.cells[1:] for row in rows if label.fullmatch(row.cells[0])] for label in _NEEDED]
    if any(len(found) != 1 for found in values):
        return 0
    (dice,), (armour,) = values
    figures = all(cell[:1].isdigit() for cell in dice) and all(re.match("-?[0-9]", cell) for cell in armour)
    return len(dice) if figures and 1 < len(dice) == len(armour) <= _MOST_COLUMNS else 0


def _blocks(rows: list[Line], width: int, title: str) -> Iterator[Line]:
    headed = not any(re.search("[0-9]", cell) and rows[0].cells[0] for cell in rows[0].cells[1:])
    headings = rows[0].cells[-width:] if headed and len(rows[0].cells) >= width else range(1, width + 1)
    family = re.split("[,(]", title[:60])[0].strip()
    for column, heading in enumerate(map(str, headings), 1):
        name = heading if set(family.lower().split()) <= set(heading.lower().split()) else f"{family} ({heading})"
        yield Line(rows[0].number, name, heading=True)
        for row in rows[headed:]:
            # A value that is the same for all of them is printed once.
            yield Line(row.number, f"{row.cells[0]} {row.cells[column if len(row.cells) > width else 1]}")
