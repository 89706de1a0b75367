import html
import re

import pytest

from gripbook.folders import CONTENT
from gripbook.publish.directive import Place, call
from gripbook.publish.documents import Document
from gripbook.publish.site import Settings, Site


@pytest.fixture
def insert():
    """What a directive inserts."""
    place = Place(Site(Settings(), [], "assets/"), Document(CONTENT / "page.md", "page/", "", 1, "Page"))
    return lambda text: str(call(text, place))


@pytest.fixture
def words(insert):
    """The same, as plain text."""
    return lambda text: _plain(insert(text))


@pytest.fixture
def rows(insert):
    """The cells of each row of the tables that a directive inserts, headings first."""
    return lambda text: [
        [_plain(cell) for cell in re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row)]
        for row in re.findall(r"<tr>(.*?)</tr>", insert(text))
    ]


def _plain(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())
