"""CSV as spreadsheets save it, cells copied from one, and Markdown tables with a creature to a row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from gripbook.engine.creatures.creature import Note
from gripbook.engine.games.fifth import FIFTH
from gripbook.statblocks.block import Block, Problem
from gripbook.statblocks.decoding import MOST_BYTES
from gripbook.statblocks.forms import columns
from gripbook.statblocks.forms import text as prose
from gripbook.statblocks.markup import CELL, Line, lines

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 60
_MOST_LABELS = 200
_FIGURES = {"str", "dex", "hit_dice", "cmd", "ac", "hp", "challenge", "size", "scores"}
_BONUSES = {"athletics", "acrobatics", "bab", "cmb"}
_LISTS = {"skills", "feats", "immunities"}
_SIMPLE = re.compile(r"[A-Za-z0-9+/.,()]++(?: [A-Za-z0-9+/.,()]++)*+")
_UNCLOSED = "A quotation mark seems to be opened here and not closed, so the rows after it ran together."
# A last line that shows whether a quotation ran to the end. Decoding leaves none in the text.
_END = "\f"
_LONGEST_CELL = 20_000

Header = list[str | None]


class _Row(NamedTuple):
    place: str
    cells: list[str]


def read(source: str) -> Iterator[Block | Problem] | None:
    """None if this isn't a spreadsheet."""
    for delimiter in _DELIMITERS:
        top = islice(_rows(source[:100_000], delimiter), _MOST_TITLE_ROWS)
        rows = [row.cells for row in top if isinstance(row, _Row)]
        # A Markdown table, whose rows begin with a bar, may be one of several things in its text.
        if header := next((cells for cells in rows if _header(cells) and (delimiter != CELL or cells[0])), None):
            return None if _is_within_text(source, delimiter, len(header)) else _creatures(_rows(source, delimiter))
        if _is_on_its_side(rows):
            whole = [row.cells for row in _rows(source, delimiter) if isinstance(row, _Row)]
            turned = zip_longest(*(cells[: len(rows[0])] for cells in whole[:_MOST_LABELS]), fillvalue="")
            return _creatures(_Row(f"Column {number}", list(cells)) for number, cells in enumerate(turned, 1))
    return None


def tables(text: list[Line]) -> Iterator[Block | Problem]:
    """The creatures in a text's tables. An index, or a list of a monster's variants, has too few figures for any."""
    keys: Header | None = None
    for line in text:
        cells = list(line.cells)
        if len(cells) < 2:
            keys = None
        elif header := _header(cells):
            keys = header if _is_enough(header) else None
        elif keys and (found := _creature(f"Line {line.number}", keys, cells + [""] * (len(keys) - len(cells)))):
            yield found


def _is_enough(keys: Header) -> bool:
    return "str" in keys or "scores" in keys or ("hit_dice" in keys and ("ac" in keys or "challenge" not in keys))


def _is_within_text(source: str, delimiter: str, width: int) -> bool:
    """Whether what is too narrow to be part of the table holds a stat block."""
    rows = (row.cells for row in _rows(source[:100_000], delimiter) if isinstance(row, _Row))
    return prose.has_block(lines("\n".join(delimiter.join(cells) for cells in rows if len(cells) < width)))


