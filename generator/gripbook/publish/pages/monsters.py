"""The bestiary: its list, a page for each creature, and an index for each game."""

import json
from collections import defaultdict
from collections.abc import Iterator

from gripbook.engine.games import Game
from gripbook.engine.sizes import Size
from gripbook.publish.bestiary.entries import Entry, entries
from gripbook.publish.bestiary.panels import panels
from gripbook.publish.bestiary.threats import Threats
from gripbook.publish.site import File, Page, Site

INDEX_VERSION = 1


def pages(site: Site) -> Iterator[Page | File]:
    everything = site.shared(entries)
    threats = Threats(site)
    threats.learn(variant.row for entry in everything for variant in entry.variants)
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
    # A GM's own version of one of the site's creatures shares its page, but has a line to itself.
    lines = [
        (entry, variant)
        for entry in everything
        for variant in entry.variants
        if variant.own or variant is entry.variants[0]
    ]
    context = {
        "examples": [entry for entry in everything if entry.example],
        "lines": lines,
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
        "variants": [(variant, panels(entry, variant)) for variant in entry.variants],
        "namesakes": namesakes,
        "threats": threats,
    }
    return Page(entry.address, entry.name, summary, "monster", context, styles=("monsters",))


def _index(listed: list[Entry]) -> bytes:
    """The keys are written once, and each row is a list of values in that order."""
    rows = [
        {"id": entry.id_of(variant), "variant": variant.label, "page": entry.address_of(variant), **variant.row}
        for entry in listed
        for variant in entry.variants
    ]
    index = {"version": INDEX_VERSION, "columns": list(*rows[:1]), "rows": [list(row.values()) for row in rows]}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()
