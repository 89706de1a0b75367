"""What control buys. Both sides roll +4 against 15, for 1d8+2 against a maximum of 20."""

from fractions import Fraction

import pytest

from gripbook.engine.control.prospects import prospect
from gripbook.engine.errors import InputError
from gripbook.engine.table import Edge
from tests.engine.control.scenes import attack, chance, locked, result, scene, technique

SWORD = {"weapon": "light", "damage": "1d6+4", "weapon_attack": 6}
MAIL = {"ac": 16}


@pytest.mark.parametrize(
    ("key", "least", "hint"),
    [
        ("takedown", 5, "3 more control for a takedown"),
        ("strangle", 5, "3 more control to strangle"),
        ("stunning-throw", 11, "9 more control for a stunning throw"),
        ("inflict-pain", 11, "9 more control to inflict pain"),
        ("take-item", 11, "9 more control to take an item"),
    ],
)
def test_only_the_actors_own_control_unlocks_a_technique(key, least, hint):
    assert locked(scene(cp=2, facts=[("control", "b", 12, "c")]), key) == hint
    assert locked(scene(cp=least - 1), key)
    assert locked(scene(cp=least), key) is None


def test_a_takedown_costs_a_fifth_and_only_on_a_hit():
    assert result(scene(cp=8, b={"cm": 24}), "takedown", 8) is None
    assert result(scene(cp=8, b={"cm": 24}), "takedown", 9) == {"cp": 4, "prone": 1}
    assert result(scene(cp=2, b={"cm": 4}), "takedown", 9) == {"cp": 1, "prone": 1}
    assert locked(scene(cp=8, facts=[("prone", "b", 1)]), "takedown") == "The target is already prone"


def test_the_stunning_throw_in_the_books_bar_fight():
    brawl = {"cp": 7, "a": {"attack": 2}, "b": {"cm": 12, "dc": 10}}
    assert result(scene(**brawl), "stunning-throw", 20, 1) == {"cp": 1, "prone": 1, "stunned": 1}
    assert result(scene(**brawl, options={"osr_criticals": True}), "stunning-throw", 20, 1)["stunned"] == 2


def test_a_stun_ends_the_victims_own_hold():
    assert result(scene(cp=11, held=2), "stunning-throw", 15, 3) == {"cp": 1, "prone": 1, "stunned": 3, "held": 0}


def test_a_table_may_keep_stunning_throws_for_monks():
    assert "only for monks" in locked(scene(cp=11, options={"monks_throw": True}), "stunning-throw")
    assert locked(scene(cp=11, options={"monks_throw": True}, a={"traits": ["monk"]}), "stunning-throw") is None


def test_pain_is_saved_against_on_8_plus_the_grapplers_bonus():
    joint_lock = scene("pf1", cp=11, b={"save": 3})
    assert [result(joint_lock, "inflict-pain", *faces) for faces in ((6,), (7, 9), (7, 8))] == [
        None,
        None,
        {"stunned": 1},
    ]
    assert chance(joint_lock, "inflict-pain") == Fraction(14, 20) * Fraction(8, 20)


def test_an_old_school_victim_of_pain_rolls_its_own_saving_throw():
    assert chance(scene(cp=11, b={"save": 16}), "inflict-pain") == Fraction(15, 20) * Fraction(15, 20)


@pytest.mark.parametrize(
    ("save", "roll", "changes"),
    [
        (1, 3, None),
        (1, 4, {"strangle": 1}),
        (1, 13, {"strangle": 1}),
        (1, 14, {"strangle": 2}),
        (15, 8, None),
        (15, 9, {"strangle": 1}),
    ],
)
def test_a_strangle_meets_the_higher_of_dc_and_save_at_minus_5(save, roll, changes):
    choke = scene("pf1", cp=5, a={"attack": 14}, b={"save": 3, "con_bonus": 2})
    assert result(choke, "strangle", save, roll) == changes


def test_strangle_points_from_everyone_put_a_victim_out():
    helped = [("control", "b", 5, "c"), ("strangle", "b", 1, "c"), ("strangle", "b", 1, "a")]
    assert result(scene(cp=5, facts=helped, b={"con_bonus": 2}), "strangle", 1, 15) == {"strangle": 2, "out": 1}
    assert result(scene(cp=5, b={"con_bonus": -2}), "strangle", 1, 15) == {"strangle": 1, "out": 1}


def test_what_cannot_be_strangled():
    assert "no breath" in locked(scene(cp=5, b={"traits": ["bloodless"]}), "strangle")
    assert "does not allow" in locked(scene(cp=5, options={"strangling": False}), "strangle")


@pytest.mark.parametrize(("roll", "left"), [(8, 2), (12, 2), (13, 1), (18, 0)])
def test_escaping_a_strangle_at_plus_5_removes_no_control(roll, left):
    choked = scene(held=5, facts=[("strangle", "a", 3, "b")])
    assert result(choked, "escape-strangle", roll) == {"own_strangle": left}


def test_a_strangle_ends_when_its_hold_falls_below_grappled():
    choked = scene(held=8, facts=[("strangle", "a", 1, "b")])
    assert result(choked, "counter", 15, 1) == {"held": 5}
    assert result(choked, "counter", 15, 2) == {"held": 4, "own_strangle": 0}


