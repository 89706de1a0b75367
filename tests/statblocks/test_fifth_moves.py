"""The attacks and holding abilities of 5e blocks. The creatures are invented, and the figures worked out by hand."""

import json
import time

import pytest

from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.limits import LONGEST_BLOCK
from gripbook.statblocks.reading import read
from tests.statblocks.blocks import only

HEAD = """Bog Thing
Large monstrosity, unaligned
Armor Class 13
Hit Points 45 (6d10 + 12)
STR DEX CON INT WIS CHA
18 (+4) 10 (+0) 14 (+2) 3 (-4) 10 (+0) 5 (-3)
Challenge 3 (700 XP)
Actions
"""
HIT = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 8 (1d8 + 4) piercing damage"
BITE = {"name": "Bite", "bonus": 6, "damage": "1d8+4", "reach": 5}
DIGESTS = "It takes 7 (2d6) acid damage at the start of each of the thing's turns."


def sheet(*actions):
    return write_creature(only(HEAD + "\n".join(actions)))


@pytest.mark.parametrize(
    ("rest", "figures"),
    [
        (" plus 3 (1d6) cold damage.", {"extra_damage": "1d6", "extra_type": "cold"}),
        (", plus 3 (1d6) piercing damage if it had advantage.", {}),
        (
            ". The target must succeed on a DC 14 Strength saving throw or be knocked prone.",
            {"save": {"kind": "str", "dc": 14, "condition": "prone"}},
        ),
        (
            ", and the target must make a DC 12 Constitution saving throw, taking 9 (2d8) poison damage on a failed "
            "save, or half as much on a successful one.",
            {"save": {"dc": 12, "damage": "2d8", "half": True}},
        ),
        (
            ". A Medium or smaller target is grappled (escape DC 14), and the thing can't bite another target.",
            {"grabs": True, "largest": "medium", "holds": 1, "busy": True},
        ),
        (". It has the Grappled condition (escape DC 14) from one of three mouths.", {"grabs": True, "holds": 3}),
        (". The target must succeed on a DC 14 Strength saving throw or be grappled.", {"grabs": True}),
    ],
)
def test_what_rides_on_a_hit(rest, figures):
    assert sheet(f"Bite. {HIT}{rest}")["attacks"] == [BITE | figures]


def test_a_grab_may_be_only_a_save_and_counts_in_multiattack():
    found = sheet(
        "Multiattack. The thing makes two Bite attacks and uses Coil.",
        f"Bite. {HIT}.",
        "Coil. Strength Saving Throw: DC 14, one Large or smaller creature within 10 feet. Failure: 7 (2d6) "
        "Bludgeoning damage. The target has the Grappled condition (escape DC 14).",
    )
    coil = {"name": "Coil", "damage": "2d6", "reach": 10, "grabs": True, "largest": "large", "holds": 1}
    assert found["attacks"] == [BITE | {"count": 2}, coil | {"save": {"kind": "str", "dc": 14}}]
    assert found["attacks_per_round"] == 3


def test_only_a_target_that_must_be_held_needs_a_hold():
    found = sheet(
        "Sting. One creature grappled by the thing must succeed on a DC 12 Constitution saving throw or be stunned.",
        f"Bite. {HIT.replace('one target', 'one target not grappled by the thing')}.",
    )
    assert found["attacks"] == [{"name": "Sting", "save": {"dc": 12, "condition": "stunned"}, "needs_hold": True}, BITE]


def test_a_lost_full_stop_does_not_join_two_actions():
    found = sheet(f"Bite. {HIT}", "Sting. One creature grappled by it must make a DC 12 Constitution saving throw.")
    assert found["attacks"] == [BITE, {"name": "Sting", "save": {"dc": 12}, "needs_hold": True}]


def test_attacks_may_go_by_heads():
    found = sheet(
        "Heads. The thing has three heads.",
        "Multiattack. The thing makes as many bite attacks as it has heads.",
        f"Bite. {HIT}.",
    )
    assert (found["attacks_per_round"], found["attacks"][0]["count"]) == (3, 3)


def test_a_bite_that_swallows_on_a_failed_save_grabs_first():
    found = sheet(f"Bite. {HIT}. A Small or smaller target must make a DC 13 Dexterity save or be swallowed. {DIGESTS}")
    assert found["attacks"] == [BITE | {"grabs": True, "largest": "small"}]
    assert found["abilities"][0]["save"] == {"kind": "dex", "dc": 13}


