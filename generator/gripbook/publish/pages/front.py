"""The home page, the table options, the backup page and the 404 page."""

from collections.abc import Iterator

from gripbook.app.kit.options import OPTION_FIELDS
from gripbook.engine.control.option import table_options
from gripbook.publish.site import Page, Site


def pages(site: Site) -> Iterator[Page]:
    yield Page(
        "",
        "Grappling rules and table tools",
        "Grappling rules, monsters, calculators and a fight tracker for 5e, PF1 and old-school games.",
        "home",
        styles=("home",),
    )
    yield Page(
        "options/",
        "Table options",
        "Your table's optional rules. They are kept on this device and apply to every tool.",
        "options",
        {"fields": OPTION_FIELDS, "options": table_options()},
        tool="options",
        styles=("tools",),
    )
    summary = "Save everything on this device in one file, restore it, or bring back what you deleted."
    yield Page("backup/", "Backup", summary, "backup", tool="backup", styles=("backup",))
    yield Page("404.html", "That page slipped free", "There is nothing at this address.", "missing")
