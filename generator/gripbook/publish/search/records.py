"""One record for each page, and each section of the rules. Search finds creatures in the bestiary's own index."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from gripbook.engine.games import Game
from gripbook.publish.bestiary.entries import entries
from gripbook.publish.bestiary.examples import read_toml
from gripbook.publish.catalogue import all_calculators
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Site

# These repeat the rules or play them out, so each is found only as a whole page.
_UNDIVIDED = ("sheets/", "rules/examples/")
# These use the rules' own words, and their sections would crowd out the rules themselves.
_MINOR = ("rules/glossary/", "rulings/", "systems/", "legal/", "rules/instant/")
_KINDS = {"calculators": "Calculator", "sheets": "Reference sheet", "systems": "Other systems"}

_HEAD = re.compile(r'<title>(.*?) · Gripbook</title>\s*<meta name="description" content="([^"]*)"')
_NOT_PROSE = re.compile(
    r'<(nav|svg|h1|thead)\b.*?</\1>|<details class="outline".*?</details>|<a class="button.*?</a>'
    r'|<(ol|ul) class="(?:meter|contents)".*?</\2>',
    re.DOTALL,
)
_HEADING = re.compile(r'<h[23] id="([^"]+)">(.*?)</h[23]>')
_DIV = re.compile(r'<div class="game" data-games="([^"]*)"><p class="box-title">.*?</p>|<div\b|(</div>)')
_BLOCK_END = re.compile(r"</(?:p|li|t[dh]|d[dt]|h\d|caption)>")


class Record(NamedTuple):
    """`place` says where it is or what kind of thing, and `keywords` are other words for it.

    A section that reads differently from game to game has a record for each reading, whose `games` says who sees it.
    """

    address: str
    title: str
    place: str
    text: str
    keywords: tuple[str, ...] = ()
    minor: bool = False
    games: tuple[str, ...] = ()


def records(site: Site, files: Mapping[str, bytes]) -> list[Record]:
    left_out = {"", *(entry.address for entry in site.shared(entries))}
    documents = {document.address for document in site.documents}
    found: list[Record] = []
    for path in sorted(files):
        address = path.removesuffix("index.html")
        if address == path or address in left_out:
            continue
        html = files[path].decode()
        page = _page(address, html)
        if address in documents and not address.startswith(_UNDIVIDED):
            found += _readings(page, html)
        else:
            found.append(page)
    keywords = _keywords(site, {record.address for record in found})
    return [record._replace(keywords=keywords[record.address]) for record in found]


def _page(address: str, html: str) -> Record:
    title, summary = map(_plain, _HEAD.findall(html)[0])
    section = address.partition("/")[0]
    place = _KINDS.get(section, section.capitalize())
    return Record(address, title, "" if place == title else place, summary)


def _readings(page: Record, html: str) -> Iterator[Record]:
    games = [str(game) for game in Game.all()]
    readers = defaultdict(list)
    for game in games:
        for record in _divided(page, _as_shown(html, game)):
            readers[record].append(game)
    return (record._replace(games=() if seen == games else tuple(seen)) for record, seen in readers.items())


def _as_shown(html: str, game: str) -> str:
    """Without the boxes of other games, or the title of its own."""
    kept, start = [], 0
    shown = [True]  # for each div that is open
    for tag in _DIV.finditer(html):
        if tag[1] or (tag[2] and not shown[-1]):
            kept += [html[start : tag.start()]] * shown[-1]
            start = tag.end()
        if tag[2]:
            shown.pop()
        else:
            shown.append(shown[-1] and (not tag[1] or game in tag[1].split()))
    return "".join([*kept, html[start:]])


def _divided(page: Record, html: str) -> Iterator[Record]:
    """The page with its opening words, then each section."""
    article = html.partition("<article")[2].partition(">")[2].rpartition("</article>")[0]
    opening, *rest = _HEADING.split(_NOT_PROSE.sub("", article))
    yield page._replace(text=f"{page.text} {_plain(opening)}")
    for anchor, title, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if text := _plain(body):
            minor = page.address.startswith(_MINOR) or anchor == "example"
            yield Record(f"{page.address}#{anchor}", _plain(title), page.title, text, minor=minor)


def _keywords(site: Site, addresses: set[str]) -> Mapping[str, tuple[str, ...]]:
    """Those that pages and calculators declare, and those in search.toml."""
    keywords: dict[str, tuple[str, ...]] = defaultdict(tuple)
    keywords |= {document.address: document.keywords for document in site.documents}
    keywords |= {f"calculators/{calculator.name}/": calculator.keywords for calculator in all_calculators()}
    source = site.settings.content / "search.toml"
    for address, words in read_toml(source).items():
        if not isinstance(words, list):
            raise BuildError(f'{source}: write a list for {address}, like ["choke", "throttle"]')
        if address not in addresses:
            fault = f"{source}: search has no page or section at {address}"
            if not site.settings.draft:
                raise BuildError(fault)
            site.warnings.append(fault)
        keywords[address] += tuple(words)
    return keywords


def _plain(html: str) -> str:
    return Markup(_BLOCK_END.sub(" ", html)).striptags()
