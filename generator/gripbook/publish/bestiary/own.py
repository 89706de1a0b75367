"""A GM's own creatures: the files, folders and zips that are given to --bestiary."""

from pathlib import Path

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.publish.bestiary.addresses import Claims, slug
from gripbook.publish.bestiary.shelves import Shelf
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Site
from gripbook.statblocks.checks import review
from gripbook.statblocks.collection.credit import Credit
from gripbook.statblocks.collection.members import printable
from gripbook.statblocks.collection.on_disk import at_path
from gripbook.statblocks.collection.walk import Walk
from gripbook.statblocks.reading import read

Stocked = tuple[Shelf, tuple[Creature, ...]]


def own_shelves(site: Site) -> list[Stocked]:
    """What can't be read is a warning, so long as each path gives some creature."""
    anchors, shelves = Claims(), []
    for path in dict.fromkeys(site.settings.bestiaries):
        faults: list[str] = []
        try:
            shelves.append(_stocked(path, anchors, faults))
        except InputError as error:
            lines = (f"{path}: {fault}" for fault in (*faults, error))
            raise BuildError("\n".join([f"--bestiary: no creature could be read from {path}", *lines])) from None
        site.warnings += (f"{path}: {fault}" for fault in faults)
    return shelves


def _stocked(path: Path, anchors: Claims, faults: list[str]) -> Stocked:
    if isinstance(found := at_path(path), Walk):
        while found.waiting:
            found.step()
        reading, shelf = found.reading(), _shelf_for(found.credit, anchors)
        faults += filter(None, [found.about_others()])
    else:
        name = printable(path.name)
        reading, shelf = read(found), Shelf("own", name, f"Your own file, {name}", own=True)
    faults += map(str, reading.problems)
    faults += (
        f"{place} ({creature.name}): {note.text}"
        for place, creature in zip(reading.places, reading.creatures, strict=True)
        for note in review(creature)
        if note.kind != "guess"
    )
    if not reading.creatures:
        raise InputError("No stat block could be used.")
    return shelf, reading.creatures


def _shelf_for(about: Credit, anchors: Claims) -> Shelf:
    credited = about.credit or about.licence or about.licence_texts
    anchor = anchors.claim(f"collection-{slug(about.name)}") if credited else None
    credit = ", ".join(filter(None, (about.name, about.licence))) if credited else f"Your own collection, {about.name}"
    return Shelf("own", about.name, credit, own=True, collection=about, anchor=anchor)
