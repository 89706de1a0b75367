"""Finds a creature by its id, as `findRow` in js/bestiary.js does for a page."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from gripbook.app.kit.slots import Finder
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.index import SIZE_CHOICES, takes_any_size
from gripbook.folders import CONTENT
from gripbook.publish.bestiary.addresses import slug
from gripbook.publish.bestiary.entries import Entry, entries, shelved_entries
from gripbook.publish.site import Site


def site_finder(site: Site) -> Finder:
    """Among all that this build has, the GM's own included."""
    return lambda wanted: among(site.shared(entries), wanted)


def find_shelved(wanted: str) -> Creature | None:
    """Among the site's own. It reads only those that could have the id."""
    return among(shelved_entries(CONTENT / "monsters", partial(_could_be, wanted.lower())), wanted)


def _could_be(wanted: str, name: str) -> bool:
    return wanted.partition("/")[2].startswith(slug(name))


def among(found: Iterable[Entry], wanted: str) -> Creature | None:
    variants = {entry.id_of(variant): variant for entry in found for variant in entry.variants}
    if exact := variants.get(wanted.lower()):
        return exact.creature
    own_id, _, size = wanted.lower().rpartition("/")
    variant = variants.get(own_id)
    if variant and size in SIZE_CHOICES and takes_any_size(variant.creature) and not variant.printed:
        return replace(variant.creature, size=SIZE_CHOICES[size])
    return None
