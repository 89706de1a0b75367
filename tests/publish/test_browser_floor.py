"""The oldest browsers that the tools run in. No test can open them, so these read the sources."""

import re

from gripbook.folders import TEMPLATES

# Safari 16.4 or Chrome 112 knows these only by their -webkit- names.
PREFIXED = "backdrop-filter|box-decoration-break|hyphens|mask[a-z-]*|print-color-adjust|text-size-adjust|user-select"


def test_a_property_that_needs_its_prefix_has_it():
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in TEMPLATES.rglob("*.css"))
    plain = re.findall(rf"\s((?:{PREFIXED}):[^;]+;)", styles)
    assert plain
    assert [each for each in plain if styles.count(f"-webkit-{each}") < plain.count(each)] == []


def test_the_site_and_the_docs_name_the_same_browsers():
    for file in ("README.md", "docs/getting-started.md", "templates/static/js/python.js"):
        assert "Safari 16.4, Chrome 112, Firefox 121" in (TEMPLATES.parent / file).read_text(encoding="utf-8"), file
