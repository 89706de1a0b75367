"""A level in place of a total, and the marks on what was assumed. Figures are from each game's class tables."""

import pytest

from gripbook.app.kit.slots import code_of
from gripbook.engine.creatures.codec import read_creature
from gripbook.publish.catalogue import all_calculators


def code(game, name, level=3, **sheet):
    return code_of(read_creature({"name": "Tam", "system": game, "classes": [{"name": name, "level": level}], **sheet}))


def said(gripbook, line):
    result = gripbook("calc", *line.split())
    return " ".join((result.stdout + result.stderr).split())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("grapple-dc system=5e str=16 athletics=yes level=9", {"grapple_dc": 10 + 3 + 4}),
        ("grapple-dc system=5e str=16 athletics=yes level=9 proficiency=2", {"grapple_dc": 15}),
        ("grapple-dc system=pf1 class=rogue level=7 str=12 dex=18 size=small", {"grapple_dc": 10 + 5 + 1 + 4 - 1}),
        ("grapple-dc system=pf1 class=monk level=4 wis=16 extra=2", {"grapple_dc": 10 + 3 + 3 + 1 + 2}),
        ("grapple-dc system=pf1 class=other die=6 level=9", {"grapple_dc": 14}),
        ("grapple-dc system=pf1 class=rogue level=7 cmd=12", {"grapple_dc": 12}),
        ("grapple-dc system=osr class=cleric level=5 str_bonus=1", {"grapple_dc": 13}),
        ("attack system=5e class=fighter level=13 str=18 athletics=yes", {"attack": 9, "dice": "1d10+4"}),
        ("attack system=5e class=monk level=5", {"dice": "1d8+1d6"}),
        ("attack system=5e class=monk level=5 add_martial_arts=no", {"dice": "1d6"}),
        ("control-maximum system=pf1 str=16 level=8", {"control_maximum": 16}),
        ("attack system=pf1 class=wizard level=9 str=14 own_size=small", {"attack": 4 + 2 - 1, "dice": "1d6+2"}),
        ("attack system=pf1 class=magus level=8 str=8 dex=18 agile=yes", {"attack": 6 + 4, "dice": "1d8+4"}),
        ("attack system=pf1 die=d10 level=8", {"attack": 8}),
        ("attack system=osr class=cleric level=5 str_bonus=1", {"attack": 3, "dice": "1d6+1"}),
        ("attack system=osr class=cleric level=5 attack=4", {"attack": 4}),
        ("attack creature=5e/ogre", {"attack": 4, "dice": "2d6+4"}),
        ("attack creature=osr/ogre/large hd=6", {"attack": 6}),
        ("control-maximum system=5e str=16 level=5", {"control_maximum": 16 + 2 * 3}),
        ("control-maximum system=5e str=16 level=0", {"control_maximum": 16 + 2 * 2}),
        ("control-maximum system=5e str=16 level=9 proficiency=2", {"control_maximum": 20}),
        ("control-maximum system=5e str=16 level=9 proficiency=2 proficiency_from=level", {"control_maximum": 24}),
        ("control-maximum system=5e str=16 level=9 proficiency_from=bonus", {"control_maximum": 16}),
        ("control-maximum system=pf1 str=16 class=cleric level=8", {"control_maximum": 16 + 6 // 2}),
    ],
)
def test_a_level_gives_the_total(calc, line, expected):
    assert calc(line).items() >= expected.items()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("grapple-dc system=pf1 level=3", "class: Choose a class to go with the level"),
        ("grapple-dc system=osr class=thief", "level: This is needed"),
        ("grapple-dc system=pf1 class=other level=3", "die: This is needed"),
        ("control-maximum system=pf1 str=10 class=bard level=0", "level: A character's level is 1 or more"),
        ("attack system=osr class=fighter level=4", "+2 for that class and level is only a suggestion"),
        ("grapple-dc system=osr class=fighter level=4", "+2 for that class and level is only a suggestion"),
    ],
)
def test_what_a_level_lacks_or_only_suggests_is_said(gripbook, line, words):
    assert words in said(gripbook, line)


