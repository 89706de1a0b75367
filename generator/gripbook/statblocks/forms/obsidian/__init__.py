"""Obsidian notes for the Fantasy Statblocks plugin, which keep a creature as YAML in a code fence or front matter."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from gripbook.engine.creatures.creature import Note
from gripbook.engine.errors import InputError
from gripbook.statblocks.block import Block, Problem
from gripbook.statblocks.forms import records
from gripbook.statblocks.forms.obsidian import layouts
from gripbook.statblocks.forms.obsidian.finding import Piece, pieces
from gripbook.statblocks.forms.records.picking import Json, text
from gripbook.statblocks.games.draft import quoted
from gripbook.statblocks.games.passages import MOST_PASSAGES

_POINTERS = ("monster", "creature", "extends")


class _Entry(NamedTuple):
    place: str
    record: Json
    notes: list[Note]
    fenced: bool


def read(source: str, read_text: Callable[[str], Iterable[Block | Problem]]) -> list[Block | Problem] | None:
    """None if there is no such YAML. `read_text` is given the rest of the note, which may hold blocks of its own."""
    found, rest = pieces(source)
    if not found:
        return None
    loaded = [entry for piece in found for entry in _entries(piece)]
    entries = _followed([entry for entry in loaded if isinstance(entry, _Entry)])
    others = list(read_text(rest))
    fenced = _names(entry.record.get("name") for entry in entries if entry.fenced)
    written = _names(block.fields.get("name") for block in others if isinstance(block, Block))
    # A note may show one creature twice. Front matter is often only a summary, so it gives way.
    shown = fenced | written
    kept = (entry for entry in entries if entry.fenced or shown.isdisjoint(_names([entry.record.get("name")])))
    return [
        *(entry for entry in loaded if isinstance(entry, Problem)),
        *map(_block, kept),
        *(each for each in others if isinstance(each, Problem) or fenced.isdisjoint(_names([each.fields.get("name")]))),
    ]


def _names(values: Iterable[Any]) -> set[str]:
    """Without the initials of its book, as in "Ogre (MM)"."""
    return {re.sub(r" \([A-Z][\w-]{0,12}[A-Z0-9]\)$", "", text(value)).casefold() for value in values} - {""}


def _entries(piece: Piece) -> Iterator[_Entry | Problem]:
    # Imported here so that the browser fetches the library only when YAML is met.
    from gripbook.statblocks.forms.obsidian.loading import load

    place = f"Line {piece.line}"
    try:
        value, notes = load(piece.text, piece.line, layouts.is_used)
    except InputError as error:
        yield Problem(place, error.message)
        return
    single = isinstance(value, dict) and (piece.fenced or "name" in value)
    for record in [value] if single else records.creatures_in(value):
        yield _Entry(place, record, notes, piece.fenced)


def _pointer(record: Json) -> str:
    return next(filter(None, (layouts.unlinked(record.get(key)) for key in _POINTERS)), "")


def _followed(entries: list[_Entry]) -> list[_Entry]:
    """A block may name another, in place of repeating it, and give only what differs."""
    originals = {text(entry.record.get("name")).casefold(): entry for entry in entries if not _pointer(entry.record)}
    originals.pop("", None)
    followed = []
    for entry in entries:
        if original := originals.get(_pointer(entry.record).casefold()):
            own = {key: value for key, value in entry.record.items() if key not in _POINTERS}
            used = {
                key: value[:MOST_PASSAGES] if isinstance(value, list) else value
                for key, value in original.record.items()
                if layouts.is_used(key)
            }
            if any(layouts.is_used(key) and key != "layout" for key in own):
                followed.append(entry._replace(record=used | own, notes=original.notes + entry.notes))
        else:
            followed.append(entry)
    return followed


def _block(entry: _Entry) -> Block | Problem:
    found = records.doubting_repeats(layouts.block(entry.place, entry.record), entry.record)
    absent = _pointer(entry.record)
    missing = f"This block takes its figures from {quoted(absent)}, which isn't in this file."
    if isinstance(found, Problem):
        broken = next((note.text for note in entry.notes if note.kind == "warning"), found.text)
        return found._replace(text=f"{missing} Import the note that holds them." if absent else broken)
    found.notes += entry.notes
    if absent:
        found.fields.setdefault("name", absent)
        found.notes.append(Note("warning", "name", f"{missing} Only the figures that it gives itself were read."))
    return found
