"""The character calculator. Expected figures are the book's, or are added up by hand in the comments."""

import pytest

KEYS = ("grapple_dc", "attack", "dice", "control_maximum", "attacks")


@pytest.fixture
def figures(calc):
    def of(sheet):
        found = calc(f"character {sheet}")
        return tuple(found[key] for key in KEYS)

    return of


@pytest.mark.parametrize(
    ("sheet", "printed"),
    [
        # Page 6 gives only the two DCs.
        ("system=osr class=fighter level=7 str=17 dex=15 hp=40", (16, 6, "1d8+2", 40, 1)),
        ("system=osr class=monk level=7 str=11 dex=13 hp=20 martial_arts=2d6", (20, 3, "2d6", 20, 1)),
        # Pages 38 and 39.
        ("system=osr class=fighter level=2 str=14 dex=11 con=10 hp=12", (11, 1, "1d8+1", 12, 1)),
        ("system=osr class=monk level=4 str=13 dex=17 con=13 hp=14", (15, 2, "1d8+1", 14, 1)),
        # Page 39 prints a CM of 18, having taken the CMB for the base attack bonus.
        ("system=pf1 class=fighter level=2 str=16 dex=11 con=11 wis=16", (15, 5, "1d10+3", 17, 1)),
        # Page 41. It prints +2 for the fighter, which is the ranger's bonus.
        ("system=5e class=barbarian level=2 str=18 dex=17 con=17 wis=14 athletics=yes", (19, 6, "1d12+4", 25, 1)),
        ("system=5e class=fighter level=2 str=16 dex=11 con=11 wis=16 armoured=yes", (13, 3, "1d10+3", 20, 1)),
        ("system=5e class=ranger level=3 str=14 dex=16 con=12 wis=14", (13, 2, "1d10+2", 21, 1)),
    ],
)
def test_the_characters_of_the_book(figures, sheet, printed):
    assert figures(sheet) == printed


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        # Proficiency 3. DC 10 + 2 + 6; CM 14 + 1 + 6, with no expertise in it.
        ("class=rogue level=5 str=14 dex=12 athletics=expertise", (18, 8, "1d8+2", 21, 1)),
        # DC 10 + 4 + 3 + Wisdom 3. The 2024 die is one larger.
        ("class=monk level=5 dex=18 wis=16 acrobatics=yes", (20, 0, "1d8+1d6", 20, 2)),
        ("class=monk level=5 dex=18 wis=16 acrobatics=yes edition=2024", (20, 0, "2d8", 20, 2)),
        ("class=monk level=17 dex=18 wis=16 armoured=yes martial_arts_alone=yes", (14, 0, "1d10", 26, 2)),
        ("class=fighter level=11 str=20", (15, 5, "1d10+5", 28, 3)),
        # Ninth level in all, so proficiency 4. The rogue has most levels, and neither class has Extra Attack yet.
        ("class=fighter level=4 class2=rogue level2=5 str=16 athletics=yes", (17, 7, "1d8+3", 24, 1)),
        # One Unarmored Defense, the better. Two Extra Attacks are still two attacks.
        ("class=barbarian level=5 class2=monk level2=5 con=14 wis=18", (14, 0, "1d12+1d6", 18, 2)),
        ("class=barbarian level=9 str=18 con=8 raging=yes", (14, 4, "1d12+7", 26, 2)),
        # Large is half as much again, and Small three quarters.
        ("class=fighter level=1 str=16 enlarge=yes", (13, 3, "1d10+1d4+3", 30, 1)),
        ("class=fighter level=1 str=16 reduce=yes", (13, 3, "1d10+1", 15, 1)),
        ("class=fighter level=1 str=16 str_lost=5", (10, 0, "1d10", 15, 1)),
        ("class=other die=6 level=5 str=16 dc=25", (25, 3, "1d6+3", 22, 1)),
    ],
)
def test_fifth_edition(figures, sheet, expected):
    assert figures(f"system=5e {sheet}") == expected


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        # CMD 10 + 6 + 4 + 2, and 2 for the first feat. CMB 6 + 4, and 2 for each.
        ("class=fighter level=6 str=18 dex=14 improved_grapple=yes greater_grapple=yes", (24, 14, "1d10+4", 23, 2)),
        # Base attack 6. CMB counts 8 levels + 2; CMD 10 + 6 + 2 + 3, Wisdom 3 and 2 for level.
        ("class=monk level=8 str=14 dex=16 wis=16", (26, 10, "1d8+1d10+2", 20, 2)),
        # A Small monk's d6 is a d4. CMB 0 + 0 - 1; CMD 10 + 2 - 1; CM (10 + 2) x 3/4.
        ("class=monk level=1 dex=14 size=small", (11, -1, "1d8+1d4", 9, 1)),
        # Base attack 3 + 1, and Dexterity in place of Strength.
        ("class=rogue level=4 class2=wizard level2=3 dex=18 agile=yes", (18, 8, "1d8+4", 20, 1)),
        ("class=wizard level=8 defensive_combat_training=yes dodge_feat=yes", (19, 4, "1d6", 12, 1)),
        # Strength 22. CMD 10 + 4 + 6 + 1 - 2.
        ("class=barbarian level=4 str=18 dex=12 raging=yes", (19, 10, "1d12+6", 25, 1)),
        ("class=barbarian level=11 str=18 dex=12 raging=yes", (27, 18, "1d12+7", 30, 3)),
        # Strength 20, Dexterity 12 and 1 for size. CM (20 + 1 + 2) x 1.5.
        ("class=fighter level=4 str=18 dex=14 enlarge=yes", (21, 10, "1d10+5", 34, 1)),
        # A typed CMB is a total from the sheet, so a spell and a feat still add to it.
        ("class=fighter level=4 str=18 cmb=9 bulls_strength=yes improved_grapple=yes", (22, 13, "1d10+6", 24, 1)),
    ],
)
def test_pathfinder(figures, sheet, expected):
    assert figures(f"system=pf1 {sheet}") == expected


def test_an_old_school_character_without_hit_points_has_no_control_maximum(figures):
    assert figures("system=osr class=thief level=4 str=18 str_bonus=1") == (12, 2, "1d4+1", None, 1)


@pytest.mark.parametrize(
    ("sheet", "field"),
    [
        ("system=5e class=fighter level=0", "level"),
        ("system=5e class=fighter level=15 class2=rogue level2=6", "level"),
        ("system=5e class=thief", "class"),
        ("system=5e str=12 dex=12 size=medium", "class"),
        ("system=5e class=other", "die"),
        ("system=5e class=fighter athletics=very", "athletics"),
        ("system=5e class=fighter weapon=spoon", "weapon_damage"),
    ],
)
def test_bad_input_names_its_field(gripbook, sheet, field):
    result = gripbook("calc", "character", *sheet.split())
    assert result.exit_code == 2
    assert f"{field}: " in result.stderr
