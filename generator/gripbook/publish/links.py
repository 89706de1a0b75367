"""Links are written from the site's root. This checks them all, and makes them relative."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from gripbook.engine.rulebook import HOUSE_RULES
from gripbook.folders import PACKAGE, TEMPLATES
from gripbook.publish.documents import read_text
from gripbook.publish.house.loading import house_files
from gripbook.publish.site import Page, Site

_LINK = re.compile(r' (?:href|src)="([^"]*)"')
_FROM_ROOT = re.compile(r'( (?:href|src|action)=")/(?!/)')
_QUERY = re.compile(r"\?[^#]*")
_ID = re.compile(r' id="([^"]*)"')


def way_to_root(page: Page, site: Site) -> str:
    """The 404 page is served at any depth, so it alone needs the site's path. The host may go by several names."""
    if page.address == "404.html":
        return urlsplit(site.settings.home).path
    return "../" * page.address.count("/") or "./"


def relative(html: str, root: str) -> str:
    return _FROM_ROOT.sub(lambda link: link[1] + root, html)


def broken(site: Site, pages: Mapping[str, tuple[Page, str]], files: Collection[str]) -> list[str]:
    """A line for each link to a missing page, file or anchor. `pages` has each page and its HTML, by path."""

    @cache
    def anchors(path: str) -> set[str]:
        return set(_ID.findall(pages[path][1]))

    @cache
    def fault(link: str) -> str | None:
        parts = urlsplit(unescape(link))
        if parts.scheme or parts.netloc:
            return None
        path = unquote(parts.path)[1:] + ("index.html" if parts.path.endswith("/") else "")
        if path not in pages:
            slash = " (a page's address ends with a slash)" if f"{path}/index.html" in pages else ""
            return None if path in files else f"there is no such page{slash}"
        # A fragment such as "share=…" carries data for a tool, and names no anchor.
        if parts.fragment and "=" not in parts.fragment and unquote(parts.fragment) not in anchors(path):
            return "that page has no such anchor"
        return None

    faults: dict[tuple[str, Path | None], str] = {}
    for page, html in pages.values():
        for link in dict.fromkeys(_QUERY.sub("", link) for link in _LINK.findall(html)):
            reason = fault(link if link.startswith("/") else urljoin(f"/{page.address}", link))
            if reason and (link, page.source) not in faults:
                faults[link, page.source] = f"{_written_at(link, page, site)}: broken link {link}: {reason}"
    return sorted(set(faults.values()))


def _written_at(link: str, page: Page, site: Site) -> str:
    pattern = re.compile(re.escape(unquote(unescape(link)).lstrip("/")) + r"(?![\w/#-])")
    for source in _places_to_look(page, site):
        text = read_text(source)
        if found := pattern.search(text):
            line = text.count("\n", 0, found.start()) + 1
            return f"{source}:{line}"
    return f"{page.source or TEMPLATES / 'pages' / f'{page.template}.html'}:1"


def _places_to_look(page: Page, site: Site) -> Iterator[Path]:
    if page.source:
        yield page.source
    if page.address == HOUSE_RULES:
        yield from (file.path for file in house_files())
    yield from sorted(site.settings.content.rglob("_*.md"))
    yield from sorted(TEMPLATES.rglob("*.html"))
    yield from sorted(PACKAGE.rglob("*.py"))
