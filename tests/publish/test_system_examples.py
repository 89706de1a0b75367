"""A worked example is narrated for certain results, so a change of rule must not silently alter them."""

import pytest

from gripbook.publish.directive import Place, call
from gripbook.publish.documents import collect
from gripbook.publish.site import Settings, Site


def told(text):
    settings = Settings()
    site = Site(settings, collect(settings.content), "assets")
    return call(text, Place(site, next(page for page in site.documents if page.address == "systems/")))


@pytest.mark.parametrize(
    ("directive", "results"),
    [
        (
            "exchanges climb",
            ["right leg for 9", "takes 6 damage and holds on", "takes 13 damage and falls", "head for 14"],
        ),
        ("exchanges unarmed", ["jab, for 5", "keeps the hold, for 3", "arm lock is broken", "stunned for 4"]),
        ("exchanges unarmed ogre", ["arm lock, for 3", "trip, for 7"]),
        ("control-against-an-ogre", ["10 control on Ogre", "2 control on Fighter"]),
        (
            "exchanges wrestling",
            ["8 falling and 2 nonlethal", "Ogre fails to reverse the hold", "gorget", "4 Strength"],
        ),
        ("exchanges wrestling ogre", ["4 nonlethal", "Ogre fails to reverse the hold"]),
        (
            "exchanges toss",
            ["fails to escape", "crushes Scout for 9", "thrashes Scout for 9", "12 damage and falls prone"],
        ),
        ("exchanges toss ogre", ["Both are grappled", "Ogre escapes"]),
    ],
)
def test_the_examples_end_as_their_text_expects(directive, results):
    html = told(directive)
    assert [result for result in results if result not in html] == []
