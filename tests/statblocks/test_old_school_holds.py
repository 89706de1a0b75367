"""Old-school attacks and holding abilities, from invented blocks."""

import time

import pytest

from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.statblocks.reading import read


def beast(attacks, below=""):
    (creature,) = read(
        f"Fen Beast\nArmour Class: 5 [14]\nHit Dice: 6\nAttacks: {attacks}\nMorale: 9\n{below}"
    ).creatures
    assert read_creature(write_creature(creature)) == creature
    return write_creature(creature)


def test_a_hit_carries_its_bonus_extra_damage_and_save():
    assert beast("1 × bite (1d8 + 1d4 fire), 1 × sting (1d3 + poison)", "THAC0: 14 [+5]")["attacks"] == [
        {"name": "Bite", "bonus": 5, "damage": "1d8", "extra_damage": "1d4", "extra_type": "fire"},
        {"name": "Sting", "bonus": 5, "damage": "1d3", "save": {"condition": "poisoned"}},
    ]


@pytest.mark.parametrize(
    ("below", "grabs", "expected"),
    [
        ("Hug: Two paws that hit add 2d6 damage.", ["Claws"], {"key": "constrict", "name": "Hug", "dice": "2d6"}),
        ("Special: hug (2d4)", ["Claws"], {"key": "constrict", "name": "Hug", "dice": "2d4"}),
        (
            "Its bite sucks blood for 1d4 points each round.",
            ["Bite"],
            {"key": "attach", "name": "Blood drain", "dice": "1d4"},
        ),
        (
            "Swallow whole: On a natural 19, or a hit by 5, a man-sized foe goes down, to take 2d6 per round.",
            [],
            {"key": "swallow", "name": "Swallow whole", "dice": "2d6", "attack": "Bite", "largest": "medium"}
            | {"on_roll": 19, "margin": 5},
        ),
        ("Web: A foe must save or be stuck.", [], {"key": "web", "name": "Web", "save": {"kind": "dex"}}),
    ],
)
def test_each_ability_has_its_figures(below, grabs, expected):
    found = beast("1 bite (1d8), 2 claws (1d4)", below)
    assert found["abilities"] == [expected]
    assert [attack["name"] for attack in found["attacks"] if attack.get("grabs")] == grabs
    assert "unread" not in found


def test_what_is_not_understood_is_named():
    found = beast(
        "1 bite (1d8)", "Special: constrict\nSmother: It lies on sleepers.\nSeep: Can squeeze through cracks."
    )
    assert found["unread"] == ["Smother", "Constrict"]


@pytest.mark.parametrize("filler", ["Hug: ", "(", "1d6 a ", "swallow. S", "hug\n"])
def test_long_input_is_quick(filler):
    started = time.process_time()
    beast("1 bite (1d8)", f"Special: {filler * 20_000}")
    assert time.process_time() - started < 5
