"""Where creatures come from: the data files in content/monsters/, and the files given to --bestiary."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.publish.documents import read_text
from gripbook.publish.errors import BuildError
from gripbook.statblocks.decoding import MOST_BYTES
from gripbook.statblocks.reading import read


class Shelf(NamedTuple):
    """One source of creatures. `key` is part of their ids, and names the data file unless the shelf is a GM's `own`."""

    key: str
    label: str
    credit: str
    own: bool = False


SRD_51 = Shelf("srd-5.1", "SRD 5.1", "System Reference Document 5.1 (2014 rules), Wizards of the Coast, CC BY 4.0")
SRD_52 = Shelf("srd-5.2", "SRD 5.2", "System Reference Document 5.2 (2024 rules), Wizards of the Coast, CC BY 4.0")
PATHFINDER = Shelf("pathfinder", "Bestiary", "Pathfinder Roleplaying Game Bestiary, Paizo, Open Game Content")
OLD_SCHOOL = Shelf("old-school", "Old-school SRD", "Gavin Norman's old-school reference document, Open Game Content")
# Where two have a creature of the same name, the earlier one leads.
SHELVES = (SRD_51, SRD_52, PATHFINDER, OLD_SCHOOL)


def data_file(folder: Path, shelf: Shelf) -> Path:
    return folder / f"{shelf.key}.jsonl"


def shelved(folder: Path, shelf: Shelf, wanted: Callable[[str], bool] | None = None) -> Iterator[Creature]:
    """A data file has one creature's JSON on each line. `wanted` chooses among them by name."""
    path = data_file(folder, shelf)
    for number, line in enumerate(read_text(path).splitlines() if path.exists() else (), 1):
        try:
            if line.strip() and (wanted is None or wanted(json.loads(line)["name"])):
                yield read_creature(json.loads(line))
        except ValueError as error:
            raise BuildError(f"{path}:{number}: {error}") from None


def shelve(folder: Path, shelf: Shelf, creatures: Iterable[Creature]) -> None:
    # The site's data holds figures only, never a block's own words.
    figures = (replace(creature, text=None) for creature in creatures)
    records = map(write_creature, sorted(figures, key=lambda creature: creature.name))
    lines = (json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n" for record in records)
    data_file(folder, shelf).write_text("".join(lines), encoding="utf-8", newline="\n")


def own_creatures(path: Path, warnings: list[str]) -> Iterator[tuple[Shelf, Creature]]:
    """What can't be read is a warning, so long as `path` gives some creature."""
    faults: list[str] = []
    found = False
    for file in _files(path):
        # A name that isn't valid Unicode couldn't be written to a page.
        name = file.name.encode(errors="replace").decode()
        shelf = Shelf("own", name, f"Your own file, {name}", own=True)
        for creature in _creatures_in(file, faults):
            found = True
            yield shelf, creature
    if not found:
        raise BuildError("\n".join([f"--bestiary: no creature could be read from {path}", *faults]))
    warnings += faults


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (file for file in path.rglob("*") if file.is_file())
    return sorted(file for file in files if not any(part.startswith(".") for part in file.relative_to(path).parts))


def _creatures_in(file: Path, faults: list[str]) -> tuple[Creature, ...]:
    try:
        with file.open("rb") as stream:
            reading = read(stream.read(MOST_BYTES + 1))
    except (InputError, OSError) as error:
        faults.append(f"{file}: {error.strerror if isinstance(error, OSError) else error}")
        return ()
    faults += [f"{file}: {problem}" for problem in reading.problems]
    faults += [
        f"{file}: {creature.name}: {note.text}"
        for creature in reading.creatures
        for note in creature.notes
        if note.kind != "guess"
    ]
    return reading.creatures
