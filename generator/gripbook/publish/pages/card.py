"""My card, with its form already drawn, and the page that prints cards."""

from collections.abc import Iterator

from markupsafe import Markup

from gripbook.app.tools.card.hand import Hand, Screen
from gripbook.app.tools.card.requests import draw
from gripbook.engine.control.option import USUAL
from gripbook.publish.site import Page, Site


def pages(site: Site) -> Iterator[Page]:
    context = {"screen": Markup(draw(Hand([], Screen(), USUAL), "/"))}
    summary = "Your condition, what you can do, what you roll and how much frees you, on one screen."
    yield Page(
        "card/", "My card", summary, "stage", context, tool="card", styles=("tools", "advice", "stage", "sheet", "card")
    )
    summary = "A card for each character and each kind of monster, six to a page."
    yield Page("card/print/", "Print cards", summary, "printed-cards", tool="printed-cards", styles=("printed-cards",))