BLANK, STRONG = code("5e", "barbarian"), code("5e", "barbarian", str=18, dex=12)
OLD = code("osr", "fighter", str=17, dex=10, hp=20)
PATHFINDER = code("pf1", "wizard", str=8, dex=14)


@pytest.mark.parametrize(
    ("line", "assumed"),
    [
        (f"grapple-dc creature={BLANK}", "Strength 10, Dexterity 10 and Constitution 10"),
        (f"grapple-dc creature={BLANK} str=14", "Dexterity 10 and Constitution 10"),
        (f"attack creature={BLANK}", "Strength 10"),
        (f"attack creature={STRONG}", None),
        (f"control-maximum creature={BLANK}", "Strength 10 and Dexterity 10"),
        (f"spell spell=web target={BLANK}", "Strength 10 and Dexterity 10"),
        (f"spell spell=web target={BLANK} cm=20", None),
        (f"carrying actor={BLANK}", "Strength 10"),
        (f"forced-movement actor={BLANK}", "Strength 10"),
        (f"technique actor=5e/ogre target={STRONG}", "Constitution 10"),
        (f"matchup rounds=1 a=5e/ogre b={STRONG}", "Constitution 10"),
        (f"attack creature={OLD}", "+1 to hit for level and a Strength bonus of +2"),
        (f"attack creature={OLD} attack=1", "a Strength bonus of +2"),
        (f"control-maximum creature={OLD}", None),
        (f"unarmed creature={OLD}", "+1 to hit for level and an unarmoured AC"),
        (f"casting creature={PATHFINDER}", "a concentration bonus of +3"),
        (f"casting creature={PATHFINDER} bonus=7", None),
        (f"casting creature={BLANK}", None),
        (f"casting creature={BLANK} effects=table concentration=yes", "Constitution 10"),
        (f"toss victim_creature={PATHFINDER}", "an unarmoured AC"),
        (f"wrestling creature={PATHFINDER}", "no armour check penalty"),
        (f"climb creature={PATHFINDER}", "Constitution 10 and an unarmoured AC"),
        ("technique actor=osr/ogre/large target=5e/lion", None),
    ],
    ids=lambda value: str(value).split()[0],
)
def test_an_answer_names_just_the_blanks_that_it_rests_on(gripbook, line, assumed):
    words = said(gripbook, line)
    assert f"this assumes {assumed} for Tam." in words if assumed else "this assumes" not in words
    assert "Error" not in words


def test_one_who_is_held_but_has_no_maximum_is_not_called_free(gripbook, calc):
    line = "technique system=5e dice=1d6 dc=12 cm=20 held=30 technique=counter"
    assert "is held with 30 control, but has no Control Maximum, so no condition is shown" in said(gripbook, line)
    assert "no Control Maximum" not in said(gripbook, f"{line} own_cm=40")
    assert "no Control Maximum" not in said(gripbook, line.replace("held=30", "held=2 effects=instant"))
    assert calc(f"{line} rolls=1,1")["own_condition"] == "free"


def test_every_calculator_keeps_one_of_its_slots_for_my_character():
    for calculator in all_calculators():
        slots = {group.slot.name for group in calculator.groups if group.slot and group.slot.party}
        assert calculator.me in slots, calculator.name


def test_the_four_feats_are_offered_in_old_school_play(gripbook, calc):
    feats = "grappler=yes dungeon_sprawl=yes weapon_grappler=yes wrestling_master=yes"
    line = "technique system=osr dice=1d8 dc=11 cm=20 mutual=no"
    assert "was not used" not in said(gripbook, f"{line} {feats} target_dungeon_sprawl=yes")
    # Old-school advantage is +5, on a roll that needs an 11.
    assert calc(f"{line} wrestling_master=yes")["odds"]["success"] == "3/4"
    duel = "a=osr/ogre b=osr/orc rounds=1 a_grappler=yes b_dungeon_sprawl=yes a_wrestling_master=yes"
    for other in (f"matchup {duel}", f"dogpile count=2 {duel}", "forced-movement system=osr wrestling_master=yes"):
        assert "was not used" not in said(gripbook, other)
    assert "was not used" not in said(gripbook, f"character system=osr class=fighter hp=9 {feats}")
