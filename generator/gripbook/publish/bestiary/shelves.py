"""Where creatures come from: the shelves, and their data files in content/monsters/."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.publish.documents import read_text
from gripbook.publish.errors import BuildError
from gripbook.statblocks.collection.credit import Credit


class Shelf(NamedTuple):
    """One source of creatures. `key` is part of their ids, and names the data file unless the shelf is a GM's `own`.

    One of those that is a folder or a zip has its `collection`, and an `anchor` in legal/ if it credits anyone.
    """

    key: str
    label: str
    credit: str
    own: bool = False
    collection: Credit | None = None
    anchor: str | None = None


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