@pytest.mark.parametrize(
    ("name", "text", "figures"),
    [
        (
            "Gulp",
            f"The thing makes one bite attack against a Small or smaller target it is grappling. On a hit it is "
            f"swallowed. {DIGESTS} It can have up to two creatures swallowed at a time. If it takes 15 damage or "
            "more in a turn from inside, it must succeed on a DC 11 Constitution saving throw or spit them out.",
            {"key": "swallow", "attack": "Bite", "largest": "small", "room": 2, "dice": "2d6", "damage_type": "acid"}
            | {"threshold": 15, "dc": 11},
        ),
        (
            "Engulf",
            "Dexterity Saving Throw: DC 12, one Medium or smaller creature. Failure: 3 (1d6) Acid damage, and the "
            f"target is engulfed. {DIGESTS}",
            {"key": "engulf", "save": {"kind": "dex", "dc": 12}, "first": "1d6", "dice": "2d6", "damage_type": "acid"}
            | {"largest": "medium"},
        ),
        (
            "Sucker",
            f"{HIT}, and the thing attaches to the target. {DIGESTS}",
            {"key": "attach", "attack": "Sucker", "dice": "2d6", "damage_type": "acid"},
        ),
        (
            "Fling",
            "One creature grappled by the thing is thrown up to 30 feet, and takes 3 (1d6) damage for every 10 feet.",
            {"key": "fling", "dice": "3d6", "feet": 30},
        ),
        ("Haul", "The thing pulls each creature grappled by it up to 15 feet.", {"key": "reel", "feet": 15}),
        ("Death Roll", "A creature it is grappling takes 9 (2d8) damage.", {"key": "death-roll", "dice": "2d8"}),
        (
            "Web",
            "Ranged Weapon Attack: +2 to hit, range 20 ft., one creature. Hit: The target is restrained by webbing, "
            "until it makes a DC 13 Strength check.",
            {"key": "web", "bonus": 2, "dc": 13},
        ),
        (
            "Quills",
            "A creature that touches the thing takes 2 (1d4) piercing damage.",
            {"key": "contact", "dice": "1d4", "damage_type": "piercing", "when": "touch"},
        ),
        ("Greasy", "The thing has advantage on checks made to escape a grapple.", {"key": "slippery"}),
        ("Freedom of Movement", "Nothing slows it.", {"key": "slippery", "dice": "6d10"}),
    ],
)
def test_each_ability_has_its_figures(name, text, figures):
    found = sheet(f"Bite. {HIT}.", f"{name}. {text}")
    assert found["abilities"] == [figures | {"name": name}]
    assert "unread" not in found


def test_holding_that_is_not_understood_is_named():
    found = sheet(
        "Drown. While the thing is grappling a creature, that creature can't breathe.",
        "Swallow Light. Lamps near it go out.",
        "Keen Nose. The thing has advantage on checks that rely on smell.",
        f"Bite. {HIT}, and the target is engulfed.",
    )
    assert found["unread"] == ["Drown", "Swallow Light", "Bite"]


def test_5etools_tags_give_the_same_figures():
    text = "{@actSave dex} {@dc 14}, one creature {@condition Grappled|XPHB} by it. {@actSaveFail} "
    action = {"name": "Pound", "entries": [text + "7 ({@damage 2d6}) Force damage. {@actSaveSuccess} Half damage."]}
    record = {"name": "Bog Thing", "size": ["L"], "str": 18, "dex": 10, "cr": "3", "action": [action]}
    assert write_creature(only(json.dumps(record)))["attacks"] == [
        {"name": "Pound", "save": {"kind": "dex", "dc": 14, "damage": "2d6", "half": True}, "needs_hold": True}
    ]


def test_foundry_links_give_the_same_figures():
    part = {"number": 2, "denomination": 6, "bonus": "@mod", "types": ["bludgeoning"]}
    use = {"type": "save", "save": {"ability": ["con"], "dc": {"calculation": "str"}}, "damage": {"parts": [part]}}
    text = "One creature grappled by it must make a [[/save]] saving throw or take [[/damage average]] damage."
    item = {"name": "Slam", "type": "feat", "system": {"description": {"value": text}, "activities": {"a": use}}}
    system = {"abilities": {"str": {"value": 18}}, "attributes": {}, "details": {"cr": 3}}
    found = write_creature(only(json.dumps({"name": "Bog Thing", "system": system, "items": [item]})))
    assert found["abilities"][0]["save"] == {"dc": 14, "damage": "2d6+4"}


def test_each_creature_keeps_its_own_part_of_a_paste():
    blocks = [f"{HEAD}Bite. {HIT}.", "Mud Ape\nHit Dice: 3\nArmor Class: 6 [13]\nAttacks: 1 bite (1d6)"]
    assert [each.text for each in read("\n\n".join(blocks)).creatures] == blocks


def test_a_long_paste_is_cut_and_can_still_be_saved():
    (creature,) = read(HEAD + "It is very old.\n" * 2000).creatures
    assert LONGEST_BLOCK - 20 < len(creature.text) <= LONGEST_BLOCK
    assert read_creature(write_creature(creature)) == creature


@pytest.mark.parametrize(
    "filler", ["grappled by ", "only one ", "restrained ", "1d6 acid plus ", "can't ", "is swallowed. "]
)
def test_long_actions_are_read_quickly(filler):
    started = time.process_time()
    read(HEAD + f"Engulf. {HIT}, and it is grappled {filler * 300}.\n" * 100)
    assert time.process_time() - started < 3
