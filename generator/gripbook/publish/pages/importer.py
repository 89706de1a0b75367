"""The page where a GM imports their own creatures."""

from collections.abc import Iterator

from gripbook.publish.site import Page, Site
from gripbook.statblocks.decoding import MOST_BYTES, TOO_LARGE


def pages(site: Site) -> Iterator[Page]:
    summary = "Paste a stat block or pick a file, and get its Grapple DC, control dice and Control Maximum."
    limit = {"most_bytes": MOST_BYTES, "too_large": TOO_LARGE}
    styles = ("tools", "importer", "creature")
    yield Page("monsters/import/", "Import monsters", summary, "importer", limit, tool="importer", styles=styles)
