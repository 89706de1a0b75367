"""Pathfinder attacks and holding abilities, from invented blocks."""

import json
import time

import pytest

from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.statblocks.reading import read

BLOCK = """Bog Horror CR 7
N Large magical beast
AC 18, touch 9, flat-footed 18
hp 80 (8d10+36)
Fort +9, Ref +6, Will +3
Melee {melee}
{ranged}
Special Attacks {special}
Statistics
Str 22, Dex 10, Con 18, Int 3, Wis 12, Cha 8
Base Atk +8; CMB +15 (+19 grapple); CMD 25 {cmd}
Skills Swim +14{racial}
Special Abilities
{text}
"""
BITE = "bite +13 (2d6+6 plus grab)"


def horror(melee=BITE, special="pounce", **more):
    blanks = dict.fromkeys(("ranged", "cmd", "racial", "text"), "")
    (creature,) = read(BLOCK.format(melee=melee, special=special, **blanks | more)).creatures
    assert read_creature(write_creature(creature)) == creature
    return write_creature(creature)


def figures(record, key):
    (found,) = (each for each in record["abilities"] if each["key"] == key)
    return {label: value for label, value in found.items() if label not in ("key", "name")}


def test_a_hit_carries_its_extra_damage_its_save_and_its_grab():
    found = horror(
        "bite +13 (2d6+6/19-20 plus 1d4 acid, poison and grab)",
        text="Poison (Ex) Bite—injury; save Fort\nDC 18; effect 1d2 Str",
    )
    save = {"dc": 18, "condition": "poisoned"}
    riders = {"grabs": True, "extra_damage": "1d4", "extra_type": "acid", "save": save, "largest": "large"}
    assert found["attacks"] == [{"name": "Bite", "bonus": 13, "damage": "2d6+6", **riders}]


@pytest.mark.parametrize(("special", "largest"), [("grab (Huge)", "huge"), ("grab (any size)", "colossal")])
def test_a_block_may_change_what_it_can_grab(special, largest):
    assert horror(special=special)["attacks"][0]["largest"] == largest


@pytest.mark.parametrize(
    ("special", "text", "key", "expected"),
    [
        ("constrict (tail, 1d8+9)", "", "constrict", {"dice": "1d8+9"}),
        ("constrict (1d8+9 plus 1d6 fire)", "", "contact", {"dice": "1d6", "damage_type": "fire", "when": "own-turn"}),
        ("death roll (2d6+9 plus trip)", "", "death-roll", {"dice": "2d6+9"}),
        ("pull (bite, 10 feet)", "", "reel", {"feet": 10}),
        ("web (+7 ranged, DC 17, hp 8), fling (2d6, 20 ft.)", "", "web", {"bonus": 7, "dc": 17, "largest": "huge"}),
        ("web (+7 ranged, DC 17, hp 8), fling (2d6, 20 ft.)", "", "fling", {"dice": "2d6", "feet": 20}),
        ("blood drain (1d2 Constitution)", "", "attach", {"dice": "1d2", "drains": "Constitution"}),
        ("burn (1d8, DC 16)", "", "contact", {"dice": "1d8", "damage_type": "fire", "when": "touch"}),
        (
            "swallow whole (2d6+6 plus 1d6 acid, AC 14, 8 hp)",
            "",
            "swallow",
            {"dice": "3d6+6", "damage_type": "bludgeoning and acid", "attack": "Bite", "largest": "medium"}
            | {"inner_ac": 14, "inner_hp": 8},
        ),
        (
            "engulf",
            "Engulf (Ex) It covers Small or smaller foes who fail a DC 15 Reflex save, for 2d4 cold damage.",
            "engulf",
            {"dice": "2d4", "damage_type": "cold", "save": {"kind": "dex", "dc": 15}, "largest": "small"},
        ),
    ],
)
def test_each_ability_has_its_figures(special, text, key, expected):
    found = horror(special=special, text=text)
    assert figures(found, key) == expected
    assert (found["ac"], found["hp"], found.get("unread")) == (18, 80, None)


def test_a_rake_needs_a_hold_and_is_no_part_of_a_round():
    found = horror(special="rake (4 claws +12, 1d4+3)")
    assert found["attacks"][1] == {"name": "Rake", "bonus": 12, "damage": "1d4+3", "count": 4, "needs_hold": True}
    assert found["attacks_per_round"] == 1


def test_a_ranged_attack_is_read_only_if_it_holds():
    found = horror(special="pull (line, 5 feet)", ranged="Ranged 3 lines +8 touch (snag), rock +8 (1d8+6)")
    assert found["attacks"][1:] == [{"name": "Lines", "bonus": 8, "count": 3, "grabs": True}]


def test_attacks_have_names_of_their_own():
    found = horror("bite +13 (2d6+6), bite +13 (1d8+6) or slam +13 (1d6), bite +8 (1d8+3)")
    assert [attack["name"] for attack in found["attacks"]] == ["Bite", "Bite 2", "Slam"]


def test_footing_and_slipperiness():
    found = horror(cmd="(can't be tripped)", racial="; Racial Modifiers +8 Escape Artist")
    assert [each["key"] for each in found["abilities"]] == ["immune-to-prone", "slippery"]
    assert figures(horror(ranged="Spell-Like Abilities\nConstant—freedom of movement"), "slippery") == {"dice": "6d10"}


def test_what_is_not_understood_is_named():
    found = horror(special="smother, constrict, trample (1d8)", text="Mire (Su) Whoever it grapples sinks.")
    assert found["unread"] == ["Smother", "Constrict", "Mire"]


def test_records_and_sheets_are_read_alike():
    shared = {"name": "Asp", "size": "Small", "cmb": "+1", "cmd": "12", "melee": "bite +3 (1d4 plus poison)"}
    poison = {"type": "ability", "name": "Poison", "sections": [{"save": "Fortitude DC 12"}]}
    record = shared | {"type": "creature", "creature_type": "Undead", "sections": [{"sections": [poison]}]}
    sheet = "\t".join([*shared, "Special Abilities"]) + "\n" + "\t".join([*shared.values(), "Poison (Ex) Fort DC 12"])
    (one,), (other,) = read(json.dumps(record)).creatures, read(sheet).creatures
    assert one.attacks == other.attacks
    assert (one.attacks[0].save.dc, one.type) == (12, "undead")


@pytest.mark.parametrize("filler", ["Grab (Ex) ", "(", "1d6 ", "swallow whole (", "Constant-", "a"])
def test_long_input_is_quick(filler):
    started = time.process_time()
    horror(special=filler * 5000, text=filler * 20_000)
    assert time.process_time() - started < 5
