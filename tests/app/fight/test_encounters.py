"""Encounters: saved from a fight, started with a party, and brought in as reinforcements."""

import json
from pathlib import Path

import pytest

from gripbook.engine.fight.health import health_of
from tests.app.fight.desk import Desk, ask

FROZEN = Path(__file__).parent / "format-2/encounter.json"
CRYPT = json.loads(FROZEN.read_bytes())


def party(game):
    maren = {"name": "Maren", "system": game, "typed": {"dc": 15, "cm": 17}, "side": "party"}
    return {"gripbook": "party", "format": 2, "name": "Delvers", "game": game, "members": [maren]}


def names(desk):
    return [member.name for member in desk.fight.members.values()]


def test_the_foes_are_offered_and_come_back_unhurt_in_their_own_game():
    desk = Desk("pf1").add("Ogre", hp=30).add("Maren", side="party").tap("add_spell", {"spell": "web", "dc": "13"})
    desk.grapple("Maren", "Ogre", 5).pick("Ogre").tap("edit", {"wounds": "9", "prone": "yes", "control_2_1": "5"})
    assert health_of(desk.fight, "1").left == 21
    boxes = [each for each in desk.tap("show", "encounter").html.split("<input") if "member_" in each.split(">")[0]]
    assert ["checked" in each.split(">")[0] for each in boxes] == [True, False, False]
    saved = desk.tap("save_encounter", {"encounter": "Den", "member_1": "yes", "member_3": "yes"}).reply["made"]
    assert ask(file=json.dumps(saved)) == {"document": saved}

    later = Desk("5e").tap("add_encounter", saved, party("pf1"))
    assert later.reply["about"] == {"title": "Den", "game": "pf1", "combatants": 3}
    assert names(later) == ["Maren", "Ogre", "Web"]
    assert (health_of(later.fight, "2").left, later.holds, later.fight.ledger.status("2").prone) == (30, {}, False)
    assert names(later.tap("undo")) == []


def test_reinforcements_are_numbered_on_and_leave_the_fight_as_it_was():
    desk = Desk().tap("add_party", party("5e")).tap("add_encounter", CRYPT).grapple("Zombie 1", "Maren", 4)
    desk.tap("add_encounter", CRYPT | {"name": "More"})
    assert names(desk) == ["Maren", "Zombie 1", "Zombie 2", "Zombie 3", "Zombie 4"]
    assert (desk.reply["about"]["title"], desk.holds) == ("The flooded crypt", {("Zombie 1", "Maren"): 4})


def test_another_game_is_pointed_out_whichever_side_it_is_on():
    assert "Maren are for PF1, and this fight is 5e." in Desk().tap("add_encounter", CRYPT, party("pf1")).text
    desk = Desk().tap("add_party", party("pf1")).tap("add_encounter", CRYPT)
    assert "Zombie 1 are for 5e, and this fight is PF1." in desk.text


def test_an_encounter_needs_a_name_and_a_member():
    desk = Desk().add("Ogre")
    assert desk.tap("save_encounter", {"encounter": " ", "member_1": "yes"}).reply["field"] == "encounter"
    assert desk.tap("save_encounter", {"encounter": "Den"}).reply["refused"] == "Tick at least one member."
    assert ask(encounter=CRYPT, name=" \n")["error"] == "An encounter needs a name."
    assert (
        ask(encounter=CRYPT, name=" Room  2 ")["document"]
        == ask(file=json.dumps(CRYPT | {"name": "Room 2"}))["document"]
    )


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"members": []}, "This encounter is damaged. An encounter has 1 to 100 members."),
        ({"members": [{"name": "Rat", "system": "5e", "hp": "many"}]}, "“hp” is wrong"),
        ({"format": 3}, "This encounter comes from a newer version"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, said):
    assert said in ask(file=json.dumps(CRYPT | change))["error"]


def test_the_party_page_says_where_an_encounter_opens():
    assert "This is an encounter" in ask(to="receiving", file=FROZEN.read_text())["error"]
