import html
import json
import re
import tomllib

import pytest

from gripbook.app.kit.creature_form import texts_of
from gripbook.app.kit.hint import Hint
from gripbook.folders import CONTENT
from tests.app.fight.desk import Desk


@pytest.fixture
def desk():
    return Desk().add("Kesh", 19, 25, attack=6, dice="1d12+6").add("Roper", 9, 34, attack=7, natural="yes")


def hint(desk):
    return Hint.read(html.unescape(re.search(r'advice-hint data-about="(.*?)"', desk.html)[1]))


def test_a_holder_is_told_why_it_is_hampered_and_how_much_to_let_go(desk):
    desk.add("Odo", cm=20).grapple("Roper", "Kesh", 12).grapple("Roper", "Odo", 10)
    assert "Keeping up 22 control is such an effort that Roper counts as grappled." in desk.text
    desk.press("Roper can let go of 5").press("let go of 5, keep 7")
    assert desk.holds == {("Roper", "Kesh"): 7, ("Roper", "Odo"): 10}
    assert "Roper is now grabbed" in desk.reply["say"]


def test_a_holder_is_reminded_to_let_go_of_the_fallen(desk):
    desk.grapple("Roper", "Kesh", 20).pick("Kesh").press("Out").press("Kesh is out of the fight, so Roper can let go")
    assert desk.press("let go of 20").holds == {}


def test_legal_techniques_show_odds_and_locked_ones_what_unlocks_them(desk):
    offers = [text for _, text in desk.grapple("Kesh", "Roper", 6).pick("Kesh", "Roper").buttons]
    # +6 against DC 9 needs a 3, and a Control Maximum of 34 is grappled from 7.
    assert {"Grapple 90%", "Takedown 1 more control for a takedown"} <= set(offers)


def test_an_opportunity_attack_goes_first_and_the_grapple_comes_back(desk):
    desk.pick("Kesh", "Roper").press("This is a new grip").tap("number", 3)
    assert "provokes" not in desk.text
    assert desk.tap("number", 8).holds == {("Roper", "Kesh"): 3, ("Kesh", "Roper"): 8}


def test_a_constrictor_is_reminded_of_its_coils(desk):
    desk.add("Snake", natural="yes", constrict="1d4+4").grapple("Snake", "Kesh", 6)
    assert "Snake may coil round Kesh now" in desk.text
    desk.press("Snake may constrict Kesh").tap("number", 7)
    assert "Kesh takes 3 damage" in desk.reply["say"]


def test_a_hit_with_a_weapon_that_was_never_entered_asks_for_its_damage(desk):
    desk.add("Rat", ac=10, hp=12).pick("Kesh", "Rat").press("Strike").press("9")
    assert "Rat has 3 of 12 hit points" in desk.reply["say"]


def test_a_total_over_twenty_takes_one_more_tap(desk):
    assert desk.pick("Roper", "Kesh").press("+20").press("23").holds == {("Roper", "Kesh"): 23}


def test_undo_takes_back_a_half_entered_action_before_it_touches_the_log(desk):
    desk.grapple("Roper", "Kesh", 9).pick("Kesh", "Roper").tap("number", 17)
    assert "Tap the control scored" in desk.tap("undo").text
    assert "Tap who acts" in desk.tap("undo").text
    assert desk.holds == {("Roper", "Kesh"): 9}
    assert desk.tap("undo").holds == {}


def test_advice_is_asked_for_the_move_and_then_for_the_split(desk):
    desk.grapple("Kesh", "Roper", 2).grapple("Roper", "Kesh", 9).pick("Kesh", "Roper")
    assert (hint(desk).scene.held, hint(desk).points) == (9, None)
    assert hint(desk.tap("by_faces", True).tap("number", 12).tap("number", 11)).points == 17


def test_rage_is_an_edit_and_a_wrong_figure_changes_nothing(desk):
    form = texts_of(desk.fight["1"].creature)
    desk.pick("Kesh").press("Edit").tap("edit", form | {"dice": "lots"})
    assert (desk.reply["field"], len(desk.log)) == ("dice", 2)
    assert desk.tap("edit", form | {"dice": "1d12+8"}).log[-1]["text"] == "Kesh: control dice 1d12+6 → 1d12+8."


def with_monster(desk, **sheet):
    return desk.tap("add_monster", {"name": sheet["name"], "game": sheet["system"], "creature": sheet})


OGRE = {"name": "Ogre", "system": "5e", "size": "large", "challenge": "2", "str": 19, "dex": 8}


