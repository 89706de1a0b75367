import pytest

from gripbook.statblocks.reading import read
from tests.statblocks.blocks import APE, EEL, GRIPPER, notes, only, summaries, summary

SHEET = "Name,Size,CR,Str,Dex,Skills\nFen Gripper,Large,5,19,8,Athletics +7\n"


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET,
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        SHEET.replace(",", "|"),
        SHEET.replace(",", " , "),
        "sep=;\n" + SHEET.replace(",", ";").replace("19", "19,0"),
        "Monsters of the fens,,,,,\n,,,,,\n" + SHEET + "Beasts,,,,,\nTotal,,5,19,8,\n",
        "".join(f",{line},\n" for line in SHEET.splitlines()),
        '"Monster Name","Size","Challenge Rating (CR)","STRENGTH","Dex Score","Athletics"\n'
        '"Fen Gripper","L","5.00","19 (+4)","=""8""","7"',
        "Beastie,Type,Prof. Bonus,Str,Str Mod,Dex,Athletics,Size\nFen Gripper,monstrosity,+3,19,4,8,7,lg",
        "Name,Fen Gripper\nSize,Large\nCR,5\nStr,19\nDex,8\nSkills,Athletics +7",
        "Name,Size,CR,Abilities,,Athletics\n,,,Str,Dex,\nFen Gripper,Large,5,19,8,x",
        "# Foes\n| | Name | Size | CR | Str | Dex | Skills |\n|-|-|\n| | Fen Gripper | L | 5 | 19 | 8 | Athletics |",
    ],
)
def test_sheets_as_people_keep_them(sheet):
    assert summaries(sheet) == [GRIPPER]


def test_each_row_has_its_own_game():
    assert summaries(
        "Name,Size,CR,Str,Dex,Athletics,Base Atk,CMB,CMD,HD\n"
        "Fen Gripper,Large,5,19,8,7,,,,\n"
        "Gorge Eel,Huge,4,23,12,,5,13 (17 grapple),24,5d10\n"
        "Barrow Ape,,,,,,,,,5+2\n"
    ) == [GRIPPER, EEL, APE]


@pytest.mark.parametrize(
    "cell", ["1/4", "¼", "0.25", '"0,25"', ".25", "4-Jan", "01-Apr", "1/4/2024", "2024-01-04", "04. Jan", "2.5E-01"]
)
def test_fractions_as_spreadsheets_save_them(cell):
    assert only(SHEET.replace(",5,", f",{cell},")).challenge == "1/4"


@pytest.mark.parametrize("cell", ["02-Jan", "1/2/2024", "2024-01-02"])
def test_hit_dice_that_became_a_date_are_asked_about(cell):
    assert "hit_dice" in notes(only(f"Name,HD,AC\nMite,{cell},7"), "question")


@pytest.mark.parametrize("cells", ["4,-1", "+4,+1"])
def test_modifiers_are_not_taken_for_scores(cells):
    assert "modifier" in notes(only(SHEET.replace("19,8", cells)), "question")["str"]


@pytest.mark.parametrize(
    ("sheet", "game"),
    [
        ("Name,Size,CR,Str,Dex,Fort,Ref,Will\nEel,Huge,4,23,12,7,5,1", "pf1"),
        ("Name,Hit Dice,Str,Dex,AC\nBrute,7d10+21,19,8,11", "5e"),
        ("Name,Size,HD,AC,CL\nBrute,Large,4d8+1,5,4", "osr"),
    ],
)
def test_the_columns_tell_the_game(sheet, game):
    assert only(sheet).system == game


def test_old_school_figures_in_two_columns():
    ape = only("Name,HD,HD mod,AC,AAC\nApe,5,2,4,15")
    assert (ape.hit_dice, ape.ac, ape.notes) == ("5+2", 15, ())


def test_a_sheet_without_skills_says_what_it_assumed():
    assert "untrained" in notes(only("Name,Size,CR,Str,Dex\nMite,Tiny,0,3,12"), "guess")["athletics"]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Eel, Gorge,Huge,4,23,12,Swim +4\n", "7 cells under 6"),
        ('"Eel,Huge,4,23,12,\nMite,Tiny,0,3,12,\n', "not closed"),
    ],
)
def test_a_row_out_of_line_is_reported_and_the_rest_are_kept(row, words):
    reading = read(SHEET + row)
    assert list(map(summary, reading.creatures)) == [GRIPPER]
    (problem,) = reading.problems
    assert problem.place.startswith("Line 3")
    assert words in problem.text


def test_a_quoted_cell_may_be_very_long():
    lore = "It lurks, and waits.\n" * 10_000
    reading = read(f'Name,Notes,HD,AC\nNewt,"{lore}",2,12\nToad,,3,11\n')
    assert ([(each.name, each.hit_dice) for each in reading.creatures], reading.problems) == (
        [("Newt", "2"), ("Toad", "3")],
        (),
    )


def test_a_quotation_that_runs_to_the_end_is_reported():
    reading = read('Name,HD,Notes\nToad,3,\nNewt,2,"damp\n' + "Eft,1,small\n" * 20_000)
    assert [each.name for each in reading.creatures] == ["Toad"]
    assert str(reading.problems[0]).startswith("Line 3: A quotation mark seems to be opened here")
