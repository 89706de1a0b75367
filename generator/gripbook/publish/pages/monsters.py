"""The bestiary: its list, a page for each creature, and an index for each game."""

import json
from collections import defaultdict
from collections.abc import Iterator

from gripbook.engine.control.telling import Deed, Told, tell
from gripbook.engine.creatures.figures import as_played
from gripbook.engine.games import Game
from gripbook.engine.sizes import Size
from gripbook.publish.bestiary.entries import EDITIONS, Entry, Variant, entries
from gripbook.publish.bestiary.panels import panels
from gripbook.publish.bestiary.threats import Threats
from gripbook.publish.site import File, Page, Site

INDEX_VERSION = 1


def pages(site: Site) -> Iterator[Page | File]:
    everything = site.shared(entries)
    threats = Threats(site)
    threats.learn(variant.creature for entry in everything for variant in entry.variants)
    yield _list_page(everything, threats)
    for game in Game.all():
        yield File(f"monsters/{game}.json", _index([entry for entry in everything if entry.game == game]))
    namesakes = defaultdict(list)
    for entry in everything:
        namesakes[entry.name.casefold()].append(entry)
    for entry in everything:
        yield _creature_page(
            entry, [other for other in namesakes[entry.name.casefold()] if other is not entry], threats
        )


def _list_page(everything: list[Entry], threats: Threats) -> Page:
    # Every variant has a line, so that the filters can find it. The page shows one line for each creature.
    lines = [(entry, variant) for entry in everything for variant in entry.variants]
    context = {
        "examples": [entry for entry in everything if entry.example],
        "lines": lines,
        "count": sum(EDITIONS[0] in entry.leads(variant) for entry, variant in lines),
        "collections": sorted({variant.collection for _, variant in lines if variant.collection}),
        "threats": threats,
        "sizes": list(Size),
        "highest_rank": int(max((variant.row["rank"] or 0 for _, variant in lines), default=0)),
    }
    summary = "Grapple DC, control dice and Control Maximum for whatever is on the table tonight."
    return Page("monsters/", "Monsters", summary, "monsters", context, tool="monsters", styles=("monsters",))


def _creature_page(entry: Entry, namesakes: list[Entry], threats: Threats) -> Page:
    row = entry.variants[0].row
    known = {"Grapple DC": row["dc"], "control dice": row["dice"], "Control Maximum": row["cm"]}
    figures = ", ".join(f"{label} {value}" for label, value in known.items() if value is not None)
    summary = f"{entry.name} in {Game.named(entry.game).label} play: {figures or 'how it meets a grapple'}."
    context = {
        "entry": entry,
        "variants": [(variant, panels(entry, variant), _told(entry, variant)) for variant in entry.variants],
        "has_editions": EDITIONS[-1] not in entry.leads(entry.variants[0]),
        "namesakes": namesakes,
        "threats": threats,
    }
    return Page(entry.address, entry.name, summary, "monster", context, styles=("monsters", "creature", "threat"))


def _told(entry: Entry, variant: Variant) -> Told:
    """As printed, the book's remarks follow the moves that they are about, and the rest are moves of their own."""
    told = tell(as_played(variant.creature))
    remarks = {each.name: each for each in entry.example.special} if variant.printed and entry.example else {}
    attacks, abilities = (
        [
            deed._replace(text=f"{deed.text} {remarks.pop(deed.name).text}") if deed.name in remarks else deed
            for deed in deeds
        ]
        for deeds in (told.attacks, told.abilities)
    )
    return told._replace(attacks=attacks, abilities=[*abilities, *(Deed(*each) for each in remarks.values())])


def _index(listed: list[Entry]) -> bytes:
    """The keys are written once, and each row is a list of values in that order."""
    rows = [
        {"id": entry.id_of(variant), "variant": variant.label, "page": entry.address_of(variant), **variant.row}
        | {"leads": entry.leads(variant), "collection": variant.collection}
        for entry in listed
        for variant in entry.variants
    ]
    index = {"version": INDEX_VERSION, "columns": list(*rows[:1]), "rows": [list(row.values()) for row in rows]}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()