def test_raising_strength_changes_all_that_comes_from_it_but_what_was_typed():
    desk = with_monster(Desk(), **OGRE, attacks=[{"name": "Club", "bonus": 6, "damage": "2d8+4"}])
    form = texts_of(desk.fight["1"].creature)
    # +4 becomes +6. CM is (23 - 1 + 4) x 1.5.
    assert desk.pick("Ogre").tap("edit", form | {"str": "23"}).log[-1]["text"] == (
        "Ogre: Strength 19 → 23, DC 14 → 16, CM 33 → 39, attack 4 → 6, control dice 2d6+4 → 2d6+6, "
        "Club +6 2d8+4 → +8 2d8+6."
    )
    it = desk.pick("Ogre").tap("edit", {"dc": "20"}).pick("Ogre").tap("edit", {"str": "19"}).fight.ledger["1"]
    assert "The DC stayed as typed" in desk.reply["say"]
    assert (it.dc, it.cm, it.attack, it.weapon_attack) == (20, 33, 4, 6)
    assert desk.pick("Ogre").tap("edit", {"dc": ""}).fight.ledger["1"].dc == 14


def test_an_old_school_skeleton_has_no_breath_under_any_name():
    desk = with_monster(Desk("osr"), name="Skeleton", system="osr", hit_dice="1")
    assert desk.pick("Skeleton").tap("edit", {"name": "Bob"}).fight["1"].creature.has("no-breath")


def test_a_swarm_joins_with_no_dc_and_is_grappled_only_by_force():
    desk = with_monster(Desk("pf1").add("Kesh"), name="Rats", system="pf1", swarm=True)
    assert "DC –" in desk.text
    assert "no one body to hold" in desk.pick("Kesh", "Rats").text
    assert desk.tap("number", 5).holds == {}
    assert desk.press("Force it").tap("number", 5).holds == {("Kesh", "Rats"): 5}
    assert "Forced" in desk.log[-1]["warning"]


def test_enhanced_dexterity_reaches_those_already_in_the_fight():
    thief = {"name": "Pip", "system": "osr", "hit_die": 4, "level_bonus": 1, "dex": 18, "dex_bonus": 1, "hp": 9}
    desk = with_monster(Desk("osr"), **thief)
    assert "DC 12" in desk.text
    assert "DC 14" in Desk("osr", desk.log, enhanced_dex="yes").text


@pytest.mark.parametrize(
    ("options", "taps", "condition"), [({}, 13, "restrained"), ({"effects": "instant"}, 2, "hindered")]
)
def test_a_web_holds_and_is_escaped_against_its_save_dc(options, taps, condition):
    desk = Desk(**options).add("Kesh", 19, 25).tap("add_spell", {"spell": "web", "dc": "13"})
    assert f"Kesh is now {condition}" in desk.pick("Web", "Kesh").tap("number", taps).reply["say"]
    assert "against 13" in desk.pick("Kesh", "Web").text


def test_names_stay_text_on_every_pane():
    name = "<i onclick='x'>\"{{ 7*7 }}\" & {who}"
    desk = Desk().add(name + "\u202e\x1b", count=2).grapple(f"{name} 1", f"{name} 2", 9)
    for pane in ("", "add", "log", "order", "party", "menu"):
        assert "<i onclick" not in desk.tap("show", pane).html
        assert name in html.unescape(desk.html)


def test_a_fight_too_long_for_a_link_offers_a_file(desk):
    noise = [{"text": str(7**power)[-300:]} for power in range(400, 800)]
    long = Desk(log=desk.log + noise)
    assert "too long for a link" in long.tap("show", "share").text
    assert "data-code" in long.tap("show", "snapshot").html


@pytest.mark.parametrize("source", sorted((CONTENT / "examples").glob("*.toml")), ids=lambda source: source.stem)
def test_each_tutorial_can_be_played_to_its_end_by_following_the_glow(source):
    script = tomllib.loads(source.read_text(encoding="utf-8"))
    desk = Desk(tutorial=script, **script["options"]).tap("begin")
    for _ in range(4 * len(script["steps"])):
        if glowing := re.search(r"class=\"[^\"]*hinted[^\"]*\"[^>]*?(?:>\s*<button[^>]*?)?data-tap='(.*?)'", desk.html):
            desk.tap(*json.loads(glowing[1]))
    assert "That’s the fight." in desk.text
    assert len(desk.log) == 1 + len(script["steps"])


def test_advice_is_offered_for_subduing_too_but_not_against_the_fallen():
    desk = Desk().add("Ana").add("Ogre").grapple("Ana", "Ogre", 3)
    assert "<advice-hint" in desk.pick("Ana", "Ogre").html
    desk.tap("cancel").grapple("Ana", "Ogre", 18)
    assert "<advice-hint" not in desk.pick("Ana", "Ogre").html
    desk.tap("cancel").tap("undo").pick("Ogre").tap("toggle", "out")
    assert "<advice-hint" not in desk.pick("Ana", "Ogre").html


