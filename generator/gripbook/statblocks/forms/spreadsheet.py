"""CSV as spreadsheets save it, cells copied from one, and Markdown tables with a creature to a row."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from gripbook.engine.control.games import Game
from gripbook.statblocks.block import Block, Problem
from gripbook.statblocks.creature import Note
from gripbook.statblocks.forms import columns
from gripbook.statblocks.markup import lines

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 40
_FIGURES = {"str", "dex", "hit_dice", "cmd", "ac", "hp", "challenge", "size", "scores"}
_SIMPLE = re.compile(r"[A-Za-z0-9+/.,()]+(?: [A-Za-z0-9+/.,()]+)*")

Row = tuple[int, list[str]]


def read(source: str) -> list[Block | Problem]:
    """Empty if this isn't a spreadsheet."""
    for delimiter in _DELIMITERS:
        top = [row for row in islice(_rows(source[:100_000], delimiter), _MOST_TITLE_ROWS) if isinstance(row, tuple)]
        if any(_header(cells) for _, cells in top):
            found = list(_creatures(_rows(source, delimiter)))
            # A table of contents may stand above stat blocks in a text.
            if delimiter == "," or any(
                isinstance(item, Block) and item.fields.keys() & {"str", "hit_dice"} for item in found
            ):
                return found
        if top and len(top[0][1]) > 1 and _header(first := [cells[0] for _, cells in top]):
            if columns.key_of(first[0]) == "name" and len({len(cells) for _, cells in top}) == 1:
                return list(_creatures(_turned(top), "Column"))
    return []


def _rows(source: str, delimiter: str) -> Iterator[Row | Problem]:
    quoting = csv.QUOTE_NONE if delimiter == "|" else csv.QUOTE_MINIMAL
    reader = csv.reader(io.StringIO(source), delimiter=delimiter, skipinitialspace=True, quoting=quoting)
    while True:
        number = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield Problem(f"Line {number}", "A cell here is far too long. Is a closing quotation mark missing?")
            continue
        if any(cell.strip(" -:\xa0") for cell in cells):
            yield number, cells


def _turned(rows: list[Row]) -> Iterator[Row]:
    """A sheet with a creature to a column."""
    return ((number, list(cells)) for number, cells in enumerate(zip(*(cells for _, cells in rows), strict=True), 1))


def _header(cells: list[str]) -> list[str | None] | None:
    keys = [columns.key_of(cell) for cell in cells]
    figures = _FIGURES.intersection(keys)
    if "name" not in keys and len(figures) > 2 and figures - {"str", "dex"} and not keys[0] and not cells[0].strip():
        keys[0] = "name"
    return keys if "name" in keys and (len(figures) > 1 or "hit_dice" in figures) else None


def _creatures(rows: Iterator[Row | Problem], unit: str = "Line") -> Iterator[Block | Problem]:
    keys: list[str | None] | None = None
    for row in rows:
        if isinstance(row, Problem):
            yield row
        elif header := _header(row[1]):
            keys = header
        elif keys and (found := _creature(f"{unit} {row[0]}", keys, row[1])):
            yield found


def _creature(place: str, keys: list[str | None], cells: list[str]) -> Block | Problem | None:
    fields: dict[str, str] = {}
    notes = []
    for key, cell in zip(keys, cells, strict=False):
        if key and (value := _value(cell)) and fields.setdefault(key, value) != value and key in ("str", "dex", "cmd"):
            notes.append(Note("warning", key, f"Two columns are headed {key.title()}. The first was used."))
    name = fields.get("name", "")
    if any(
        cell.count("\n") and cell.count(",") + cell.count(";") + cell.count("\t") > len(keys) for cell in cells[-1:]
    ):
        if len(cells) < len(keys) or keys[-1] not in ("actions", "traits"):
            return Problem(place, "A quotation mark is opened here and not closed, so the rows after it ran together.")
    # Subheadings, footnotes and totals.
    if sum(bool(cell.strip()) for cell in cells) < 2 or re.fullmatch("totals?|averages?|sum", name, re.I):
        return None
    if any(cell.strip() for cell in cells[len(keys) :]):
        problem = f"This row has {len(cells)} cells under {len(keys)} headings. Put quotes round any cell with a comma."
        return Problem(f"{place} ({name[:60]})", problem)
    found = columns.block(place, fields)
    if isinstance(found, Block):
        found.notes += notes
        if any(keys[len(cells) :]):
            short = f"This row has only {len(cells)} cells under {len(keys)} headings: check that none has slipped."
            found.notes.append(Note("warning", "name", short))
        if found.system == Game.FIFTH and not {"skills", "athletics"}.intersection(keys):
            found.notes.append(
                Note("guess", "athletics", "There is no column for skills, so it is taken as untrained.")
            )
    return found


def _value(cell: str) -> str:
    """Without the marks that keep a spreadsheet from taking text for a sum or a date."""
    cell = re.sub(r"""^'(?=[0-9+=-])|^="(.*)"$""", lambda mark: mark[1] or "", cell.strip())
    return cell if _SIMPLE.fullmatch(cell) else "\n".join(line.text for line in lines(cell)) or cell[:1].strip("|:*")
