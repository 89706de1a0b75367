"""Many creatures at once: their initiative, their turn, their attacks and their wounds."""

import re

import pytest

from gripbook.engine.fight.fight import Count
from gripbook.engine.fight.health import health_of
from tests.app.fight.desk import Desk


@pytest.fixture
def desk():
    desk = Desk(mutual="no").add("Maren", 15, 200, hp=49, ac=18, side="party")
    return desk.add("Zombie", 11, 15, hp=22, ac=8, attack=3, dice="1d6+1", count=4).add("Ghoul", 12, 14, hp=22)


def left(desk):
    return [health_of(desk.fight, who).left for who in desk.fight.members]


def test_foes_roll_initiative_by_group_and_the_party_keeps_what_was_typed(desk):
    fight = desk.tap("roll_groups", {"initiative_1": "25"}).fight
    rolled = [fight.count(Count.INITIATIVE, who) for who in fight.members]
    assert (rolled[0], rolled) == (25, sorted(rolled, reverse=True))
    assert len({fight.count(Count.INITIATIVE, who) for who in "2345"}) == 1
    assert all(1 <= each <= 20 for each in rolled[1:])


def test_foes_roll_initiative_alone(desk):
    assert desk.tap("roll_each", {}).reply["say"].count(" on 1d20") == 5
    assert not desk.fight.grouped


def test_a_group_shares_a_turn_while_any_of_it_stands(desk):
    desk.tap("group_turns", True).tap("start_turns", {}).pick("Zombie 1").press("Out")
    assert desk.press("Next turn: Zombie ×3").html.count('aria-current="step"') == 3
    assert desk.press("Next turn: Ghoul").fight.turn == (1, "6")


def test_a_groups_attacks_can_be_called_one_by_one_and_are_one_entry(desk):
    entries = len(desk.log)
    desk.pick("Zombie 2", "Maren").press("All 4 together").press("Zombie 2 misses").press("3").reload()
    desk.press("5").press("Zombie 1 misses")
    assert (desk.holds, len(desk.log)) == ({("Zombie 3", "Maren"): 3, ("Zombie 4", "Maren"): 5}, entries + 1)
    assert desk.log[-1]["text"].startswith(
        "Zombie ×4 → Maren: grapple, 2 of 4 succeeded. There is 8 control on Maren in all."
    )
    assert (desk.tap("undo").holds, len(desk.tap("redo").holds)) == ({}, 2)


def test_rolling_for_a_group_rolls_for_each_of_it(desk):
    notes = desk.pick("Zombie 1", "Maren").press("All 4 together").press("Roll all 4").log[-1]["notes"]
    totals = [int(re.search(r"Grappling attack (\d+) against 15", line)[1]) for line in notes]
    assert len(totals) == 4
    assert [holder for holder, _ in desk.holds] == [f"Zombie {n}" for n, total in enumerate(totals, 1) if total >= 15]


def test_attacks_in_a_row_stop_when_the_target_falls(desk):
    desk.pick("Maren", "Zombie 1").press("Strike").press("Adjust").press("×4")
    desk.press("12").press("10")
    assert (left(desk)[1], desk.data["screen"]["draft"]["actor"]) == (0, "")
    assert "2 of 2 succeeded" in desk.log[-1]["text"]


def test_same_again_is_for_the_same_attacker_or_the_next(desk):
    desk.grapple("Zombie 1", "Maren", 2).press("Same again Zombie 1").press("3").press("Same again Zombie 2").press("4")
    assert desk.holds == {("Zombie 1", "Maren"): 5, ("Zombie 2", "Maren"): 4}


def test_several_are_hurt_at_once_and_some_take_half(desk):
    desk.press("Hurt several").press("Every Zombie").tap("catch", "3").tap("catch", "4").tap("catch", "4")
    assert left(desk.reload().tap("area_number", 15)) == [49, 7, 15, 22, 7, 22]
    assert left(desk.tap("undo")) == [49, 22, 22, 22, 22, 22]


def test_their_saves_can_be_rolled(desk):
    desk.press("Hurt several").press("Every Zombie").press("Dexterity").tap("area_number", 11).tap("area_number", 20)
    assert left(desk)[1:5] == [12 if total >= 11 else 2 for _, _, total, _ in desk.log[-1]["dice"]]


def test_a_holder_says_how_many_it_holds_and_the_dead_go_last(desk):
    desk.grapple("Ghoul", "Maren", 2).grapple("Ghoul", "Zombie 4", 2).pick("Zombie 1").press("Hurt").tap("number", 30)
    badges = re.findall(r'<span class="tag">(.*?)</span>', desk.html)
    assert badges == ["grabbed", "free", "free", "grabbed", "holding 2", "dead"]


def test_a_latecomer_rolls_initiative_alone_and_joins_its_group(desk):
    typed = {"initiative_1": "12", "initiative_6": "15"} | {f"initiative_{who}": "5" for who in "2345"}
    desk.tap("start_turns", typed).add("Zombie", hp=22).add("Wight", hp=45)
    fight = desk.tap("roll_groups", typed).fight
    assert [fight.count(Count.INITIATIVE, who) for who in "1234567"] == [12, 5, 5, 5, 5, 15, 5]
    assert desk.reply["say"].count(" on 1d20") == 1


def test_a_group_can_be_split_and_nobody_attacks_twice_in_its_turn(desk):
    desk.tap("group_turns", True).tap("start_turns", {}).tap("next_turn")
    desk.pick("Zombie 1", "Maren").press("Adjust").tap("several", "group*2").press("1").press("2")
    desk.pick("Zombie 3", "Ghoul").press("All 2 together").press("3").press("4")
    held = dict(desk.holds.keys())
    assert held == {"Zombie 1": "Maren", "Zombie 2": "Maren", "Zombie 3": "Ghoul", "Zombie 4": "Ghoul"}
    assert "Same again Zombie 1" not in desk.text


def test_a_group_stops_when_one_who_was_dying_is_dead(desk):
    desk.pick("Maren").press("Hurt").tap("number", 49).pick("Zombie 1", "Maren").press("Strike").press("All 4")
    # Each melee hit is two failed death saves.
    assert "2 of 2 succeeded." in desk.press("3").press("3").log[-1]["text"]


def test_undo_in_the_middle_of_a_run_takes_back_one_attack_at_a_time(desk):
    desk.pick("Zombie 1", "Maren").press("All 4 together").press("1").press("9").tap("undo").reload()
    assert (desk.holds, "Grapple (2 of 4)" in desk.text) == ({("Zombie 1", "Maren"): 1}, True)
    assert (desk.tap("undo").holds, "Grapple (1 of 4)" in desk.text) == ({}, True)
    assert list(desk.press("4").press("3").press("2").press("1").holds.values()) == [4, 3, 2, 1]


def test_undo_while_choosing_who_is_hurt_leaves_the_log_alone(desk):
    assert desk.press("Hurt several").press("Every Zombie").tap("undo").data["undone"] == 0
