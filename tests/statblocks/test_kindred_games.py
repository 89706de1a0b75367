"""Games that are read as one of the three: Shadowdark, Dolmenwood, Dungeon Crawl Classics and Level Up."""

import pytest

from gripbook.statblocks.reading import read
from tests.statblocks.blocks import APE, FIFTH, GRIPPER, OLD_SCHOOL, notes, only, summaries, summary

SHADOWDARK = """\
WELL CREEPER
Pale, Boneless
climbers of old wells.
AC 9, HP 14, ATK 2 feeler (near)
+3 (1d4 + latch) or 1 pebble (far) +1
(1d4), MV near (climb), S +2, D -1,
C +1, I -3, W +0, Ch -2, AL N, LV 3
Latch. Sticks to its victim, and bites
for 1d4 each round. DC 12 STR to pull free.
"""
DOLMENWOOD = """\
Bog Uncle
A sodden elder of the reeds.
Small Fairy—Sentient—Chaotic
Level 2 AC 12 HP 2d8 (9) Saves D12 R13 H14 B15 S16
Attacks 2 hands (+1, 1d3 + grab) and bite (+2, 1d6)
Speed 30 Swim 40 Morale 7 XP 35
"""
DCC = """\
Kiln hounds (3): Init +1; Atk bite +4 melee (1d8+1)
or cinder +2 missile fire (1d4); Crit
M/d8; AC 8; HD 4d8; hp 18 each; MV 40’; Act 1d20; SP
smoke; SV Fort +3, Ref +2, Will +0; AL N.
"""
# Each has DC 9 + half its Hit Dice, rounded up, and a CM of 10 + 5 for each Hit Die.
CREEPER = ("Well Creeper", "osr", None, None, None, 11, 25)
HOUNDS = ("Kiln hounds", "osr", None, None, None, 11, 30)


def attacks(creature):
    return [(each.name, each.count, each.bonus, str(each.damage), each.grabs) for each in creature.attacks]


def test_shadowdark_has_its_level_for_hit_dice():
    creeper = only(SHADOWDARK)
    assert (summary(creeper), creeper.ac, creeper.hp) == (CREEPER, 9, 14)
    assert attacks(creeper) == [("Feeler", 2, 3, "1d4", True)]
    assert str(creeper.feature("attach").dice) == "1d4"
    assert notes(creeper, "guess") == {"hit_dice": "No Hit Dice are given, so its level, 3, is taken as its Hit Dice."}


def test_a_level_of_nought_or_none():
    assert only(SHADOWDARK.replace("LV 3", "LV 0")).hit_dice == "1/2"
    assert notes(only(SHADOWDARK.replace("LV 3", "LV *")), "question").keys() == {"hit_dice"}


def test_dolmenwood_has_a_size_too():
    uncle = only(DOLMENWOOD)
    assert (uncle.name, uncle.size, uncle.hit_dice, uncle.ac, uncle.hp, uncle.save) == (
        "Bog Uncle",
        "small",
        "2",
        12,
        9,
        12,
    )
    assert attacks(uncle) == [("Hands", 2, 1, "1d3", True), ("Bite", 1, 2, "1d6", False)]
    assert notes(uncle, "guess").keys() == {"hit_dice"}


def test_a_wrapped_entry_of_dungeon_crawl_classics():
    hounds = only(DCC)
    assert (summary(hounds), hounds.ac, hounds.notes) == (HOUNDS, 8, ())
    assert attacks(hounds) == [("Bite", 1, 4, "1d8+1", False)]


def test_they_keep_apart_in_one_paste():
    uncle = summary(only(DOLMENWOOD))
    paste = SHADOWDARK * 2 + DOLMENWOOD * 2 + DCC * 2 + FIFTH + SHADOWDARK + OLD_SCHOOL + DCC + DOLMENWOOD
    assert summaries(paste) == [*[CREEPER] * 2, *[uncle] * 2, *[HOUNDS] * 2, GRIPPER, CREEPER, APE, HOUNDS, uncle]


@pytest.mark.parametrize(
    ("words", "in_all", "arms"),
    [
        ("attacks twice with its arms", 2, 2),
        ("attacks twice", 2, 2),
        ("attacks once with its beak and three times with its arms", 4, 3),
        ("attacks with its beak and its arm", 2, 1),
        ("attacks with its beak and twice with its arms", 3, 2),
        ("attacks twice with its arms or uses Spit twice", 2, 2),
        ("makes a beak attack and two arm attacks", 3, 2),
    ],
)
def test_level_ups_multiattack(words, in_all, arms):
    usual = "makes three attacks: one with its beak and two with its arms"
    (creature,) = read(FIFTH.replace(usual, words).replace("+ 24)", "+ 24; Bloodied 34)")).creatures
    assert (creature.attacks_per_round, creature.attacks[1].count, creature.notes) == (in_all, arms, ())


@pytest.mark.parametrize(("dice", "in_all"), [("2d20", 2), ("1d20+1d14", 2), ("6d20", 6)])
def test_each_action_die_is_an_attack(dice, in_all):
    hounds = only(DCC.replace("Act 1d20", f"Act {dice}"))
    assert (hounds.attacks_per_round, hounds.attacks[0].count) == (in_all, in_all)
    assert dice in notes(hounds, "guess")["attacks_per_round"]


def test_a_deed_die_is_left_out_of_the_bonus():
    hounds = only(DCC.replace("bite +4", "bite +1d4+2"))
    assert attacks(hounds) == [("Bite", 1, 2, "1d8+1", False)]
    assert "+1d4+2" in notes(hounds, "guess")["attacks"]


@pytest.mark.parametrize("word", ["missile", "ranged"])
def test_a_missile_is_no_melee_attack(word):
    assert attacks(only(DCC.replace("missile fire", word))) == [("Bite", 1, 4, "1d8+1", False)]
