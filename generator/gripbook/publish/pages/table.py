"""The players' view of the GM's fight."""

from collections.abc import Iterator

from gripbook.publish.site import Page, Site


def pages(site: Site) -> Iterator[Page]:
    summary = "Follow your GM's fight on your own phone, or on a TV: whose turn it is, and who holds whom."
    yield Page("table/", "Players’ view", summary, "table", tool="table", styles=("tools", "stage", "card", "table"))
