import json
import os
import subprocess
import sys

import pytest

from gripbook.publish.runtime import npm
from gripbook.publish.runtime.cache import digest
from gripbook.publish.runtime.imports import imports_of
from gripbook.publish.runtime.packs import plan
from gripbook.publish.runtime.sources import Source, browser_sources

MODULE = b'''"""import in_a_docstring"""
import os.path, json as j
from . import sibling
from ..other import (
    thing,  # a comment
)
if TYPE_CHECKING:
    import for_types
else:
    import for_real
class Holder:
    import in_a_class
    def method[T](self):
        import in_a_method
def _test():
    import doctest
if __name__ == "__main__":
    import argparse
'''


def test_imports_are_told_apart_by_when_they_run():
    at_once, later = imports_of(Source("top/inner/module.py", MODULE))
    assert set(at_once) == {
        *("os.path", "json", "top.inner", "top.inner.sibling", "top.other", "top.other.thing"),
        *("for_real", "in_a_class"),
    }
    assert later == ["in_a_method"]


@pytest.fixture(scope="module")
def packs():
    """The real modules, and a made-up system with a calculator."""
    extra = [
        Source("gripbook/engine/systems/sumo/__init__.py", b""),
        Source("gripbook/engine/systems/sumo/ring.py", b"import colorsys\ndef rarely():\n    import graphlib\n"),
        Source("gripbook/app/tools/sumo_bout.py", b"from gripbook.engine.systems.sumo import ring\n"),
        Source("gripbook_fragments/calculators__sumo_bout.py", b""),
    ]
    return plan(browser_sources() | {source.name: source for source in extra})


def test_a_new_system_gets_its_own_pack_with_all_that_only_it_uses(packs):
    assert {source.name for source, pack in packs.homes.items() if pack == "sumo"} == {
        *("gripbook.engine.systems.sumo", "gripbook.engine.systems.sumo.ring", "colorsys", "graphlib"),
        *("gripbook.app.tools.sumo_bout", "gripbook_fragments.calculators__sumo_bout"),
    }
    assert packs.needs["gripbook.app.tools.sumo_bout"] == ["sumo"]


@pytest.mark.parametrize("name", ["grapple_dc", "control_maximum", "technique"])
def test_a_first_answer_needs_only_the_core(packs, name):
    homes = {source.name: pack for source, pack in packs.homes.items()}
    assert homes[f"gripbook.app.tools.{name}"] == homes[f"gripbook_fragments.calculators__{name}"] == "core"


def test_the_core_holds_no_other_tool(packs):
    core = [source.name for source, pack in packs.homes.items() if pack == "core"]
    assert not [name for name in core if {"fight", "statblocks", "wrestling", "toss"} & set(name.split("."))]


def test_the_yaml_library_waits_until_yaml_is_met(packs):
    assert {pack for source, pack in packs.homes.items() if source.name.startswith("yaml")} == {"yaml"}
    assert "yaml" not in packs.needs["gripbook.app.tools.importer.requests"]


def test_what_nothing_imports_is_not_shipped(packs):
    assert not {"asyncio", "jinja2.compiler", "sqlite3", "gripbook.publish"} & {source.name for source in packs.homes}


def test_an_empty_cache_gives_the_same_bytes(site, tmp_path):
    assets = f"assets/{next((site / 'assets').iterdir()).name}/"
    (tmp_path / "npm").symlink_to(npm.installed().parent)
    script = (
        "import json, sys; from gripbook.publish.runtime import cache, runtime_files;"
        "print(json.dumps({path: cache.digest(data) for path, data in runtime_files(sys.argv[1]).items()}))"
    )
    fresh = os.environ | {"GRIPBOOK_CACHE": str(tmp_path), "PYTHONHASHSEED": "7"}
    again = json.loads(subprocess.check_output([sys.executable, "-c", script, assets], env=fresh))
    assert again == {path: digest((site / path).read_bytes()) for path in again}
    assert {path.relative_to(site).as_posix() for path in site.glob("runtime/**/*") if path.is_file()} <= again.keys()
