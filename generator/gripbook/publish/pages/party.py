"""The party page, with the form for a first character already drawn."""

from collections.abc import Iterator

from markupsafe import Markup

from gripbook.app.tools.party.requests import draw
from gripbook.app.tools.party.roster import Roster, Screen
from gripbook.publish.site import Page, Site


def pages(site: Site) -> Iterator[Page]:
    context = {"screen": Markup(draw(Roster({}, Screen()), "/"))}
    summary = "Keep your group's characters, ready for any fight or calculator."
    yield Page("party/", "Party", summary, "stage", context, tool="party", styles=("tools", "stage", "sheet"))
