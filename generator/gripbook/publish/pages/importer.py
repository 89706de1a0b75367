"""The page where a GM imports their own creatures."""

import json
from collections.abc import Iterator

from gripbook.publish.bestiary.benchmarks import foes
from gripbook.publish.site import Page, Site
from gripbook.statblocks.collection.credit import LONGEST_NAME
from gripbook.statblocks.collection.members import MOST_UNPACKED, ZIP_TOO_LARGE
from gripbook.statblocks.decoding import MOST_BYTES, TOO_LARGE


def pages(site: Site) -> Iterator[Page]:
    summary = "Paste a stat block or pick a file, and get its Grapple DC, control dice and Control Maximum."
    context = {
        "most_bytes": MOST_BYTES,
        "too_large": TOO_LARGE,
        "most_unpacked": MOST_UNPACKED,
        "zip_too_large": ZIP_TOO_LARGE,
        "longest_name": LONGEST_NAME,
        "benchmarks": json.dumps(site.shared(foes)),
    }
    styles = ("tools", "importer", "creature", "threat")
    yield Page("monsters/import/", "Import monsters", summary, "importer", context, tool="importer", styles=styles)
