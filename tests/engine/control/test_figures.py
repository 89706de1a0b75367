"""Grapple DC, attack bonus, control dice and Control Maximum. Page numbers are the book's."""

from fractions import Fraction

import pytest

from gripbook.engine.control import attack_bonus, control_dice, control_maximum, grapple_dc
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.control.size_table import SIZE_TABLE
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.sizes import Size


def test_the_old_school_fighter_and_monk_of_page_6():
    level = attack_bonus.from_attack_table(10, 6).value
    assert (level, grapple_dc.old_school(level, 2, 1).value, grapple_dc.descending(2, 1).value) == (4, 16, 7)
    assert (grapple_dc.old_school(3, 0, 1, extra=6).value, grapple_dc.descending(0, 1, extra=6).value) == (20, 2)


def test_enhanced_dexterity_reads_the_strength_table():
    assert [grapple_dc.enhanced_dexterity(score) for score in (12, 13, 15, 17, 18)] == [0, 1, 1, 2, 3]


def test_pathfinder_adds_abilities_to_cmd():
    assert grapple_dc.pathfinder(18, extra=2).value == 20


def test_the_5e_party_of_page_41():
    assert grapple_dc.fifth_edition(16, 11, 2).value == 13
    assert grapple_dc.fifth_edition(14, 16, 2).value == 13
    assert grapple_dc.fifth_edition(18, 17, 2, athletics=True, extra=3).value == 19
    assert attack_bonus.fifth_edition(14, 2).value == 2
    assert attack_bonus.fifth_edition(18, 2, athletics=True).value == 6
    assert [control_maximum.fifth_edition(*scores, 2).value for scores in ((16, 11), (14, 16), (18, 17))] == [
        20,
        21,
        25,
    ]


def test_proficiency_counts_once_and_only_the_better_skill():
    assert grapple_dc.fifth_edition(14, 18, 3, athletics=True, acrobatics=True).value == 10 + 4 + 3
    assert grapple_dc.fifth_edition(14, 18, 3, acrobatics=True, athletics_only=True).value == 10 + 2


@pytest.mark.parametrize(
    ("hd", "dc"), [("1/2", 10), ("1", 10), ("4+1", 11), ("8", 13), ("10", 14), ("15", 17), ("30", 24)]
)
def test_dc_by_hit_dice_on_page_31(hd, dc):
    assert grapple_dc.by_hit_dice(HitDice.parse(hd)).value == dc


def test_other_monster_dcs():
    assert grapple_dc.by_armour_class(17).value == 17
    assert (grapple_dc.from_skills(11, -1).value, grapple_dc.from_skills(-1, 2).value) == (21, 12)


def test_attack_bonuses():
    assert attack_bonus.old_school(1, 1).value == 2
    assert attack_bonus.by_hit_dice(HitDice.parse("5+2")).value == 5
    assert attack_bonus.pathfinder(5, extra=4).value == 9
    assert attack_bonus.pathfinder(2, agile=(8, 18)).value == 2 + 1 + 4


@pytest.mark.parametrize(
    ("typed", "meant"), [(" 4 + 1 ", "4+1"), ("1−1", "1-1"), ("½", "1/2"), ("6**", "6"), ("3d8+2", "3+2")]
)
def test_hit_dice_as_printed(typed, meant):
    assert str(HitDice.parse(typed)) == meant


@pytest.mark.parametrize("typed", ["", "four", "1½", "1/0", "201", "4+1000"])
def test_unreadable_hit_dice(typed):
    with pytest.raises(InputError, match="Hit Dice"):
        HitDice.parse(typed)


@pytest.mark.parametrize(
    ("game", "sides", "classes"),
    [
        ("osr", 4, "magic-user monk thief bystander"),
        ("osr", 6, "assassin cleric druid labourer"),
        ("osr", 8, "fighter paladin ranger brawler"),
        ("5e", 6, "sorcerer wizard"),
        ("5e", 8, "bard cleric druid monk rogue warlock"),
        ("pf1", 10, "fighter paladin ranger"),
        ("pf1", 12, "barbarian"),
    ],
)
def test_class_dice_on_page_46(game, sides, classes):
    assert {control_dice.class_die(Game.named(game), name) for name in classes.split()} == {sides}


def test_a_class_from_another_game_is_refused():
    with pytest.raises(InputError, match="choose from assassin"):
        control_dice.class_die(OLD_SCHOOL, "warlock")


@pytest.mark.parametrize(
    ("die", "bonus", "more", "dice"),
    [
        (10, 3, {}, "1d10+3"),
        (12, 4, {"extra": 2}, "1d12+6"),
        (4, 1, {"martial_arts": Dice.of(1, 8)}, "1d8+1"),
        (8, 2, {"martial_arts": Dice.of(1, 4), "add_martial_arts": True}, "1d8+1d4+2"),
        (6, 0, {"larger": 2}, "1d10"),
    ],
)
def test_a_characters_dice(die, bonus, more, dice):
    assert str(control_dice.for_character(die, bonus, **more).value) == dice


