"""Tags, spells that someone keeps up, casting while held and carrying off."""

import pytest

from tests.app.fight.desk import Desk


def table(game="5e"):
    desk = Desk(game, mutual="no").add("Odo", 11, 16, hp=27, ac=12, attack=4, side="party")
    return desk.add("Ogre", 11, 30, hp=59, ac=11, attack=6, size="large").add("Rat", 10, 4, hp=2, count=2)


def tag(desk, name, ticked, **form):
    return desk.pick(name).press("Tag").tap("add_tag", {"tag": ticked, **form})


def tags(desk, who):
    return desk.fight.ledger.status(who).tags


def turns_with_tag(desk, who):
    """Each turn from now in which it still has one."""
    while tags(desk, who):
        yield tuple(desk.fight.turn)
        desk.tap("next_turn")


@pytest.mark.parametrize(
    ("form", "last"),
    [
        ({"rounds": "1"}, (1, "4")),
        ({"rounds": "3"}, (3, "4")),
        ({"ends": "starts 2"}, (1, "1")),
        ({"ends": "ends 2"}, (1, "2")),
        ({"ends": "ends 1"}, (2, "1")),
        ({"ends": "ends 2", "rounds": "2"}, (2, "2")),
    ],
)
def test_a_tag_ends_on_the_right_turn(form, last):
    desk = tag(table().tap("next_turn"), "Ogre", "poisoned", **form)
    assert list(turns_with_tag(desk, "2"))[-1] == last
    assert "Ogre is no longer poisoned" in desk.reply["say"]
    assert tags(desk.tap("undo"), "2") == ("poisoned",)


@pytest.mark.parametrize("going", [["remove"], ["toggle", "out"]])
def test_a_tag_ends_though_the_one_whose_turn_it_waited_for_has_gone(going):
    desk = tag(table().tap("next_turn"), "Ogre", "poisoned", rounds="1").tap("next_turn").pick("Odo").tap(*going)
    assert list(turns_with_tag(desk, "2"))[-1] == (1, "4")


def test_any_word_is_a_tag_and_stays_text():
    desk = tag(table(), "Ogre", "poisoned", word="<b>on fire</b>")
    assert tags(desk, "2") == ("<b>on fire</b>",)
    assert ("&lt;b&gt;on fire" in desk.html, "<b>on fire" in desk.html) == (True, False)
    assert tags(desk.pick("Ogre").press("No longer"), "2") == ()
    assert tag(desk, "Ogre", "").reply["refused"] == "Choose a tag, or type one."


def test_a_whole_group_can_be_tagged():
    desk = tag(table(), "Rat 2", "frightened", group="yes")
    assert [tags(desk, who) for who in "234"] == [(), ("frightened",), ("frightened",)]


def test_poison_gives_disadvantage():
    # +6 against 11 hits on a 5, which is 80% with one die and 64% with the worse of two.
    assert "Grapple 80%" in table().pick("Ogre", "Odo").text
    assert "Grapple 64%" in tag(table(), "Ogre", "poisoned").pick("Ogre", "Odo").text


def test_pathfinders_shaken_takes_2_off():
    assert "Grapple 70%" in tag(table("pf1"), "Ogre", "shaken").pick("Ogre", "Odo").text


@pytest.mark.parametrize("game", ["5e", "pf1", "osr"])
def test_paralysis_ends_a_hold_however_it_is_spelt(game):
    desk = tag(table(game).grapple("Ogre", "Odo", 5), "Ogre", "", word="Paralyzed")
    assert (desk.holds, tags(desk, "2")) == ({}, ("paralysed",))


def webbed(game="5e"):
    desk = table(game).tap("add_spell", {"spell": "web", "dc": "14", "caster": "1"})
    return desk.pick("Web", "Ogre").tap("amount", "control").tap("number", 9)


@pytest.mark.parametrize(("game", "damage", "dc"), [("5e", 9, 10), ("5e", 25, 12), ("pf1", 9, 10 + 9 + 2)])
def test_hurting_a_caster_asks_for_concentration(game, damage, dc):
    desk = webbed(game).pick("Odo").press("Hurt").tap("number", damage)
    assert f"Odo was hurt while concentrating on Web. d20+0 against {dc}" in desk.text
    assert ("was hurt" in desk.press("Odo keeps it").text, desk.holds) == (False, {("Web", "Ogre"): 9})
    assert (desk.tap("undo").press("Odo loses it").holds, len(desk.fight.members)) == ({}, 4)


def test_a_spell_and_a_tag_end_when_their_caster_falls():
    desk = tag(webbed(), "Ogre", "paralysed", caster="1").pick("Odo").press("Hurt").tap("number", 27)
    assert (desk.holds, tags(desk, "2"), "was hurt" in desk.text) == ({}, (), False)
    assert "Web ends." in desk.reply["say"]
    assert (desk.tap("undo").holds, tags(desk, "2")) == ({("Web", "Ogre"): 9}, ("paralysed",))


def test_a_spell_has_no_attack_roll():
    desk = webbed().pick("Web")
    assert "at d20" not in desk.html
    assert "for Web" not in desk.pick("Rat 1").text


def test_pathfinder_casting_while_held_is_against_10_and_the_holders_bonus_and_the_level():
    desk = table("pf1").grapple("Ogre", "Odo", 6).pick("Odo").press("Cast a spell").press("3")
    assert "against 19" in desk.text
    assert desk.press("Odo loses the spell").reply["say"].startswith("Odo loses the spell.")


def test_a_larger_holder_carries_its_victim_off():
    desk = table().add("Roc", 10, 80, size="gargantuan", dice="2d6+9").grapple("Roc", "Odo", 4)
    assert "Roc carries Odo off" in desk.pick("Roc", "Odo").press("Carry off").press("Record it").reply["say"]


def test_a_shorter_tag_leaves_a_longer_one_standing():
    desk = tag(tag(table().tap("next_turn"), "Ogre", "poisoned", rounds="3"), "Ogre", "poisoned", rounds="1")
    assert list(turns_with_tag(desk, "2"))[-1] == (3, "4")


def test_a_groups_tag_ends_on_each_ones_own_turn():
    desk = tag(table().tap("next_turn"), "Rat 1", "poisoned", ends="ends 3", group="yes")
    assert list(turns_with_tag(desk, "4"))[-1] == (1, "4")


def test_a_roll_that_is_owed_is_not_forgotten_with_the_turn():
    assert "was hurt" in webbed().tap("next_turn").pick("Odo").press("Hurt").tap("number", 3).tap("next_turn").text
    dying = table().pick("Odo").press("Hurt").tap("number", 27).tap("next_turn")
    assert "no roll was entered" in dying.tap("next_turn").text


def test_a_caster_can_stop_concentrating_and_the_dying_can_be_stabilised():
    desk = webbed().pick("Odo").press("Stop concentrating")
    assert desk.holds == {}
    assert "and is stable" in desk.pick("Odo").press("Hurt").tap("number", 27).pick("Odo").press("Stabilise").text


def test_an_attack_can_be_made_again_after_the_check_that_it_forced():
    assert "Same again Rat 2" in webbed().pick("Rat 1", "Odo").press("Strike").press("2").press("Odo keeps it").text
