"""Text that looks like part of a block and isn't, and parts of a block that look like something else."""

import re

import pytest

from gripbook.engine.creatures.codec import ENTRIES
from gripbook.statblocks.reading import read
from tests.statblocks.blocks import FIFTH, OLD_SCHOOL, PATHFINDER, SAMPLES, notes, only

UNTRAINED = FIFTH.replace("Skills Athletics +7, Stealth +2\n", "")
LABELS = (
    r"(?m)(^|; |, )(Armor Class|Hit Points|Hit Dice|Skills|Condition Immunities|Challenge(?! L)|Melee|Feats|Attacks"
    r"|Special Attacks|Base Atk|CMB|CMD|Fort|Ref|Will|AC|hp|Saving Throws?):? "
)


def renamed(block, name):
    return block.replace(only(block).name, name, 1)


@pytest.mark.parametrize("block", SAMPLES)
@pytest.mark.parametrize(
    ("typed", "name", "guessed"),
    [
        ("Warden of the\nDeep", "Warden of the Deep", False),
        ("Warden\nof the Deep", "Warden of the Deep", False),
        ("ANCIENT\nMIRE WYRM", "Ancient Mire Wyrm", False),
        ("Giant Venomous\nMudskipper", "Giant Venomous Mudskipper", True),
        ("Sunken Shrine\nImp", "Imp", True),
        ("Mire Wyrm\nElder Mire Wyrm", "Elder Mire Wyrm", False),
        ("Marsh Dwellers\nMudskipper", "Mudskipper", False),
        ("Fenland Bestiary\nMudskipper", "Mudskipper", False),
        ("Sunken Marsh Shrine\n\nMudskipper", "Mudskipper", False),
    ],
)
def test_a_wrapped_name_is_told_from_a_heading(block, typed, name, guessed):
    creature = only(renamed(block, typed))
    assert (creature.name, "name" in notes(creature, "guess")) == (name, guessed)


def test_a_name_takes_nothing_from_the_last_field_above():
    above = PATHFINDER + "Languages Common,\nDeep Marsh Speech\n"
    assert [each.name for each in read(above + FIFTH).creatures] == ["Gorge Eel", "Fen Gripper"]


@pytest.mark.parametrize("block", [UNTRAINED, UNTRAINED.partition("Many Arms")[0]])
@pytest.mark.parametrize(
    "prose",
    [
        "A tame one has Skills Athletics +9 and is rare.",
        "Variant: Wrestler\nSkills Athletics +9",
        "In water it gains Condition Immunities grappled.",
    ],
)
def test_lists_in_the_prose_below_are_not_its_own(block, prose):
    creature = only(block + prose)
    assert (creature.athletics, creature.has("immune")) == (None, False)


@pytest.mark.parametrize(
    ("block", "lost", "prose", "key"),
    [
        (FIFTH, "Challenge 5 (1,800 XP)\n", "It can summon a beast of CR 2 or lower.", "challenge"),
        (FIFTH, "Armor Class 14 (natural armor)\n", "", "ac"),
        (PATHFINDER, "; CMD 24 (can't be tripped)", "Web (Ex) The web has CMD 25.", "cmd"),
        (PATHFINDER, "Base Atk +5; ", "Its rider uses BAB +9.", "bab"),
    ],
)
def test_a_lost_figure_is_not_taken_from_a_sentence(block, lost, prose, key):
    assert ENTRIES[key].of(only(block.replace(lost, "") + prose)) is None


def test_a_description_above_the_figures_gives_none():
    assert only(FIFTH.replace("Armor Class", "Often met with a CR 1 hag.\nArmor Class")) == only(FIFTH)


@pytest.mark.parametrize("dice", ["5~8", "5 (or 8)", "5 and up", "5 or\nMore"])
def test_a_choice_of_hit_dice_is_asked_about(dice):
    assert "range or a choice" in notes(only(OLD_SCHOOL.replace("5+2", dice)), "question")["hit_dice"]


@pytest.mark.parametrize(("dice", "guessed"), [("5 (leaders 8)", True), ("5 (22 hp)", False), ("5 (+5)", False)])
def test_other_hit_dice_in_brackets_are_pointed_out(dice, guessed):
    creature = only(OLD_SCHOOL.replace("5+2", dice))
    assert (creature.hit_dice, "hit_dice" in notes(creature, "guess")) == ("5", guessed)


