"""The Open Game License forbids claiming compatibility with a trademark, so outside its credits the site says PF1."""

import ast
import re

from gripbook.folders import PACKAGE, TEMPLATES
from gripbook.publish.runtime.sources import BROWSER_LAYERS

NAME = "Pathfinder"
MONSTERS_CREDIT = re.compile(r'<p class="source">Source: .*?</p>')


def test_only_the_built_sites_credits_have_the_full_name(site):
    files = [file for file in site.rglob("*") if file.suffix in (".html", ".json", ".js", ".svg", ".webmanifest")]
    naming = [file for file in files if NAME in MONSTERS_CREDIT.sub("", file.read_text(encoding="utf-8"))]
    assert naming == [site / "legal/index.html"]
    assert NAME in (site / "monsters/pf1/ogre/index.html").read_text(encoding="utf-8")


def test_no_message_in_the_tools_has_the_full_name():
    """Most of them are on no page until a reader does something."""
    said = [file.read_text(encoding="utf-8") for file in (TEMPLATES / "fragments").rglob("*.*")]
    for file in (file for layer in BROWSER_LAYERS for file in (PACKAGE / layer).rglob("*.py")):
        if NAME in (source := file.read_text(encoding="utf-8")):
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            said += [str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    assert [text for text in said if NAME in text] == []


def test_a_choice_may_still_be_typed_with_the_full_name(gripbook):
    figures = ("calc", "technique", "dice=1d8", "dc=10", "cm=40", "--json")
    full = gripbook(*figures, "system=Pathfinder", "effects=The Pathfinder list")
    assert (full.exit_code, full.stdout) == (0, gripbook(*figures, "system=pf1", "effects=pf1").stdout)
