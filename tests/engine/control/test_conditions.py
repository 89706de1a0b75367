"""Thresholds, and what each condition does to an attack that is usually +4 against 15."""

import pytest

from gripbook.engine.control.conditions import holder_condition, thresholds
from gripbook.engine.control.consequences import consequences, end_of_turn
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.standing import condition_of
from gripbook.engine.table import Edge
from tests.engine.control.scenes import attack, chance, locked, result, scene

EVEN, BETTER, WORSE = Edge.NONE, Edge.ADVANTAGE, Edge.DISADVANTAGE
MUTUAL = {"mutual": True}


@pytest.mark.parametrize(
    ("maximum", "printed"),
    [
        (7, "1 2–3 4–7 8+"),
        (9, "1 2–4 5–9 10+"),
        (12, "1–2 3–6 7–12 13+"),
        (14, "1–2 3–7 8–14 15+"),
        (18, "1–3 4–9 10–18 19+"),
        (20, "1–4 5–10 11–20 21+"),
        (21, "1–4 5–10 11–21 22+"),
        (25, "1–5 6–12 13–25 26+"),
        (31, "1–6 7–15 16–31 32+"),
        (33, "1–6 7–16 17–33 34+"),
        (34, "1–6 7–17 18–34 35+"),
        (37, "1–7 8–18 19–37 38+"),
        (50, "1–10 11–25 26–50 51+"),
        (60, "1–12 13–30 31–60 61+"),
        (64, "1–12 13–32 33–64 65+"),
        (66, "1–13 14–33 34–66 67+"),
    ],
)
def test_the_books_thresholds(maximum, printed):
    assert " ".join(map(str, thresholds(maximum).values())) == printed


def test_empty_bands_are_skipped():
    assert list(thresholds(1).values()) == [None, None, (1, 1), (2, None)]


def test_every_holders_control_adds_up():
    mobbed = scene(facts=[("control", "b", 4, who) for who in "cde"])
    assert mobbed.target_standing.summary == "B is restrained. There is 12 control on B, whose maximum is 20."


@pytest.mark.parametrize(
    ("game", "grabbed", "grappled", "restrained"),
    [
        ("osr", (4, 15, EVEN), (4, 13, EVEN), (4, 10, EVEN)),
        ("5e", (4, 15, EVEN), (4, 15, EVEN), (4, 15, BETTER)),
        ("pf1", (4, 14, EVEN), (4, 13, EVEN), (4, 11, EVEN)),
    ],
)
def test_a_held_target(game, grabbed, grappled, restrained):
    assert [attack(scene(game, cp=control)) for control in (4, 5, 11)] == [grabbed, grappled, restrained]


@pytest.mark.parametrize(
    ("game", "grabbed", "grappled", "restrained"),
    [
        ("osr", (4, 15, EVEN), (2, 15, EVEN), (-1, 15, EVEN)),
        ("5e", (4, 15, EVEN), (4, 15, EVEN), (4, 15, WORSE)),
        ("pf1", (4, 15, EVEN), (4, 15, EVEN), (4, 15, EVEN)),
    ],
)
def test_getting_free(game, grabbed, grappled, restrained):
    assert [attack(scene(game, held=control), "counter") for control in (4, 5, 11)] == [grabbed, grappled, restrained]


def test_a_table_may_use_another_games_list():
    assert attack(scene("5e", cp=11, options={"effects": "table"})) == (4, 10, EVEN)


def test_movement_and_miscasting_in_the_effects_table():
    rows = [(effects.move, effects.must_drag, effects.miscast) for effects in EFFECTS[Mode.TABLE].values()]
    assert rows[1:4] == [("full", True, 2), ("half", True, 3), ("none", False, 5)]


def test_pathfinder_penalises_strikes_until_it_forbids_them():
    armoured = {"ac": 16}
    assert [attack(scene("pf1", held=control, b=armoured), "strike")[0] for control in (0, 4, 5)] == [4, 2, 2]
    assert locked(scene("pf1", held=11, b=armoured), "strike") == "Can only try to get free while pinned"


def test_pathfinder_takes_dexterity_away():
    nimble = {"dex_bonus": 3}
    assert attack(scene("pf1", cp=11, b=nimble)) == (4, 15 - 4 - 3, EVEN)
    assert attack(scene("pf1", cp=21, b=nimble)) == (4 + 4, 15 - 3 - 5, EVEN)
    assert attack(scene("pf1", facts=[("stunned", "b", 1)], b=nimble)) == (4 + 4, 15 - 2 - 3, EVEN)
    assert attack(scene("pf1", cp=11, b={"dex_bonus": -1})) == (4, 15 - 4, EVEN)