def test_taking_an_item_by_its_size():
    bonuses = [attack(scene(cp=11, item=item), "take-item")[0] for item in ("tiny", "d4", "d6", "d8", "d10")]
    assert bonuses == [4 - 8, 4 - 6, 4 - 4, 4 - 2, 4]
    assert attack(scene(cp=11, item="d8", two_handed_item=True), "take-item")[0] == 0
    assert result(scene(cp=11, item="tiny", options={"item_penalties": False}), "take-item", 6) == {"disarmed": 1}


def test_injury_by_grappling_adds_control_and_then_spends_it():
    assert result(scene(cp=3), "injure-grappling", 15, 3, 5, spend=6) == {"cp": 2, "damage": 5}
    assert result(scene(cp=3), "injure-grappling", 15, 3, spend=0) == {"cp": 8}
    assert result(scene(cp=1, a={"dice": "1d4"}), "injure-grappling", 15, 2) == {"cp": 3}


@pytest.mark.parametrize("spend", [3, 9])
def test_injury_by_grappling_spends_at_least_4_and_no_more_than_there_is(spend):
    with pytest.raises(InputError, match="choose from 0, 4, 5, 6, 7, 8"):
        result(scene(cp=3), "injure-grappling", 15, 3, spend=spend)


def test_the_usual_injury_keeps_the_condition():
    assert result(scene(cp=10), "injure-grappling", 15, 8, 8) == {"cp": 12, "damage": 8}


def test_the_shortsword_strike_on_page_24():
    goblin = scene("5e", cp=9, a=SWORD, b=MAIL)
    assert result(goblin, "injure-striking", 9) is None
    assert result(goblin, "injure-striking", 10, 2, 5) == {"cp": 3, "damage": 2 + 5 + 4}
    assert result(goblin, "injure-striking", 10, 2, 3, spend=4) == {"cp": 5, "damage": 2 + 3 + 4}
    assert result(goblin, "injure-striking", 10, 2, spend=1) == {"cp": 8, "damage": 2 + 1 + 4}
    with pytest.raises(InputError, match="5, 6\\."):
        result(goblin, "injure-striking", 10, spend=7)


def test_the_unarmed_blow_at_a_kobold_on_page_40():
    kobold = scene("pf1", cp=3, a={"attack": 5, "dice": "1d10+3"}, b={"ac": 15, "cm": 7})
    assert result(kobold, "injure-striking", 17, 2, 2) == {"cp": 0, "damage": 7}


def test_only_5e_rolls_bought_dice_twice_on_a_critical():
    assert result(scene("5e", cp=4, a=SWORD, b=MAIL), "injure-striking", 20, 1, 1, 4, 4)["damage"] == 2 + 8 + 4
    assert result(scene("pf1", cp=4, a=SWORD, b=MAIL), "injure-striking", 20, 1, 1, 4)["damage"] == 2 + 4 + 8


@pytest.mark.parametrize(
    ("weapon", "plain", "with_the_feat"),
    [("unarmed", 0, 0), ("light", 0, 0), ("ordinary", -1, 0), ("heavy", -1, -1), ("reach", -1, -1)],
)
def test_weapons_that_are_awkward_to_strike_with(weapon, plain, with_the_feat):
    for traits, edge in (([], plain), (["weapon-grappler"], with_the_feat)):
        assert attack(scene("5e", held=1, a={"weapon": weapon, "traits": traits}, b=MAIL), "strike") == (4, 16, edge)
    assert attack(scene("5e", a={"weapon": weapon}, b=MAIL), "strike")[2] is Edge.NONE


def test_under_the_table_a_prone_foe_takes_a_larger_die():
    assert result(scene(facts=[("prone", "b", 1)], a=SWORD, b=MAIL), "strike", 8, 8) == {"damage": 12}


def test_a_coup_de_grace_is_a_sure_critical_and_then_a_save():
    helpless = scene("pf1", cp=21, a=SWORD, b={"save": 5})
    assert result(helpless, "coup-de-grace", 1, 2, 16) == {"damage": 11}
    assert result(helpless, "coup-de-grace", 1, 2, 15) == {"damage": 11, "out": 1}
    assert result(scene("pf1", cp=21, a=SWORD, b={"traits": ["no-criticals"]}), "coup-de-grace", 1) == {"damage": 5}
    assert locked(scene("pf1", cp=20), "coup-de-grace")
    assert locked(scene("5e", cp=21), "coup-de-grace")


def test_death_is_typical_only_if_it_is_likely():
    def typical(save):
        blow = scene("pf1", cp=21, a={"damage": "1d8"}, b={"save": save})
        return [fact.kind for fact in prospect(blow, technique(blow, "coup-de-grace")).typical.facts]

    assert (typical(12), typical(4)) == (["damage"], ["damage", "out"])


def test_the_typical_result_is_the_median_success():
    grab = scene(a={"dice": "2d6"})
    assert prospect(grab, technique(grab, "grapple")).typical.facts[0].value == 7
