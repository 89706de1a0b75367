import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gripbook.folders import CONTENT, PACKAGE, TEMPLATES
from gripbook.publish.errors import BuildError
from gripbook.publish.site import Settings
from tests.relays import addresses_in

PROJECT = Path(__file__).parents[2]


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_wheel_builds_the_same_bytes_in_any_folder(site, tmp_path):
    """A strict build, too: it fails on any broken link."""
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=PROJECT, check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "installed", "zip")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed"), "PYTHONHASHSEED": "1"}
    command = ["build", "--base-url=/gripbook/", *(f"--relay={address}" for address in addresses_in(site))]
    run = f"import gripbook.cli as cli; assert 'installed' in cli.__file__; cli.main({command})"
    subprocess.run([sys.executable, "-c", run], cwd=tmp_path, env=environment, check=True)
    built, expected = contents(tmp_path / "site"), contents(site)
    assert [name for name in built | expected if built.get(name) != expected.get(name)] == []


def test_broken_links_fail_the_build_with_file_and_line(build, tmp_path):
    content = shutil.copytree(CONTENT, tmp_path / "content")
    page = '+++\ntitle = "Mud"\n+++\n[Good](/rules/core/#criticals)\n[Page](/rules/swamp/)\n\n[Anchor](../core/#mud)\n'
    (content / "rules/mud.md").write_text(page)
    with pytest.raises(BuildError) as failure:
        build(Settings(content=content))
    assert str(failure.value).replace(str(content), "").splitlines() == [
        "/rules/mud.md:5: broken link /rules/swamp/: there is no such page",
        "/rules/mud.md:7: broken link ../core/#mud: that page has no such anchor",
    ]


def test_only_the_404_page_has_addresses_from_the_root(site):
    from_root = re.compile(r'(href|src|action)="/')
    assert [page.name for page in site.rglob("*.html") if from_root.search(page.read_text())] == ["404.html"]


def test_what_only_the_workers_import_is_not_shipped(site):
    shipped = contents(next(site.glob("assets/*/js"))).keys()
    assert {"worker.js", "cache-names.js"} <= shipped
    assert not {"download.js", "runtime/interpreter.js", "offline/worker.js", "offline/store.js"} & shipped


def test_every_rule_that_code_or_a_fragment_cites_exists(site):
    """Working that only some inputs show is never rendered by the build, so its links are checked here."""
    cited = re.compile(r'"/?((?:rules|rulings|systems)/(?:[a-z-]+/)*)#([a-z0-9-]+)"')
    sources = [*PACKAGE.rglob("*.py"), *TEMPLATES.rglob("*.html"), *TEMPLATES.rglob("*.js")]
    links = {link for source in sources for link in cited.findall(source.read_text())}
    assert len(links) > 50
    assert [link for link in links if f' id="{link[1]}"' not in (site / link[0] / "index.html").read_text()] == []


@pytest.mark.parametrize(
    ("words", "said"), [(["--base-url", "example.com"], "--base-url"), (["--out", __file__], "--out")]
)
def test_a_bad_flag_is_named(gripbook, words, said):
    result = gripbook("build", *words)
    assert result.exit_code == 2
    assert said in result.stderr