def test_the_size_table_on_page_32():
    assert [f"{row.space} {row.modifier} {row.dice}" for row in map(SIZE_TABLE.get, Size)] == [
        "1/2 1/4 1d4-1",
        "1 1/3 1d3",
        "5/2 1/2 1d4",
        "5 3/4 1d6",
        "5 1 1d8",
        "10 3/2 2d6",
        "15 2 2d8",
        "20 3 3d8",
        "30 4 4d8",
    ]


@pytest.mark.parametrize(
    ("size", "strength", "more", "dice"),
    [
        ("large", 18, {}, "2d6+4"),
        ("small", 9, {}, "1d6-1"),
        ("huge", None, {}, "2d8"),
        ("huge", 28, {"trained": True}, "3d8+9"),
        ("huge", 25, {"trained": True}, "3d8+7"),
        ("colossal", 40, {"trained": True}, "4d10+15"),
        ("tiny", 14, {}, "1d4+2"),
        ("medium", 8, {"agile_dexterity": 18}, "1d8+4"),
    ],
)
def test_a_monsters_dice(size, strength, more, dice):
    assert str(control_dice.for_monster(Size(size), strength, **more).value) == dice


@pytest.mark.parametrize(
    ("size", "row"),
    [
        ("tiny", "1d4 1d3 1d4-1 1d3-1 1d2-1 1d3-2"),
        ("diminutive", "1d3 1d4-1 1d3-1 1d2-1 1d3-2 1d4-3"),
        ("fine", "1d4-1 1d3-1 1d2-1 1d3-2 1d4-3 1d6-5"),
    ],
)
@pytest.mark.parametrize("strengths", [(11, 9, 7, 5, 3, 1), (10, 8, 6, 4, 2, 1)])
def test_the_table_for_tiny_creatures_on_page_33(size, row, strengths):
    assert [str(control_dice.for_monster(Size(size), score).value) for score in strengths] == row.split()


@pytest.mark.parametrize(("dice", "larger"), [("1", "1d4"), ("1d8+3", "1d10+3"), ("2d12", "2d12+2")])
def test_a_die_type_larger_on_page_18(dice, larger):
    assert str(control_dice.stepped_up(Dice.parse(dice))) == larger


@pytest.mark.parametrize(
    ("hd", "size", "maximum"),
    [
        ("4+1", None, 31),
        ("4+1", Size.LARGE, 34),
        ("8", None, 50),
        ("8", Size.LARGE, 51),
        ("5+2", None, 37),
        ("10", None, 60),
        ("10", Size.HUGE, 80),
        ("1-1", None, 14),
        ("1/2", None, 15),
    ],
)
def test_control_maximum_by_hit_dice(hd, size, maximum):
    assert control_maximum.by_hit_dice(HitDice.parse(hd), size).value == maximum


@pytest.mark.parametrize(
    ("figures", "size", "maximum"),
    [
        pytest.param((25, 9, 4), "huge", 64, id="fire giant"),
        pytest.param((16, 11, 3), "large", 33, id="otyugh"),
        pytest.param((18, 8, 3), "large", 34, id="roper"),
        pytest.param((27, 10, 6), "huge", 78, id="red dragon, printed as 66"),
    ],
)
def test_5e_control_maximum(figures, size, maximum):
    assert control_maximum.fifth_edition(*figures, Size(size)).value == maximum


@pytest.mark.parametrize(
    ("figures", "size", "maximum"),
    [
        pytest.param((21, 8, 3), "large", 31, id="ogre"),
        pytest.param((9, 13, 1), "small", 7, id="kobold"),
        pytest.param((39, 14, 14), "huge", 96, id="storm giant"),
        pytest.param((17, 17, 2), "medium", 21, id="constrictor, printed as 25"),
        pytest.param((11, 15, 2), "small", 10, id="darkmantle, printed as 9"),
        pytest.param((1, 4, 0), "fine", 1, id="never under 1"),
    ],
)
def test_pathfinder_control_maximum(figures, size, maximum):
    assert control_maximum.pathfinder(*figures, Size(size)).value == maximum


def test_other_control_maximums():
    assert control_maximum.pathfinder(8, 18, 5, agile=True).value == 18 - 1 + 2
    assert control_maximum.by_hit_points(12).value == 12


def test_a_monsters_proficiency():
    assert control_maximum.proficiency_from_attack(7, 18, 8).value == 3
    assert control_maximum.proficiency_from_attack(4, 7, 15).value == 2
    ratings = (Fraction(1, 4), 4, 5, 8, 9, 17, 30)
    assert [control_maximum.proficiency_by_challenge(rating) for rating in ratings] == [2, 2, 3, 3, 4, 6, 9]
