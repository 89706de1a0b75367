from fractions import Fraction

import pytest

from gripbook.app.tools.toss.calculator import CALCULATOR

# Attacks at +10 and +5 for 1d6+5, bites for 1d8+7, and needs a 7 against the victim's MAD.
BEAR = "toss size=large str=21 bab=6 victim_mad=19 victim_ac=16"


@pytest.mark.parametrize(
    ("fields", "max_range", "damage"),
    [
        ("size=medium victim_size=large str=18", 10, "3d6+4"),
        ("size=large victim_size=medium str=21", 20, "2d6+5"),
        ("size=huge victim_size=small str=26", 40, "1d8+8"),
        ("str=8", 10, "2d6-1"),
        ("victim_size=huge toss_dice=5d6", 10, "5d6"),
    ],
)
def test_range_and_damage(calc, fields, max_range, damage):
    answer = calc(f"toss {fields}")
    assert (answer["max_range"], answer["damage"]) == (max_range, damage)


def test_thrash_beside_crush(calc):
    answer = calc(BEAR)
    assert answer["thrash"] == {"mean_damage": "493/40", "hurts": "7/8", "keeps_hold": "49/80"}
    assert answer["crush"] == {"mean_damage": "161/20", "hurts": "7/10", "keeps_hold": "1"}
    assert Fraction(calc(f"{BEAR} snag=yes")["thrash"]["mean_damage"]) == Fraction(29, 20) * Fraction(23, 2)


def test_equals_can_neither_thrash_nor_crush(calc):
    answer = calc("toss action=crush")
    assert (answer["thrash"], answer["crush"], answer["legal"]) == (None, None, False)


def test_a_thrash_asks_for_each_die_in_turn(calc):
    asked = [calc(f"{BEAR} action=thrash rolls={rolls}")["question"]["label"] for rolls in ("", "6", "6,3", "6,3,2")]
    assert asked == ["Attack 1", "Damage", "Attack 2", "Keep the hold"]
    answer = calc(f"{BEAR} action=thrash rolls=6,3,2,6")
    assert (answer["damage_dealt"], answer["hold"]) == (8, "free")
    assert calc(f"{BEAR} action=thrash victim_damage=3 rolls=6,3,2,7")["next"]["victim_damage"] == "11"


def test_a_toss_at_a_creature(calc):
    # It aims at +1, so hits on 11 or more; the save fails on 9 or less.
    answer = calc(f"{BEAR} action=toss target_ac=12 target_save=5 save_dc=15 rolls=7,11,1,2,9")
    assert answer["toss"] == {"lifts": "7/10", "strikes": "7/20", "fells": "63/400"}
    assert (answer["damage_dealt"], answer["target_hit"], answer["target_prone"]) == (8, True, True)


def test_swapping_roles_gives_each_creature_its_own_figures_and_loses_none():
    def swap(values):
        sides = CALCULATOR.play.sides
        other = sides | {two: one for one, two in sides.items()}
        return {other.get(name, name): text for name, text in values.items()}

    bear = {"name": "Bear", "size": "large", "mab": "12", "crush_damage": "2d6+7", "snag": "yes"}
    scout = {"victim_name": "Scout", "victim_ac": "16", "victim_escape_artist": "9", "victim_damage": "5"}
    before = bear | scout | {"hold": "free"}
    after = swap(before)
    assert (after["name"], after["victim_size"], after["victim_mab"]) == ("Scout", "large", "12")
    assert not after.keys() & {"crush_damage", "snag", "victim_ac", "victim_escape_artist", "victim_damage"}
    assert swap(after) == before


@pytest.mark.parametrize(
    ("pairs", "field"),
    [
        ("victim_size=vast", "victim_size"),
        ("attacks=9", "attacks"),
        ("action=grab rolls=21", "rolls"),
        ("action=grab rolls=3,4", "rolls"),
    ],
)
def test_bad_input_names_its_field(gripbook, pairs, field):
    result = gripbook("calc", "toss", *pairs.split())
    assert result.exit_code == 2
    assert f"{field}: " in result.stderr
