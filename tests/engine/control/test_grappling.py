"""Getting, breaking and giving up control. Both sides roll +4 against 15, for 1d8+2 against a maximum of 20."""

from fractions import Fraction

import pytest

from gripbook.engine.control.details import Hit
from gripbook.engine.table import Edge
from tests.engine.control.scenes import attack, chance, locked, result, scene


def test_a_roll_that_meets_the_dc_hits():
    assert result(scene(), "grapple", 10) is None
    assert result(scene(), "grapple", 11, 5) == {"cp": 7}
    assert result(scene(cp=3), "grapple", 11, 5) == {"cp": 10}


def test_a_natural_1_misses_and_a_natural_20_hits():
    assert [chance(scene(b={"dc": dc}), "grapple") for dc in (0, 50)] == [Fraction(19, 20), Fraction(1, 20)]


def test_a_roll_of_nothing_makes_no_hold():
    assert result(scene(a={"dice": "1d4-3"}), "grapple", 15, 1) == {}


@pytest.mark.parametrize(
    ("game", "options", "faces", "control"),
    [
        ("5e", {}, (20, 3, 5), 10),
        ("pf1", {}, (20, 3), 10),
        ("pf1", {"confirm_criticals": True}, (20, 11, 3), 10),
        ("pf1", {"confirm_criticals": True}, (20, 10, 3), 5),
        ("osr", {}, (20, 3), 5),
        ("osr", {"osr_criticals": True}, (20, 3), 6),
    ],
)
def test_criticals(game, options, faces, control):
    assert result(scene(game, options=options), "grapple", *faces) == {"cp": control}


def test_a_creature_immune_to_criticals():
    assert result(scene("pf1", b={"traits": ["no-criticals"]}), "grapple", 20, 3) == {"cp": 5}


def test_what_the_table_has_settled_needs_no_dice():
    assert result(scene(verdict=Hit.MISS), "grapple") is None
    assert result(scene("5e", verdict=Hit.CRITICAL), "grapple", 1, 1) == {"cp": 4}
    assert result(scene(scored=9), "grapple") == {"cp": 9}


@pytest.mark.parametrize(
    ("game", "style", "two_for", "two_for_one_against"),
    [
        ("5e", "usual", (4, Edge.ADVANTAGE), (4, Edge.NONE)),
        ("osr", "dice", (4, Edge.ADVANTAGE), (4, Edge.NONE)),
        ("osr", "usual", (9, Edge.NONE), (4, Edge.NONE)),
        ("pf1", "usual", (9, Edge.NONE), (4, Edge.NONE)),
        ("osr", "3", (7, Edge.NONE), (4, Edge.NONE)),
        ("pf1", "2", (8, Edge.NONE), (6, Edge.NONE)),
    ],
)
def test_advantage_cancels_and_stacks_only_as_2(game, style, two_for, two_for_one_against):
    favoured = {"held": 1, "facts": [("one_handed", "a", 1, "b")], "edge": "advantage"}
    for weapon, expected in (("unarmed", two_for), ("reach", two_for_one_against)):
        bonus, _, edge = attack(scene(game, a={"weapon": weapon}, options={"advantage": style}, **favoured), "counter")
        assert (bonus, edge) == expected


def test_one_hand_halves_the_dice_and_not_strength():
    assert result(scene(one_handed=True), "grapple", 15, 7) == {"cp": 3 + 2, "one_handed": 1}


def test_a_second_hand_takes_the_weakness_away():
    assert result(scene(cp=2, facts=[("one_handed", "b", 1, "a")]), "grapple", 15, 1) == {"cp": 5, "one_handed": 0}


@pytest.mark.parametrize(
    ("choice", "changes"),
    [({}, {"held": 0, "cp": 3}), ({"loosen": 2}, {"held": 4, "cp": 7}), ({"loosen": 0}, {"cp": 9})],
)
def test_a_counter_is_split_freely(choice, changes):
    assert result(scene("5e", held=6), "counter", 15, 7, **choice) == changes


def test_a_counter_works_on_one_holder_only():
    assert result(scene("5e", held=2, facts=[("control", "a", 5, "c")]), "counter", 15, 7) == {"held": 0, "cp": 7}
    assert locked(scene(facts=[("control", "a", 5, "c")]), "counter") == "Only against a foe who holds you"


def test_escape_artist_only_breaks_the_grip_and_has_no_natural_rolls():
    rogue = {"escape_artist": 9}
    assert result(scene("pf1", held=11, a=rogue), "escape-artist", 6, 4) == {"held": 5}
    assert result(scene("pf1", held=2, a=rogue), "escape-artist", 20, 4) == {"held": 0}
    assert [chance(scene("pf1", held=2, a=rogue, b={"dc": dc}), "escape-artist") for dc in (10, 15, 30)] == [1, 0.75, 0]
    assert locked(scene("pf1", held=2), "escape-artist") == "Needs PF1's Escape Artist skill"


def test_brute_defense_must_exceed_the_grip_unless_ties_win():
    assert (result(scene(held=3), "brute-defense", 5), result(scene(held=3), "brute-defense", 6)) == (None, {"held": 0})
    assert result(scene(held=3, options={"brute_ties": True}), "brute-defense", 4) == {"held": 0}


@pytest.mark.parametrize(
    ("faces", "shed"),
    [
        ((1, 1, 1), ["c_on_a"]),
        ((1, 1, 2), ["c_on_a", "d_on_a"]),
        ((5, 5, 5), ["c_on_a", "d_on_a"]),
        ((5, 5, 6), ["c_on_a", "d_on_a", "held"]),
    ],
)
def test_a_dragon_sheds_the_weakest_first_and_each_wholly(faces, shed):
    sprites = [("control", "a", 3, "d"), ("control", "a", 2, "c")]
    dragon = scene("5e", held=6, facts=sprites, a={"dice": "3d8+8", "cm": 66})
    assert result(dragon, "brute-defense", *faces) == dict.fromkeys(shed, 0)


def test_brute_defense_is_only_for_the_grabbed_whatever_they_hold():
    assert locked(scene(held=7), "brute-defense") == "Only while no worse than grabbed: break 3 control first"
    assert locked(scene(held=4, cp=15, options={"mutual": True}), "brute-defense") is None


def test_letting_go_of_some_or_all_leaves_their_hold_alone():
    assert result(scene(cp=9, held=3), "let-go") == {"cp": 0}
    assert result(scene("pf1", cp=9, held=11), "let-go", release=4) == {"cp": 5}


def test_letting_go_of_just_enough_to_ease_the_holder():
    assert result(scene(cp=23, b={"cm": 7}, options={"mutual": True}), "let-go") == {"cp": 10}
    assert result(scene(cp=23, b={"cm": 15}, options={"mutual": True}), "let-go") == {"cp": 20}


def test_a_spell_takes_hold_unrolled_and_can_only_be_escaped():
    assert result(scene("5e", a={"traits": ["spell"], "dice": "3d10"}), "take-hold", 2, 4, 6) == {"cp": 12}
    webbed = scene("5e", held=3, b={"traits": ["spell"], "dc": 13, "cm": None})
    assert (result(webbed, "counter", 8), result(webbed, "counter", 9, 8)) == (None, {"held": 0})
    assert locked(webbed, "grapple") == "A spell can only be escaped"
