import json
from base64 import b64encode
from pathlib import Path

from gripbook.app.tools.importer.requests import respond
from gripbook.engine.creatures.codec import read_creature, spelled_out, write_creature
from tests.statblocks.blocks import FIFTH, OLD_SCHOOL, PATHFINDER
from tests.statblocks.characters import MONK

# Records as the first version saved them. They must never be edited: add a file for a new format.
SAVED = json.loads(Path(__file__).with_name("saved-format-1.json").read_text(encoding="utf-8"))


def edited(block, **edits):
    (monster,) = respond({"text": block})["monsters"]
    edits = {name.replace("__", "."): text for name, text in edits.items()}
    return respond({"creature": monster["creature"], "edits": edits, "root": "/"})


def figures(monster):
    return monster["row"]["dc"], monster["row"]["cm"]


def test_a_file_is_read_from_its_bytes():
    reply = respond({"file": b64encode(PATHFINDER.encode("utf-16")).decode()})
    assert list(map(figures, reply["monsters"])) == [(24, 52)]


def test_an_answer_settles_its_question():
    ranged = OLD_SCHOOL.replace("5+2", "3-7").replace("Hug", "None")
    assert edited(ranged)["monster"]["attention"] == "question"
    monster = edited(ranged, hit_dice=" 4 + 1 ")["monster"]
    # DC 9 + 2. CM 10 + 5 x 4 + 1.
    assert (monster["attention"], figures(monster)) == (None, (11, 31))


def test_a_missing_name_is_asked_for_in_an_empty_field():
    nameless = FIFTH.replace("Fen Gripper\n", "")
    asked = edited(nameless)["html"].partition('id="asked"')[2].partition("</section>")[0]
    assert 'name="name" aria-describedby="read-name-about" value=""' in asked
    monster = edited(nameless, name="Tor")["monster"]
    assert (monster["row"]["name"], monster["attention"]) == ("Tor", None)


def test_a_refused_correction_keeps_what_was_read_and_the_others():
    reply = edited(FIFTH, str="strong", athletics="+9")
    assert (reply["valid"], figures(reply["monster"])) == (False, (19, 36))
    assert "whole number from 0 to 99" in reply["html"]


def test_a_rider_moves_with_its_figure():
    assert edited(PATHFINDER, cmb="14")["monster"]["creature"]["cmb_grapple"] == 18


def test_attacks_are_dropped_and_added():
    reply = edited(FIFTH, attacks__0__name="", attacks__2__name="Tail", attacks__2__grabs="yes")
    assert [(each["name"], each["grabs"]) for each in reply["monster"]["creature"]["attacks"]] == [
        ("Arm", True),
        ("Tail", True),
    ]


def test_saved_creatures_open_whole():
    opened = [respond({"creature": each["creature"], "edits": {}, "root": "/"})["monster"] for each in SAVED]
    for now, was in zip(opened, SAVED, strict=True):
        assert spelled_out(read_creature(now["creature"])).items() >= was["creature"].items()
        assert now["row"].keys() >= was["row"].keys()
    assert list(map(figures, opened)) == [(17, 36), (24, 52), (12, 37)]


def test_an_export_of_them_is_read_back():
    creatures = [each["creature"] for each in SAVED]
    assert [each["creature"] for each in respond({"text": json.dumps(creatures)})["monsters"]] == [
        write_creature(read_creature(each)) for each in creatures
    ]


def test_a_character_is_shown_with_what_its_class_gives_and_is_asked_nothing():
    reply = edited(json.dumps(MONK), wis="16")
    assert "Monk 5</bdi></b>, with Armour Class 15" in reply["html"]
    assert "+6 against AC, for 1d6+3 damage" in reply["html"]
    assert (reply["monster"]["attention"], 'name="challenge"' in reply["html"]) == (None, False)
