"""The narration of a worked example is written for certain results, so a change of rule must not silently alter them."""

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
        ("exchanges climb", ["right leg for 9", "takes 6 and holds on", "takes 13 and falls", "head for 14"]),
        ("exchanges unarmed", ["jab, for 5", "keeps the hold, for 3", "arm lock is broken", "stunned for 4"]),
        ("exchanges unarmed ogre", ["arm lock, for 3", "trip, for 7"]),
        ("against-an-ogre control", ["10 control on Ogre", "2 control on Fighter"]),
        ("against-an-ogre wrestling", ["Fighter is on top", "4 nonlethal"]),
        ("against-an-ogre toss", ["Ogre is grappled", "Ogre is free"]),
    ],
)
def test_the_examples_end_as_their_text_expects(directive, results):
    html = told(directive)
    assert [result for result in results if result not in html] == []