def test_odds_own_up_to_rolls_that_nobody_entered():
    desk = Desk().add("Ana").add("Ogre", attack=6).add("Clerk", attack=0, dice="1d4").add("Monk", attack=4, dice="1d8")
    assert "assumes +0 to hit and 1d4 control for Ana; 1d4 control for Ogre." in desk.reload().pick("Ana", "Ogre").text
    assert "assumes +0 to hit and 1d4 control for Ana and Rat." in desk.tap("cancel").add("Rat").pick("Ana", "Rat").text
    assert "assumes" not in desk.tap("cancel").pick("Clerk", "Monk").text
    desk.tap("cancel").pick("Ana").tap("edit", {"name": "Ana", "dc": "10", "cm": "20", "attack": "0", "dice": "1d4"})
    assert desk.log[-1]["text"] == "Ana: attack none → 0, control dice none → 1d4."
    assert "assumes" not in desk.reload().pick("Ana", "Monk").text


def test_starting_the_first_round_takes_in_the_initiatives_just_typed():
    desk = Desk().add("Ana").add("Ogre").add("Wolf")
    rolled = {f"initiative_{who}": text for who, text in zip(desk.fight.members, ("5", "18", "12"), strict=True)}
    desk.tap("start_turns", rolled)
    assert [member.name for member in desk.fight.members.values()] == ["Ogre", "Wolf", "Ana"]
    assert desk.log[-1]["text"] == "Round 1: Ogre’s turn."
    wolf = list(desk.fight.members)[1]
    desk.tap("stop_turns").tap("move_up", wolf).tap("start_turns", rolled)
    assert desk.log[-1]["text"] == "Round 1: Wolf’s turn."


def test_a_throw_forced_without_a_hold_stuns_and_the_stun_can_be_ended_early():
    desk = Desk().add("Ana").add("Ogre").pick("Ogre", "Ana").tap("technique", "stunning-throw")
    desk.press("Force it").press("…hits").tap("number", 3)
    assert "stunned, 3 turns" in desk.text
    assert "no longer holds" not in desk.text
    desk.pick("Ana").press("End stun")
    assert desk.log[-1]["text"] == "Ana is no longer stunned."


def strangling(desk):
    return (
        desk.add("Odo", 12, 20, hp=27, save=1, con_bonus=3)
        .grapple("Roper", "Odo", 12)
        .pick("Roper", "Odo")
        .press("Strangle")
    )


def test_a_strangle_says_whose_roll_each_answer_is(desk):
    assert "Tap Odo’s total" in strangling(desk).text
    assert not [tap for tap, _ in desk.buttons if tap[0] in ("verdict", "call")]
    assert "Tap Roper’s total" in desk.press("15").text
    assert [text for tap, text in desk.buttons if tap[0] in ("verdict", "call")] == ["Roper misses", "Roper hits"]
    assert not desk.press("Roper misses").fight.ledger.hold("2", "3").strangle


@pytest.mark.parametrize(("total", "points"), [(14, 0), (15, 1), (24, 1), (25, 2)])
def test_a_strangle_scores_a_point_more_for_beating_the_higher_of_dc_and_save_by_10(desk, total, points):
    assert strangling(desk).press("15").tap("number", total).fight.ledger.hold("2", "3").strangle == points


def test_a_name_in_use_is_refused(desk):
    form = texts_of(desk.fight["1"].creature) | {"name": "Roper"}
    assert "is called “Roper”" in desk.pick("Kesh").press("Edit").tap("edit", form).reply["refused"]


def test_a_number_that_is_part_of_a_name_stays(desk):
    assert desk.add("Unit 7").reply["about"]["title"] == "Kesh, Roper and Unit 7"


def test_an_open_fight_offers_to_follow_the_table_to_instant_conditions(desk):
    desk.grapple("Roper", "Kesh", 9).data["options"] = {"effects": "instant"}
    assert "this fight still counts control points" in desk.tap().text
    # 9 of 25 is grappled, which is the second step.
    assert desk.press("Switch this fight").holds == {("Roper", "Kesh"): 2}
    assert desk.tap("undo").holds == {("Roper", "Kesh"): 9}
    desk.tap("redo").data["options"] = {}
    assert "still uses Instant" not in desk.tap().press("Leave it").reload().text


def test_techniques_that_do_not_suit_the_pair_are_listed_on_request(desk):
    assert "Swallow" not in desk.pick("Kesh", "Roper").text
    assert "Force it" in desk.press("Other techniques").press("Swallow").text


def test_a_counter_can_go_on_to_the_other_grips():
    desk = Desk(mutual=False).add("Ilsa").add("Ana").add("Bo").add("Cy")
    desk.grapple("Ana", "Ilsa", 3).grapple("Bo", "Ilsa", 5).grapple("Cy", "Ilsa", 2)
    desk.pick("Ilsa", "Ana").tap("technique", "counter").tap("number", 9).tap("choose", "9")
    assert desk.holds == {("Bo", "Ilsa"): 1}
