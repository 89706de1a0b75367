import subprocess
import sys

import pytest


def test_the_text_answer_shows_its_working(gripbook):
    result = gripbook("calc", "control-maximum", "system=pf1", "str=21", "dex=8", "bab=3", "size=large")
    assert result.stdout.startswith("Control Maximum 31\n")
    assert "Large, rounded down | ×3/2 | 31" in result.stdout
    assert "<" not in result.stdout


def test_values_may_be_typed_loosely(gripbook, calc):
    loose = gripbook("calc", "Control_Maximum", "System=Pathfinder", "str= 21 ", "dex=+8", "size= LARGE", "--json")
    assert '"control_maximum": 30' in loose.stdout
    assert calc("grapple-dc system=osr attack=4 str_bonus=−2 dex_bonus=–1")["grapple_dc"] == 13


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("grapple-dc system=5e str=strong", "str: Enter a whole number from 0 to 99"),
        ("grapple-dc system=5e str=100", "str: Enter a whole number from 0 to 99"),
        ("grapple-dc system=5e str=" + "9" * 5000, "str: That is too long"),
        ("grapple-dc system=4e", "system: Enter 5e, pf1 or osr"),
        ("grapple-dc cmd=18", "system: This is needed"),
        ("grapple-dc system=pf1", "cmd: This is needed"),
        ("grapple-dc system=5e athletic=yes", "Did you mean athletics?"),
        ("grapple-dc system=5e athletics=maybe", "athletics: Enter yes or no"),
        ("grapple-dc system=5e str", "field=value"),
        ("grapple-dc system=5e str=10 str=12", "str: You gave this field twice"),
        ("control-maximum system=osr hd=four", "hd: Write Hit Dice"),
        ("technique actor=5e/no-such-beast dc=12 cm=20", "actor: No creature here has the id “5e/no-such-beast”"),
        ("technique actor=5e/ogre target=ogre", "target: No creature here has the id “ogre”"),
        ("matchup a=5e/ogre b=5e/ogre/large", "b: No creature"),
        ("matchup a=party/card/0 b=5e/ogre", "a: No creature"),
        ("matchup a=5e/ogre b=eNqrVspLzE1V", "b: This creature's code is damaged"),
        ("wrestling creature=5e/ogre", "creature: This takes PF1 creatures, and Ogre isn't one"),
        ("grappel", "no such calculator"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(gripbook, line, said):
    result = gripbook("calc", *line.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def test_every_wrong_field_is_named_at_once(gripbook):
    errors = gripbook("calc", "control-maximum", "system=5e", "str=x", "size=enormous").stderr
    assert "str: " in errors
    assert "size: Enter fine, diminutive" in errors


def test_a_field_that_does_not_apply_is_named(gripbook):
    result = gripbook("calc", "grapple-dc", "system=osr", "attack=2", "str=18", "--json")
    assert '"grapple_dc": 12' in result.stdout
    assert result.stderr == "warning: str was not used. It counts only with system=5e|pf1.\n"


def test_fields_can_be_listed(gripbook):
    listed = gripbook("calc", "grapple-dc", "--fields").stdout
    assert "CMD: a whole number from -99 to 200; with system=pf1" in listed
    assert "The defender: a bestiary id, like 5e/ogre" in listed


@pytest.mark.parametrize(("pair", "loads"), [("cm=20", False), ("creature=5e/ogre", True)])
def test_the_bestiary_is_loaded_only_for_an_id(pair, loads):
    run = f"main(['calc', 'control-maximum', '{pair}'], standalone_mode=False)"
    script = f"import sys; from gripbook.cli import main; {run}; print('gripbook.publish.bestiary' in sys.modules)"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.split()[-1] == str(loads)
