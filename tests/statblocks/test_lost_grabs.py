"""Grabs that a slip of typing, or a loose wording, could hide."""

import pytest

from tests.statblocks.blocks import FIFTH, PATHFINDER, notes, only

MELEE = "bite +9 (2d6+6/19-20 plus grab), 2 fins +4 (1d4+3) or tail +9 (1d8+9)"


@pytest.mark.parametrize(
    "melee",
    [
        "bite +9 (2d6+6) 2 fins +4 (1d4+3 plus grab)",
        "bite +9 (2d6+6)2 fins +4 (1d4+3 plus grab)",
        "bite +9 (2d6+6),2fins+4(1d4+3plus grab)",
        "bite +9 (2d6+6)and2 fins +4 (1d4+3 plusgrab)",
        "bite +9 (2d6+6), 2 fins +4 (1d4+3) plus grab",
        "bite +9 (2d6+6) 2 fins +4 (1d4+3 plus grab)Rangedspit +3 (1d4)",
    ],
)
def test_a_melee_line_that_lacks_a_comma_or_a_space(melee):
    eel = only(PATHFINDER.replace(MELEE, melee))
    assert [(each.name, each.count, str(each.damage), each.grabs) for each in eel.attacks] == [
        ("Bite", 1, "2d6+6", False),
        ("Fins", 2, "1d4+3", True),
    ]


def test_a_grab_on_an_attack_that_cant_be_read_is_reported():
    assert "has a grab" in notes(only(PATHFINDER.replace(MELEE, "1d4 arms +9 (1d6 plus grab)")), "warning")["attacks"]


def old_school(attacks, rest):
    return only(f"Pond Thing\nHit Dice: 2\nArmor Class: 7 [12]\nAttacks: {attacks}\n{rest}")


@pytest.mark.parametrize(
    ("attacks", "rest", "grabber", "each_round"),
    [
        ("bite (1d6), 6 tentacles (1d3)", "Move: 6\nA swimmer that two tentacles hit is grabbed.", "Tentacles", None),
        ("bite (1d6), 6 arms (1d3)", "Move: 6\nIts arms wrap around the victim.", "Arms", None),
        ("bite (1d6)", "Special: Sucks blood", "Bite", None),
        ("beak (1d3)", "Special: +2 to hit, blood drain (1d4)", "Beak", "1d4"),
        ("beak (1d3 + blood sucking)", "Move: 6", "Beak", None),
        ("bite (1d3)", "Move: 6\nOnce attached, it takes 1-4 hit points per round.", "Bite", "1d4"),
        ("bite (1d3)", "Move: 6\nIt fastens on, and each round the host loses 1d6 hit points.", "Bite", "1d6"),
    ],
)
def test_squids_leeches_and_stirges_take_hold(attacks, rest, grabber, each_round):
    creature = old_school(attacks, rest)
    assert [each.name for each in creature.attacks if each.grabs] == [grabber]
    assert [str(each.dice) for each in creature.features if each.dice] == [each_round] * bool(each_round)


@pytest.mark.parametrize(
    "prose", ["It grabs any coins that it sees.", "Cling: It clings to walls.", "It seizes ships."]
)
def test_not_every_grasping_word_is_a_grab(prose):
    assert not old_school("bite (1d6)", f"Move: 6\n{prose}").attacks[0].grabs


def test_a_hit_that_grabs_the_target():
    assert only(FIFTH.replace("it is grappled.", "the gripper grabs the target.")).attacks[1].grabs


def test_a_grab_by_save_is_not_one_of_a_multiattacks_attacks():
    block = FIFTH.replace("makes three attacks: one with its beak and two with its arms", "attacks twice")
    snatch = "Snatch. The target makes a DC 14 Dexterity saving throw. On a failure, it is grappled (escape DC 14)."
    found = only(f"{block}Bonus Actions\n{snatch}")
    assert [(each.name, each.count) for each in found.attacks if each.grabs] == [("Arm", 2), ("Snatch", 1)]


def test_a_bonus_to_hit_that_cant_be_read_is_reported():
    summoned = only(FIFTH.replace("+8 to hit", "your spell attack modifier to hit"))
    assert "“Arm”" in notes(summoned, "warning")["attacks"]
