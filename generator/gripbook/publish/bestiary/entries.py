"""Gathers every creature into entries: one for each name in each game, with a variant for each set of figures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.index import Row, row
from gripbook.publish.bestiary import by_hand
from gripbook.publish.bestiary.addresses import Claims, slug
from gripbook.publish.bestiary.examples import Difference, Example, examples, read_toml
from gripbook.publish.bestiary.own import own_shelves
from gripbook.publish.bestiary.shelves import SHELVES, SRD_51, SRD_52, Shelf, shelved
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Site

EDITIONS = ("2014", "2024")
_BOOK = "The control-point rules' example monsters, page {}, Open Game Content"


@dataclass(frozen=True)
class Variant:
    """One set of figures for a creature. `key` is its anchor on the page, and `own` marks one from --bestiary."""

    key: str
    label: str
    credits: tuple[str, ...]
    creature: Creature
    differences: Mapping[str, Difference] = field(default_factory=dict)
    own: bool = False
    printed: bool = False
    collection: str | None = None
    licence_anchor: str | None = None

    @cached_property
    def row(self) -> Row:
        return row(self.creature, printed=self.printed)


@dataclass
class Entry:
    """One page. Its first variant is the creature's default everywhere."""

    name: str
    game: str
    slug: str
    variants: list[Variant] = field(default_factory=list)
    tactics: str | None = None
    example: Example | None = None
    _keys: Claims = field(default_factory=Claims)

    @property
    def address(self) -> str:
        return f"monsters/{self.game}/{self.slug}/"

    def leads(self, variant: Variant) -> list[str]:
        """The editions whose readers are shown this variant first. A GM's own is always shown."""
        newer = next((each for each in self.variants if each.key == SRD_52.key), self.variants[0])
        leaders = zip(EDITIONS, (self.variants[0], newer), strict=True)
        return [edition for edition, leader in leaders if variant is leader or variant.own]

    def id_of(self, variant: Variant) -> str:
        return f"{self.game}/{self.slug}" + ("" if variant is self.variants[0] else f"/{variant.key}")

    def address_of(self, variant: Variant) -> str:
        return self.address + ("" if variant is self.variants[0] else f"#{variant.key}")

    def add(self, shelf: Shelf, creature: Creature) -> None:
        key = self._keys.claim(shelf.key)
        added = Variant(key, shelf.label, (shelf.credit,), creature, own=shelf.own)
        if shelf.collection:
            added = replace(added, collection=shelf.collection.name, licence_anchor=shelf.anchor)
        if shelf is SRD_52 and self.variants and _play_alike(older := self.variants[0], added):
            self.variants[0] = replace(older, label="SRD 5.1 and 5.2", credits=(SRD_51.credit, SRD_52.credit))
        else:
            self.variants.append(added)

    def lead_with(self, example: Example) -> None:
        credit = _BOOK.format(example.book_page)
        if example.creature:
            self.add(Shelf("formula", "By formula", credit), example.creature)
            self.variants.insert(0, self.variants.pop())
        elif self.variants:
            self.variants[0] = replace(self.variants[0], label=f"{self.variants[0].label}, by formula")
        else:
            raise ValueError("no data file has this creature, so it needs a `creature` table")
        self.variants = [replace(each, creature=example.gifted(each.creature)) for each in self.variants]
        creature, differences = example.as_printed(self.variants[0].creature)
        self.variants.insert(0, Variant("printed", "As printed", (credit,), creature, differences, printed=True))
        self.example, self.tactics = example, example.tactics


def _play_alike(one: Variant, other: Variant) -> bool:
    """Whether the two differ only in reach and armour, which the SRD 5.2 data leaves out."""
    # The last three follow from the order in which the attacks are listed.
    ignored = {"reach", "armour", "creature", "weapon_attack", "damage", "extra_damage"}
    same_figures = all(value == other.row[key] for key, value in one.row.items() if key not in ignored)
    return same_figures and _moves(one.creature) == _moves(other.creature)


def _moves(creature: Creature) -> set[object]:
    return {*(replace(attack, reach=None) for attack in creature.attacks), *creature.features, *creature.unread}


class _Entries:
    def __init__(self) -> None:
        self.by_name: dict[tuple[str, str], Entry] = {}
        self._addresses = Claims()

    def named(self, game: str, name: str) -> Entry:
        key = (game, name.casefold())
        if key not in self.by_name:
            self.by_name[key] = Entry(name, game, self._addresses.claim(f"{game}/{slug(name)}").partition("/")[2])
        return self.by_name[key]


def entries(site: Site) -> list[Entry]:
    """In order of name. A GM's own come last to the table, so they never take the address of one of the site's."""
    folder = site.settings.content / "monsters"
    found = _shelved(folder, None)
    for shelf, creatures in site.shared(own_shelves):
        for creature in creatures:
            found.named(creature.system, creature.name).add(shelf, creature)
    return sorted(found.by_name.values(), key=lambda entry: (entry.name.casefold(), entry.game))


def shelved_entries(folder: Path, wanted: Callable[[str], bool]) -> list[Entry]:
    """Only those whose names are `wanted`, and without their tactics."""
    return list(_shelved(folder, wanted).by_name.values())


def _shelved(folder: Path, wanted: Callable[[str], bool] | None) -> _Entries:
    found = _Entries()
    sentences = read_toml(path := folder / by_hand.FILE)
    for shelf in SHELVES:
        for creature in shelved(folder, shelf, wanted):
            told = by_hand.explained(
                creature, sentences.get(shelf.key, {}).get(creature.name, {}), folder / by_hand.FILE
            )
            found.named(creature.system, creature.name).add(shelf, told)
    if wanted is None:
        _add_tactics(folder / "tactics.toml", list(found.by_name.values()))
    for example in examples(path := folder / "examples.toml"):
        try:
            if wanted is None or wanted(example.name):
                found.named(example.game, example.name).lead_with(example)
        except (KeyError, TypeError, ValueError) as error:
            raise BuildError(f"{path}: {example.name}: {error}") from None
    return found


def _add_tactics(path: Path, found: list[Entry]) -> None:
    by_address = {(entry.game, entry.slug): entry for entry in found}
    for game, table in read_toml(path).items():
        for name, tactics in table.items():
            if (game, name) not in by_address:
                raise BuildError(f"{path}: there are tactics for {game}/{name}, but no such creature")
            by_address[game, name].tactics = tactics
