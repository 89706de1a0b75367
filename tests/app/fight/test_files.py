"""Format 1. The files in format-1/ are frozen: every later release must open them, so never change them."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from dataclasses import fields
from pathlib import Path

import pytest

from gripbook.app.tools.fight import figures
from gripbook.engine.creatures.combatant import Combatant, Trait
from tests.app.fight.desk import Desk, ask

FOLDER = Path(__file__).parent / "format-1"
FIGHT, PARTY = ((FOLDER / name).read_text(encoding="utf-8") for name in ("fight.json", "party.json"))


def changed(text, **changes):
    return json.dumps(json.loads(text) | changes)


def with_fact(*fact):
    return changed(FIGHT, log=[*json.loads(FIGHT)["log"], {"text": "?", "facts": [fact]}])


def with_member(**member):
    return changed(PARTY, members=[member])


def test_the_frozen_files_and_link_read_as_they_were_written():
    assert ask(file=FIGHT) == {"document": json.loads(FIGHT)}
    assert ask(file=PARTY) == ask(link=(FOLDER / "link.txt").read_text()) == {"document": json.loads(PARTY)}


def test_the_frozen_fight_stands_where_it_was_left():
    desk = Desk(log=json.loads(FIGHT)["log"], mutual="no").tap("undo")
    fight = desk.fight
    assert desk.holds == {
        ("Maren", "Kobold 2"): 3,
        ("Zoë ✦", "Snake"): 8,
        ("Zoë ✦", "Kobold 1"): 3,
        ("Snake", "Maren"): 6,
        ("Web", "Zoë ✦"): 3,
    }
    assert [member.name for member in fight.members.values()][:3] == ["Zoë ✦", "Maren", "Snake"]
    for said in ("Under the mill Pathfinder · round 1", "14/17 hp", "prone stunned, 3 turns", "strangled, 1 of 3"):
        assert said in desk.text
    assert "reaction spent" in desk.text


def test_what_a_figure_means_when_left_out_never_changes():
    member = figures.from_json({"name": "A", "dc": 10})
    given = {name: text for name, text in figures.to_form(member).items() if name not in ("name", "dc")}
    it = member.combatant
    assert given == {}
    assert (it.cm, it.attack, str(it.dice), it.size, it.weapon, it.con_bonus) == (
        None,
        0,
        "1d4",
        "medium",
        "unarmed",
        0,
    )
    assert (member.side, member.hp, member.attacks) == ("foes", None, 1)


def test_every_figure_that_the_engine_has_can_be_saved():
    assert {field.name for field in fields(Combatant)} - figures.FIELDS.keys() == {"id", "traits"}


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + PARTY, PARTY.replace("\n", "\r\n"), json.dumps(json.loads(PARTY), sort_keys=True), PARTY + "\n\n"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert ask(file=saved) == {"document": json.loads(PARTY)}


def test_what_is_taken_in_can_be_read_again():
    taken = ask(file=changed(FIGHT, format=1.0, undone=0.0, log=[{"text": ""}]))
    assert ask(file=json.dumps(taken["document"])) == taken


REFUSED = {
    "is empty": " \n",
    "stops being JSON on line 3": "\n".join(FIGHT.splitlines()[:3])[:-9],
    "isn't a fight or a party": "[" * 100_000,
    "larger than 10 MB": " " * 10_000_001,
    "newer version": changed(FIGHT, format=2),
    "has no “logs”": changed(FIGHT, logs=[]),
    "option “flying”": changed(FIGHT, options={"flying": "yes"}),
    "from 0 to 26": changed(FIGHT, undone=27),
    "has 10,001 entries": changed(FIGHT, log=[{"text": ""}] * 10_001),
    "Entry 27 of its log is wrong. Nobody in this fight is called “99”": with_fact("control", "99", 1, "1"),
    "from 0 to 99,999": with_fact("control", "2", -1, "1"),
    "could not have happened": with_fact("control", "1", 1, "1"),
    "1 to 100 members": changed(PARTY, members=[{"name": "A", "dc": 1}] * 101),
    "“cm” is wrong": with_member(name="A", dc=10, cm=0),
    "“dice” is wrong": with_member(name="A", dc=10, dice="many"),
    "“name” is wrong. Enter up to 60": with_member(name="A" * 61, dc=10),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    assert cause in ask(file=REFUSED[cause])["error"]


def test_a_link_that_is_cut_short_too_long_or_too_much_unpacked_is_refused():
    link = (FOLDER / "link.txt").read_text().strip()
    assert "cut short" in ask(link=link[:-10])["error"]
    assert "longer than 30,000" in ask(link="A" * 30_001)["error"]
    assert "damaged" in ask(link=urlsafe_b64encode(zlib.compress(b" " * 20_000_000, 9)).decode())["error"]


def test_the_manual_gives_examples_that_open_and_names_every_figure_and_trait():
    manual = (Path(__file__).parents[3] / "docs/fight-files.md").read_text(encoding="utf-8")
    examples = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    assert [ask(file=example)["document"]["gripbook"] for example in examples] == ["party", "fight"]
    assert [name for name in (*figures.FIELDS, *Trait) if f"`{name}`" not in manual] == []
