import json

import pytest
from click.testing import CliRunner

from gripbook.cli import main
from gripbook.statblocks.decoding import MOST_BYTES
from gripbook.statblocks.reading import read
from tests.statblocks.blocks import APE, EEL, FIFTH, GRIPPER, OLD_SCHOOL, PATHFINDER
from tests.statblocks.characters import KNIGHT, MONK, RANGER

KEYS = ("name", "system", "size", "str", "dex", "grapple_dc", "control_maximum")
SECOND_EDITION = "Mire Hound Creature 3\nN Medium Beast\nPerception +9\nStr +4, Dex +2\nAC 18; Fort +10\nHP 45\n"


def run(data, *options, charset="utf-8"):
    return CliRunner(charset=charset).invoke(main, ["import", "-", *options], input=data, catch_exceptions=False)


def test_json_has_the_fixed_keys_and_reads_back_the_same(gripbook, tmp_path):
    file = tmp_path / "foes.txt"
    file.write_text(FIFTH + PATHFINDER + OLD_SCHOOL, encoding="utf-16")
    result = gripbook("import", file, "--json")
    assert [tuple(record[key] for key in KEYS) for record in json.loads(result.stdout)] == [GRIPPER, EEL, APE]
    assert run(result.stdout, "--json").stdout == result.stdout


def test_a_missing_name_is_asked_for_and_can_be_given():
    nameless = FIFTH.replace("Fen Gripper\n", "")
    asked = run(nameless, "--strict")
    assert (asked.exit_code, "What is this creature called?" in asked.stderr, "--name" in asked.stderr) == (
        2,
        True,
        True,
    )
    (record,) = json.loads(run(nameless, "--json", "--name", "Tor").stdout)
    assert (record["name"], record["review"]) == ("Tor", [])


def test_the_table():
    rows = [line.split() for line in run(FIFTH + OLD_SCHOOL).stdout.splitlines()]
    assert rows[0] == ["Name", "Game", "Size", "STR", "DEX", "DC", "Attack", "Dice", "CM"]
    assert rows[2][:8] == ["Fen", "Gripper", "5e", "large", "19", "8", "17", "+8"]
    assert rows[3][:7] == ["Barrow", "Ape", "osr", "-", "-", "-", "12"]


def test_what_is_skipped_or_open_goes_to_standard_error_and_fails_only_when_strict():
    text = OLD_SCHOOL.replace("5+2", "3-7") + FIFTH + SECOND_EDITION
    result = run(text, "--json")
    assert (result.exit_code, len(json.loads(result.stdout))) == (0, 2)
    assert "skipped: Line 28 (Mire Hound): This looks like Pathfinder 2e" in result.stderr
    assert "question: Line 1 (Barrow Ape): Hit Dice are given as a range" in result.stderr
    assert (run(text, "--strict").exit_code, run(FIFTH + OLD_SCHOOL, "--strict").exit_code) == (2, 0)


def test_a_note_that_many_share_is_given_once():
    (line,) = run("Name,Size,CR,Str,Dex\n" + "Mite,Tiny,0,3,12\n" * 30).stderr.splitlines()
    assert line.startswith("guess: Line 2 (Mite) and 29 others:")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (SECOND_EDITION, "Pathfinder 2e"),
        ('[{"name": "Mite",\n "str": }]', "Line 2"),
        ("[" * 100_000, "nested"),
        (b"x" * (MOST_BYTES + 1), "10 MB"),
    ],
    ids=["another game", "broken", "nested", "large"],
)
def test_bad_input_exits_2_and_names_the_cause(data, words):
    result = run(data, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_name_stays_text():
    result = run("Name,HD,AC\n[red]Imp\x1b[2J\x07,1,7\n")
    assert "[red]Imp" in result.stdout
    assert not {"\x1b", "\x07"} & set(result.stdout + result.stderr)


def test_a_terminal_without_a_letter_still_gets_the_table():
    assert "Gripper" in run(FIFTH.replace("Fen", "沼").encode(), charset="cp1252").stdout


def test_a_characters_worked_out_armour_class_is_reported_and_is_blank_again_when_read_back():
    result = run(json.dumps([MONK, KNIGHT, RANGER]), "--json", "--strict")
    assert (result.exit_code, [record["ac"] for record in json.loads(result.stdout)]) == (0, [13, 21, 19])
    assert read(result.stdout).creatures == read(json.dumps([MONK, KNIGHT, RANGER])).creatures
