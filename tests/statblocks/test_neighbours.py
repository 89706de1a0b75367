"""Several things in one text: each creature keeps its own figures, whatever stands beside it."""

import pytest

from gripbook.statblocks.reading import read
from tests.statblocks.blocks import APE, EEL, FIFTH, GRIPPER, OLD_SCHOOL, PATHFINDER, notes, summaries, summary


def figures_of(text):
    reading = read(text)
    assert reading.problems == ()
    return [(each.name, each.hit_dice, each.ac) for each in reading.creatures]


def test_an_entry_without_hit_dice_takes_none_from_the_next():
    entries = (
        "Doorman: HP 6; AC 7[12]; Atk club (1d4); Save 14\n"
        "Reeve (Ftr3): HP 17; AC 5[14]; Atk spear (1d6); Save 12\n"
        "Hedge Witch: HD 2; HP 9; AC 9[10]; Atk staff (1d6)\n"
        "Hydra, 5 HD: HD 5; AC 4[15]\n"
        "Wisp: AC 0[19]; Atk touch (1d4); CL/XP 3/60\n"
    )
    assert figures_of(entries) == [
        ("Doorman", None, 12),
        ("Reeve (Ftr3)", "3", 14),
        ("Hedge Witch", "2", 10),
        ("Hydra, 5 HD", "5", 15),
        ("Wisp", None, 19),
    ]
    doorman, reeve, *_ = read(entries).creatures
    assert "hit_dice" in notes(doorman, "question")
    assert "level" in notes(reeve, "guess")["hit_dice"]


def test_a_block_without_armour_class_takes_none_from_the_next():
    text = "Mould\nArmour Class No roll needed\nHit Dice 2\nDrake\nArmour Class 2 [17]\nHit Dice 7"
    assert figures_of(text) == [("Mould", "2", None), ("Drake", "7", 17)]


def test_a_block_without_hit_dice_takes_none_from_the_next():
    text = "Ape\nArmor Class: 4 [15]\nMorale: 8\nImp\nHit Dice: 2\nArmor Class: 7 [12]\nMorale: 8"
    assert figures_of(text) == [("Ape", None, 15), ("Imp", "2", 12)]


def test_an_entry_leaves_the_last_line_of_the_block_above():
    assert summaries(FIFTH.partition("Many Arms")[0] + "Barrow Ape: HD 5+2; AC 4[15]") == [GRIPPER, APE]


def test_blocks_run_together_on_one_line():
    text = "Imp Armor Class: 15 Hit Dice: 4 Morale: 11 It is grey. Shade Armor Class: 20 Hit Dice: 10 Morale: 9"
    assert figures_of(text) == [("Imp", "4", 15), ("Shade", "10", 20)]


def test_creatures_named_in_a_sentence_are_marked_as_guesses():
    text = "Guard room. Four sleepy orcs (AC 7, HD 1, hp 4) sit here by the fire with an ogre (AC 5, HD 4+1, hp 20)."
    assert figures_of(text) == [("sleepy orcs", "1", 12), ("ogre", "4+1", 14)]
    assert all("name" in notes(each, "guess") for each in read(text).creatures)


@pytest.mark.parametrize("between", ["\t", " | "])
def test_blocks_side_by_side(between):
    rows = [["", "Common", "Giant"], ["Armor Class:", "11", "13"], ["Hit Dice:", "1", "3"], ["Morale:", "7"]]
    text = "Vole\n" + "\n".join(between.join(row) for row in rows)
    assert figures_of(text) == [("Vole (Common)", "1", 11), ("Vole (Giant)", "3", 13)]


@pytest.mark.parametrize(
    "extra",
    [
        "Species\tCR\tSize\tHD\nBrook eel\t1/8\tTiny\t1d8\nRiver eel\t1\tLarge\t2d8\n",
        "Making a Bog Eel\nArmor Class: Natural armor improves.\nHit Dice: Change all to d8s.\nAbilities: Str +4\n",
        "Eel Guard CR 2\nXP 600\nhp 19 (see page 12)\n",
        "Tongue (Ex) Its tongue has\nAC 15, hp 10, and Str 20.\n",
    ],
)
def test_what_is_printed_among_pathfinder_blocks_is_no_creature(extra):
    assert summaries(PATHFINDER + extra + PATHFINDER) == [EEL, EEL]


def test_a_second_table_of_scores_is_a_second_creature():
    unskilled = FIFTH.replace("Athletics +7, ", "")
    pup = "Pup\nSTR DEX CON INT WIS CHA\n10 (+0) 8 (-1) 9 (-1) 3 (-4) 12 (+1) 5 (-3)\nSkills Athletics +2\n"
    first, second = read(unskilled + pup).creatures
    assert (first.athletics, second.name, second.strength, second.athletics) == (None, "Pup", 10, 2)


def test_figures_that_count_upwards_are_no_page_numbers():
    blocks = [PATHFINDER.replace("Cha 6", f"Cha {score}") + "It swims.\n" * 9 for score in (6, 7, 8)]
    assert summaries("".join(blocks)) == [EEL] * 3


def test_a_nameless_block_leaves_the_one_above_whole():
    brief = FIFTH.partition("Many Arms")[0]
    first, second = read(brief + brief.replace("Fen Gripper\n", "")).creatures
    assert (summary(first), second.name) == (GRIPPER, "Unnamed creature")


@pytest.mark.parametrize("foot", ["{}\nTales of the Fens", "Tales of the Fens {}"])
def test_what_is_printed_on_every_page_is_passed_over(foot):
    lines = ((FIFTH + PATHFINDER + OLD_SCHOOL) * 12).splitlines()
    pages = ("\n".join([*lines[start : start + 23], foot.format(40 + start // 23)]) for start in range(0, 552, 23))
    assert summaries("\n".join(pages)) == [GRIPPER, EEL, APE] * 12


@pytest.mark.parametrize("below", [OLD_SCHOOL, OLD_SCHOOL.replace("Hit Dice: 5+2\n", "").replace("Att", "HD 5+2\nAtt")])
@pytest.mark.parametrize(
    "mention",
    [
        "Its gullet has AC 7 [12].",
        "It can be cut open from within (AC 7), with a knife.",
        "From within it counts as having\nAC 7 against knives.",
        "Foes of HD 2 or less flee.",
        "A shield gives AC 1 better, and apes of HD 3 or more have AC 5.",
        "Those with HD 7 have AC 4 and fight on.",
    ],
)
def test_a_figure_in_prose_makes_no_creature(mention, below):
    assert summaries(f"{OLD_SCHOOL}{mention}\n{below}") == [APE, APE]


@pytest.mark.parametrize("space", [" ", "\n"])
def test_a_stomachs_armour_class_doesnt_split_its_owner(space):
    swallower = PATHFINDER.replace("constrict (1d8+9)", f"swallow whole (1d8 acid,{space}AC 13, 4 hp)")
    assert summaries(swallower.partition("Feats")[0] + OLD_SCHOOL) == [EEL, APE]
