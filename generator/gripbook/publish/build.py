"""The build: collect, render, check and finish, all in memory, so that a failure leaves the last site whole."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256

from jinja2 import TemplateNotFound
from markupsafe import Markup

from gripbook.app.kit.fragments import environment
from gripbook.app.kit.games import GAME_NAMES, GAME_TAGS
from gripbook.discovery import modules
from gripbook.folders import TEMPLATES
from gripbook.publish import links
from gripbook.publish.assets import asset_files, assets_folder, tool_scripts
from gripbook.publish.documents import collect
from gripbook.publish.errors import BuildError
from gripbook.publish.house.checks import check_house_rules, with_suspects
from gripbook.publish.house.loading import load
from gripbook.publish.house.page import with_house_page
from gripbook.publish.relays import relays_of
from gripbook.publish.runtime import runtime_files
from gripbook.publish.site import File, Page, Settings, Site


@dataclass(frozen=True)
class Built:
    files: dict[str, bytes]
    warnings: list[str]


def build(settings: Settings, report: Callable[[str], object] = str) -> Built:
    """Every file of the site, by path. `report` is told of each stage.

    House rules must be loaded before this module is imported, as `gripbook build` does.
    """
    load(settings.content)
    check_house_rules()
    site = Site(settings, with_house_page(collect(settings.content)), assets_folder())
    site.shared(_frame)  # A wrong setting is better refused before the slow part.
    report("Bundling Python for the browser (the first time takes a minute)")
    files = asset_files(site.assets) | runtime_files(site.assets)

    report("Rendering pages")
    pages: dict[str, tuple[Page, str]] = {}
    for item in _pages_and_files(site):
        if isinstance(item, File):
            files[item.path] = item.data
        elif item.path in pages:
            rivals = " and ".join(str(page.source or page.title) for page in (pages[item.path][0], item))
            raise BuildError(f"{rivals} both want to be {item.path}")
        else:
            pages[item.path] = (item, _render(item, site))
    for path, (page, html) in pages.items():
        files[path] = links.relative(html, links.way_to_root(page, site)).encode()

    report("Finishing")
    for finisher in sorted(modules("gripbook.publish.finishers"), key=lambda module: module.ORDER):
        files |= finisher.finish(site, files)

    report("Checking links")
    faults = links.broken(site, pages, files)
    if faults and not settings.draft:
        raise BuildError("\n".join(faults))
    return Built(dict(sorted(files.items())), site.warnings + faults)


def _pages_and_files(site: Site) -> Iterator[Page | File]:
    try:
        for source in modules("gripbook.publish.pages"):
            yield from source.pages(site)
    except BuildError as error:
        raise with_suspects(error) from None


def _render(page: Page, site: Site) -> str:
    try:
        template = environment().get_template(f"pages/{page.template}.html")
    except TemplateNotFound:
        raise BuildError(f"{page.source}:1: templates/pages has no {page.template}.html") from None
    return template.render({**site.shared(_frame), "page": page, **page.context})


def _frame(site: Site) -> dict[str, object]:
    """What base.html needs on every page."""
    script = (TEMPLATES / "static/js/first-paint.js").read_text(encoding="utf-8")
    inline = "".join(line.strip() for line in script.splitlines() if not line.strip().startswith("//"))
    return {
        "site": site,
        "assets": f"/{site.assets}",
        "tool_scripts": tool_scripts,
        "relays": " ".join(relays_of(site.settings)),
        "game_names": GAME_NAMES,
        "game_tags": GAME_TAGS,
        "first_paint": Markup(inline),
        "first_paint_hash": b64encode(sha256(inline.encode()).digest()).decode(),
    }
