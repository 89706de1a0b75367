"""The fight screen, with its first screen already drawn and the example fights to play."""

import tomllib
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.view import draw
from gripbook.publish.documents import read_text
from gripbook.publish.site import Page, Site

# Parts of an example that only its page in the rules tells.
_UNPLAYED = ("about", "differs")


def pages(site: Site) -> Iterator[Page]:
    context = {"screen": Markup(draw(Sitting(), "/")), "tutorials": _tutorials(site)}
    summary = "Keep track of who holds whom, and by how much, with every roll worked out."
    yield Page(
        "fight/",
        "Fight",
        summary,
        "stage",
        context,
        tool="fight",
        styles=("tools", "advice", "stage", "sheet", "ledger", "fight", "creature", "encounters"),
    )


def _tutorials(site: Site) -> dict[str, dict[str, Any]]:
    sources = sorted((site.settings.content / "examples").glob("*.toml"))
    scripts = {source.stem: tomllib.loads(read_text(source)) for source in sources}
    for script in scripts.values():
        for part in (*script["cast"], *script["steps"]):
            for key in _UNPLAYED:
                part.pop(key, None)
    return scripts