@pytest.mark.parametrize("entry", ["Ape: 5 HD AC 15", "Ape: AC 15, 5 HD, 22 hp"])
def test_hit_dice_before_their_label(entry):
    assert (only(entry).hit_dice, only(entry).ac) == ("5", 15)


@pytest.mark.parametrize("rider", [" 22 vs. grapple", "; 22 vs. grapple", " / 22 grapple", " (-2 vs. grapple)"])
def test_riders_however_they_are_set_off(rider):
    assert only(PATHFINDER.replace(" (can't be tripped)", rider)).cmd_grapple == 22


def test_a_rider_on_a_swapped_figure_is_not_dropped_unseen():
    swapped = only(PATHFINDER.replace("CMB +13", "CMB 24").replace("CMD 24", "CMD +13"))
    assert "+17 grapple" in notes(swapped, "warning")["cmb_grapple"]


def test_a_size_in_another_form_is_pointed_out():
    assert "Huge" in notes(only(FIFTH.replace("monstrosity", "monstrosity (Huge in eel form)")), "guess")["size"]


@pytest.mark.parametrize(
    "data",
    [
        "Name,Size,CR,Str,Dex,Skills,Skills\nEel,Huge,4,18,12,Stealth +3,Athletics +6",
        "Name,Size,CR,Str,Dex,Skill 1,Skill 2\nEel,Huge,4,18,12,Stealth +3,Athletics +6",
        '{"name": "Eel", "size": "Huge", "cr": 4, "str": 18, "dex": 12, "skills": {"athletics": true}}',
        '{"name": "Eel", "str": 18, "dex": 12, "skills": [{"skill": "Athletics", "bonus": 6}]}',
    ],
)
def test_skills_in_other_shapes(data):
    assert only(data).athletics == 6


def test_a_skills_line_out_of_place_is_used_as_a_guess():
    creature = only(UNTRAINED + "Skills Athletics +7, Stealth +2")
    assert creature.athletics == 7
    assert "below the stat block" in notes(creature, "guess")["athletics"]


@pytest.mark.parametrize("skills", ["Athletics +7, Athletics +9", "Athletics +7 (+10 when grappling)"])
def test_a_second_bonus_is_pointed_out(skills):
    creature = only(FIFTH.replace("Athletics +7", skills))
    assert creature.athletics == 7
    assert "athletics" in notes(creature, "warning")


@pytest.mark.parametrize("struck", ["~~+5~~", "<del>+5</del>"])
def test_what_is_struck_out_is_gone(struck):
    assert only(FIFTH.replace("Athletics +7", f"Athletics {struck} +7")) == only(FIFTH)


@pytest.mark.parametrize("block", [FIFTH.replace("prone", "grappled"), PATHFINDER, OLD_SCHOOL])
@pytest.mark.parametrize("between", [". ", " - ", " — ", "", " (https://rules.test/3) "])
def test_whatever_stands_between_a_label_and_its_value(block, between):
    assert only(re.sub(LABELS, rf"\1\2{between}", block)) == only(block)


def test_every_hyphen_at_once_is_one_minus_sign():
    assert only(FIFTH.replace("-", "-\xad‐‑")) == only(FIFTH)


def test_a_challenge_with_a_space_in_it_is_asked_for():
    assert "challenge" in notes(only(FIFTH.replace("5 (1,800 XP)", "1 3")), "question")


@pytest.mark.parametrize("heading", ["CMD vs grapple", "CMD (vs. Grapple)", "Grappling CMD"])
def test_a_column_for_the_grapple_rider(heading):
    assert only(f"Name,Size,Str,Dex,BAB,CMB,CMD,{heading}\nEel,Huge,23,12,5,13,24,26").cmd_grapple == 26


def test_a_json_key_given_twice():
    creature = only('{"name": "Eel", "size": "Huge", "cr": 4, "str": 23, "dex": 12, "hp": 9, "hp": 42, "str": 8}')
    assert (creature.strength, creature.hp) == (None, 42)
    assert "given twice" in notes(creature, "question")["str"]
    assert "given twice" in notes(creature, "warning")["hp"]
    assert notes(only('{"name": "Ape", "hd": 5, "hd": 5}'), "question") == {}


def test_a_list_given_twice_loses_no_creature():
    twice = '{"foes": [{"name": "Ape", "hd": 5}], "foes": [{"name": "Imp", "hd": 2}]}'
    assert [each.name for each in read(twice).creatures] == ["Ape", "Imp"]
