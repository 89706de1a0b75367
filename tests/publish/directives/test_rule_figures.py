"""Expected values are the book's, except where a ruling corrects it."""

import re

import pytest

from gripbook.folders import CONTENT
from gripbook.publish.directives.rule_figures import figures

PRINTED = {
    "osr-critical": "1",
    "enhanced-dexterity": "+1 from a score of 13, +2 from a score of 17, +3 from a score of 18",
    "flat-advantage": "5",
    "small-advantage": "3",
    "stacking-advantage": "2",
    "small-multiplier": "×¾",
    "second-swift": "−5",
    "grabbed-share": "a fifth",
    "grappled-share": "half",
    "grabbed-concentration": "15",
    "held-concentration": "10",
    "miscast-restrained": "1–5",
    "takedown-cost": "a fifth",
    "throw-cost": "half",
    "throw-stun": "1d4",
    "pain-base": "8",
    "strangle-base": "1",
    "strangle-margin": "10",
    "escape-margin": "5",
    "distances": "5, 10 or 15 feet",
    "tiny-on-huge": "a quarter",
    "longest-fling": "90",
    "splat-share": "half",
    "fall-dice": "1d6",
    "light-load": "240",
    "ogre-dice": "2d6+4",
    "storm-giant-dice": "3d8+9",
    "pixie-dice": "1d2−1",
    "mid-restrained-10": "7",
    "mid-restrained-30": "22",
    "great-entangle-mean": "56",
    "tentacles-control": "4d10",
    "tentacles-each-turn": "1d10",
    "freedom": "6d10",
    "imprisonment-variant": "10d10+100",
    "prismatic-variants": "10d6 or 20d6",
    "telekinesis-upcast": "1d10",
    "die-steps": "1 → 1d4 → 1d6 → 1d8 → 1d10 → 1d12",
    "stepped-d12": "2d12+2",
    "instant-takedown-slip": "1 step",
    "instant-throw-slip": "2 steps",
    "instant-throw-down-slip": "1 step",
}


def test_figures_are_the_books(insert):
    assert {name: insert(f"figure {name}") for name in PRINTED} == PRINTED


def test_every_figure_is_in_the_text():
    text = "".join(page.read_text(encoding="utf-8") for page in CONTENT.rglob("*.md"))
    assert set(figures()) == set(re.findall(r"\{\{ figure (\S+) \}\}", text))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("dc-5e", "Grapple DC = 10 + Athletics"),
        ("dc-osr", "Grapple DC = 10 + attack bonus"),
        ("dc-descending", "Descending DC = 9 − "),
        ("monster-dc-osr", "= 9 + half its Hit Dice"),
        ("cm-5e", "+ 2 × proficiency) × size"),
        ("cm-pf1", "+ half BAB) × size"),
        ("cm-hit-dice", "= 10 + 5 × Hit Dice"),
        ("cm-hit-dice-size", "= (10 + 3 × Hit Dice) × size"),
    ],
)
def test_formulas_are_the_books(words, name, expected):
    assert expected in words(f"formula {name}")


@pytest.mark.parametrize(
    "name", ["figure", "formula", "effects", "control-table", "case", "misprint", "basis", "example-fight"]
)
def test_a_wrong_name_is_refused(insert, name):
    with pytest.raises((ValueError, LookupError), match=r"(?i)nonesuch"):
        insert(f"{name} nonesuch")
