"""My card, with its form already drawn, and the page that prints cards."""

from collections.abc import Iterator

from markupsafe import Markup

from gripbook.app.kit.fragments import render
from gripbook.app.tools.card import character
from gripbook.publish.site import Page, Site


def pages(site: Site) -> Iterator[Page]:
    context = {"screen": Markup(render("card/edit", "/", card=None, **character.shown(character.BLANK)))}
    summary = "Your condition, what you can do, what you roll and how much frees you, on one screen."
    yield Page("card/", "My card", summary, "stage", context, tool="card", styles=("tools", "advice", "stage", "card"))
    summary = "A card for each character and each kind of monster, six to a page."
    yield Page("card/print/", "Print cards", summary, "printed-cards", tool="printed-cards", styles=("printed-cards",))