@pytest.mark.parametrize(
    ("game", "target_down", "actor_down"),
    [
        ("osr", (6, 15, EVEN), (2, 15, EVEN)),
        ("5e", (4, 15, BETTER), (4, 15, WORSE)),
        ("pf1", (4, 11, EVEN), (0, 15, EVEN)),
    ],
)
def test_prone(game, target_down, actor_down):
    assert [attack(scene(game, facts=[("prone", who, 1)])) for who in "ba"] == [target_down, actor_down]


def test_standing_up_needs_the_freedom_to_move():
    down = [("prone", "a", 1)]
    assert result(scene(held=5, facts=down), "stand") == {"own_prone": 0}
    assert locked(scene(held=11, facts=down), "stand") == "Cannot move while restrained"


def test_the_incapacitated_do_nothing_and_under_the_table_are_hit_like_objects():
    assert locked(scene(held=21), "counter") == "No actions while incapacitated"
    assert result(scene(cp=21), "grapple", 3) == {"cp": 26}


def test_hitting_the_stunned_without_a_roll_is_an_option():
    stunned = [("stunned", "b", 2)]
    assert chance(scene(facts=stunned), "grapple") == 0.5
    assert chance(scene(facts=stunned, options={"hit_stunned": True}), "grapple") == 1


def test_a_stun_wears_off_or_in_5e_is_shaken_off_on_15():
    stunned = scene("5e", facts=[("stunned", "a", 2)], a={"save": 3})
    assert locked(stunned, "grapple") == "No actions while stunned"
    assert (result(stunned, "recover", 11), result(stunned, "recover", 12)) == (None, {"own_stunned": 0})
    assert stunned.state.after(end_of_turn(stunned.state, "a")).status("a").stunned == 1


def test_limited_acrobatics_applies_only_once_held():
    acrobat = {"b": {"held_dc": 9}, "options": {"limited_acrobatics": True}}
    assert [attack(scene("5e", cp=control, **acrobat))[1] for control in (0, 1)] == [15, 9]
    assert attack(scene("5e", cp=1, b={"held_dc": 9}))[1] == 15


def test_who_keeps_a_reaction():
    assert [scene("5e", cp=control).target_standing.can_react for control in (4, 5)] == [True, False]
    kept = {"grappled_reactions": True}
    assert [scene("5e", cp=control, options=kept).target_standing.can_react for control in (5, 11)] == [True, False]


def test_the_attacking_grappler_table():
    conditions = [str(holder_condition(applied, 20)) for applied in (0, 1, 10, 11, 20, 21, 99)]
    assert conditions == ["free", "grabbed", "grabbed", "grappled", "grappled", "restrained", "restrained"]


def test_a_holder_suffers_the_worse_of_its_two_conditions():
    two_victims = {"cp": 6, "facts": [("control", "c", 5, "a")], "b": {"cm": 100}}
    assert str(condition_of(scene(held=1, options=MUTUAL, **two_victims).state, "a")) == "grappled"
    assert str(condition_of(scene(held=11, options=MUTUAL, **two_victims).state, "a")) == "restrained"
    assert str(condition_of(scene(held=1, **two_victims).state, "a")) == "grabbed"


def test_a_holder_pinned_by_its_own_hold_may_work_on_that_hold_alone():
    assert locked(scene("pf1", cp=21, b={"cm": 60}, options=MUTUAL), "takedown") is None
    elsewhere = scene("pf1", facts=[("control", "c", 21, "a")], options=MUTUAL)
    assert locked(elsewhere, "grapple") == "Can only try to get free while pinned"


def test_an_incapacitated_holders_grips_end():
    overcome = scene(cp=18, held=2, facts=[("control", "c", 9, "b")])
    assert result(overcome, "grapple", 15, 1) == {"cp": 21, "held": 0, "b_on_c": 0}


def test_one_freed_by_its_holders_collapse_keeps_its_own_grip():
    chain = scene(cp=3, held=21, facts=[("stunned", "b", 1)]).state
    assert [hold[:3] for hold in chain.after(consequences(chain)).holds] == [("a", "b", 3)]
