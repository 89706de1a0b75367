"""Renders templates/fragments/, the same way in the build and in the browser."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gripbook.app.formats import FILTERS
from gripbook.folders import TEMPLATES


@cache
def environment() -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(FILTERS)
    return jinja


def render(template: str, root: str, /, **context: object) -> str:
    """Fragments link from the site's root, as href="/rules/"; `root` is the way there from the page, as "../../"."""
    html = environment().get_template(f"fragments/{template}.html").render(context)
    return html.replace(' href="/', f' href="{root}')
