"""Renders templates/fragments/, the same way in the build and in the browser."""

import sys
from collections.abc import Hashable, MutableMapping
from functools import cache
from importlib import import_module
from typing import Any

from jinja2 import BaseLoader, Environment, FileSystemLoader, StrictUndefined, Template
from jinja2.runtime import Macro

from gripbook.app.kit.formats import FILTERS
from gripbook.app.kit.summary import summary
from gripbook.engine.notation import capitalised

# The package of fragments that the build compiles for the browser, which has no Jinja compiler.
COMPILED = "gripbook_fragments"
_MOST_REMEMBERED = 1_000
_drawn: dict[Hashable, str] = {}


def module_name(template: str) -> str:
    """fragments/calculators/grapple-dc.html is gripbook_fragments.calculators__grapple_dc."""
    stem = template.removeprefix("fragments/").removesuffix(".html")
    return f"{COMPILED}.{stem.replace('/', '__').replace('-', '_').replace('.', '_')}"


class _CompiledLoader(BaseLoader):
    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        return Template.from_module_dict(environment, vars(import_module(module_name(name))), globals or {})


def _loader() -> BaseLoader:
    if sys.platform != "emscripten":
        from gripbook.folders import TEMPLATES

        return FileSystemLoader(TEMPLATES)
    return _CompiledLoader()


@cache
def environment() -> Environment:
    jinja = Environment(
        loader=_loader(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(FILTERS, capitalised=capitalised, summary=summary, remembered=_remembered)
    return jinja


def _remembered(macro: Macro, *arguments: Hashable) -> str:
    """Calls a macro that uses nothing but its arguments, unless it has been called with these lately."""
    if (key := (macro.name, *arguments)) not in _drawn:
        if len(_drawn) >= _MOST_REMEMBERED:
            _drawn.clear()
        _drawn[key] = macro(*arguments)
    return _drawn[key]


def render(template: str, root: str, /, **context: object) -> str:
    """Fragments link from the site's root, as href="/rules/"; `root` is the way there from the page, as "../../"."""
    html = environment().get_template(f"fragments/{template}.html").render(context)
    return html.replace(' href="/', f' href="{root}')
