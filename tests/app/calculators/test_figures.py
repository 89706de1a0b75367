"""The Grapple DC and Control Maximum calculators. Figures are the book's, or worked out beside them."""

import pytest


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("system=osr attack=4 str_bonus=2 dex_bonus=1", {"grapple_dc": 16, "descending_dc": 7}),
        ("system=osr attack=3 dex_bonus=1 extra=6", {"grapple_dc": 20, "descending_dc": 2}),
        ("system=osr first_level=10 present=6 str_bonus=2", {"grapple_dc": 16, "attack_bonus": 4}),
        ("system=osr hd=15 ac=13", {"grapple_dc": 17, "dc_by_ac": 13}),
        ("system=osr ac=17", {"grapple_dc": 17}),
        ("system=osr dex_bonus=1 dex_score=18 enhanced_dex=yes", {"grapple_dc": 13}),
        ("system=osr dex_bonus=1 dex_score=18", {"grapple_dc": 11}),
        ("system=pf1 cmd=18 extra=2", {"grapple_dc": 20}),
        ("system=5e str=18 dex=17 proficiency=2 athletics=yes extra=3", {"grapple_dc": 19}),
        (
            "system=5e str=8 dex=18 proficiency=2 acrobatics=yes limited_acrobatics=yes",
            {"grapple_dc": 16, "held_dc": 9},
        ),
    ],
)
def test_grapple_dc(calc, fields, expected):
    assert calc(f"grapple-dc {fields}").items() >= expected.items()


@pytest.mark.parametrize(
    ("fields", "maximum"),
    [
        ("system=osr hd=4+1", 31),
        ("system=osr hd=4+1 size=medium", 10 + 3 * 4 + 1),
        ("system=osr hd=4+1 size=large", 34),
        ("system=osr hp=12", 12),
        ("system=pf1 str=39 dex=14 bab=14 size=huge", 96),
        ("system=pf1 str=12 dex=18 bab=5 agile=yes", 18 + 1 + 2),
        ("system=5e str=18 dex=17 proficiency=2", 25),
        ("cm=34", 34),
    ],
)
def test_control_maximum(calc, fields, maximum):
    assert calc(f"control-maximum {fields}")["control_maximum"] == maximum


def test_an_empty_band_is_null_and_skipped(calc):
    assert calc("control-maximum cm=4 cp=1") == {
        "control_maximum": 4,
        "condition": "grappled",
        "thresholds": {"grabbed": None, "grappled": [1, 2], "restrained": [3, 4], "incapacitated": [5, None]},
    }