def _rows(source: str, delimiter: str) -> Iterator[_Row | Problem]:
    csv.field_size_limit(2 * MOST_BYTES)
    reader = csv.reader(io.StringIO(f"{source}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    while True:
        place = f"Line {reader.line_num + 1}"
        if (cells := next(reader, [_END])) == [_END]:
            return
        runs_to_end = cells and cells[-1].endswith(_END) and "\n" in cells[-1].strip()
        if runs_to_end or any(
            cell.count("\n") and cell.count(delimiter) > max(len(cells), 4) for cell in cells if _is_figures(cell)
        ):
            yield Problem(place, _UNCLOSED)
        elif any(cell.strip(" -:\xa0") for cell in cells):
            yield _Row(place, cells)


def _is_figures(cell: str) -> bool:
    """As opposed to prose, which may rightly have line ends and commas in it."""
    return bool(re.search(r"([,;\t|])[0-9]+\1[0-9]+\1", cell))


def _is_on_its_side(rows: list[list[str]]) -> bool:
    """Whether the labels run down the first column, with a creature to each of the others."""
    labels = [cells[0] for cells in rows]
    return bool(rows and len(rows[0]) > 1 and columns.key_of(labels[0]) == "name" and _header(labels))


def _header(cells: list[str]) -> Header | None:
    keys = [columns.key_of(cell) for cell in cells]
    figures = _FIGURES.intersection(keys)
    # The column of names may have a heading that we don't know, or none.
    if "name" not in keys and not keys[0] and len(figures) > 2 and figures & {"size", "hit_dice", "cmd"}:
        keys[0] = "name"
    return keys if "name" in keys and (len(figures) > 1 or "hit_dice" in figures) else None


def _creatures(rows: Iterable[_Row | Problem]) -> Iterator[Block | Problem]:
    keys: Header | None = None
    for row in rows:
        if isinstance(row, Problem):
            yield row
        elif header := _header(row.cells):
            keys = header
        elif keys and (merged := _second_heading(keys, row.cells)):
            keys = merged
        elif keys and (found := _creature(row.place, keys, row.cells)):
            yield found


def _second_heading(keys: Header, cells: list[str]) -> Header | None:
    """A heading such as Abilities may span several columns, whose own headings are in the row below."""
    below = [columns.key_of(cell) if cell[:1].isalpha() else None for cell in cells]
    if not {"str", "dex"} <= set(below):
        return None
    return [lower if cell else upper for upper, lower, cell in zip_longest(keys, below, cells)]


def _creature(place: str, keys: Header, cells: list[str]) -> Block | Problem | None:
    fields: dict[str, str] = {}
    notes = []
    for key, cell in zip(keys, cells, strict=False):
        if not key or not (value := _value(cell)) or fields.setdefault(key, value) == value:
            continue
        if key in _LISTS:
            fields[key] = f"{fields[key]}, {value}"[:4000]
        elif key in _FIGURES or key in _BONUSES:
            notes.append(columns.disagreement(key))
    name = fields.get("name", "")
    is_total = re.fullmatch("totals?|averages?|sum", name, re.I) and not fields.get("size", "").isalpha()
    # Subheadings and footnotes have one cell.
    if is_total or sum(bool(cell.strip()) for cell in cells) < 2:
        return None
    count = f"This row has {len(cells)} cells under {len(keys)} headings"
    if any(cell.strip() for cell in cells[len(keys) :]):
        return Problem(f"{place} ({name[:60]})", f"{count}. Put quotation marks round any cell with a comma in it.")
    if len(cells) != len(keys) and (len(cells) > len(keys) or any(keys[len(cells) :]) or len(keys) - len(cells) == 1):
        notes.append(Note("warning", "name", f"{count}: check that each value is in the right column."))
    found = columns.block(place, fields)
    if isinstance(found, Block):
        found.notes += notes
        if found.system == FIFTH and not {"skills", "athletics"}.intersection(keys):
            untrained = "There is no column for skills, so it counts as untrained in Athletics and Acrobatics."
            found.notes.append(Note("guess", "athletics", untrained))
    return found


def _value(cell: str) -> str:
    """Without the marks that keep a spreadsheet from taking text for a sum or a date, and with 1E+01 as 10."""
    cell = re.sub(
        r"""^'(?=[0-9+=-])|^=(?=[+-]?[0-9]+$)|^="(.*)"$""", lambda mark: mark[1] or "", cell[:_LONGEST_CELL].strip()
    )
    if re.fullmatch(r"[0-9](?:[.,][0-9]{1,20})?e[+-]?0*[0-9]", cell, re.I):
        return f"{float(cell.replace(',', '.')):g}"
    return cell if _SIMPLE.fullmatch(cell) else "\n".join(line.text for line in lines(cell))
