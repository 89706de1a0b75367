"""What a calculator with dice tells its page, so that the page can keep a bout."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest

from gripbook.app.bridge import handle
from gripbook.app.kit import ROLLS
from gripbook.app.kit.calculating import load
from gripbook.publish.catalogue import all_calculators


def ask(name, picked=False, **changes):
    values = load(name).example() | {key.rstrip("_"): str(value) for key, value in changes.items()}
    request = {"to": "calculator", "name": name, "values": values, "root": "/", "picked": picked}
    return json.loads(handle(json.dumps(request)))


def buttons(reply):
    """The fields that each button sets."""
    return [json.loads(fields) for fields in re.findall(r"data-set='([^']*)'", reply["html"])]


@pytest.mark.parametrize("calculator", all_calculators(), ids=lambda calculator: calculator.name)
def test_every_calculator_with_dice_keeps_bouts_and_names_only_its_own_fields(calculator):
    assert bool(calculator.play) == (ROLLS in calculator.fields)
    named = [name for group in calculator.groups if group.slot for name in group.slot.ends]
    if play := calculator.play:
        named += [*play.state, *play.actor, *play.action, *play.once, *play.dice, *play.sides, *play.sides.values()]
    assert set(named) <= {field.name for field in calculator.fields}


@pytest.mark.parametrize(
    ("name", "fields", "changes", "title"),
    [
        ("technique", {"rolls": "12,5"}, {"cp": "11"}, "Your grappler against the foe"),
        ("wrestling", {"to": "dominant", "rolls": "19"}, {"from": "dominant"}, "Fighter against Ogre"),
        ("toss", {"action": "grab", "rolls": "19"}, {"hold": "held"}, "Troll against Scout"),
        ("climb", {"to": "left-leg", "rolls": "19"}, {"zone": "left-leg"}, "Climber 1 against Giant"),
        ("unarmed", {"rolls": "18,99"}, {"actor": "foe"}, "Fighter against Foe"),
        ("spell", {"rolls": "3,4,5"}, {"cp": "12"}, "Web on the target"),
        ("casting", {"system": "pf1", "rolls": "1"}, {}, ""),
    ],
)
def test_a_finished_roll_is_a_step_that_changes_no_figure(name, fields, changes, title):
    play, reply = load(name).play, ask(name, **fields)
    assert reply["step"]["changes"].items() >= (changes | {"rolls": ""}).items()
    figures = {field.name for field in load(name).fields if not field.hidden} - {*play.state, *play.action, *play.once}
    assert figures & set(reply["step"]["changes"]) - {"injury_dice"} == {"rolls"}
    assert reply["title"] == title
    assert ask(name, **fields | {"rolls": fields["rolls"].rpartition(",")[0]})["step"] is None


def test_advantage_lasts_for_one_roll():
    assert ask("technique", edge="advantage", rolls="2,12,5")["step"]["changes"]["edge"] == ""


def test_an_action_without_dice_is_played_only_by_picking_it():
    assert ask("technique", technique="let-go")["step"] is None
    assert ask("technique", technique="let-go", picked=True)["step"]["changes"]["cp"] == "0"


def test_the_buttons_beside_a_result_start_from_where_it_leaves_the_bout():
    arrows = [each for each in buttons(ask("wrestling", to="dominant", rolls="19")) if each.get("to")]
    assert {each["from"] for each in arrows} == {"dominant"}
    assert {"hold": "held", "action": "thrash", "rolls": ""} in buttons(ask("toss", action="grab", rolls="19"))
    assert {"action": "strike", "to": "", "rolls": ""} in buttons(ask("climb", to="left-leg", rolls="19"))
    assert "takedown" in {each.get("technique") for each in buttons(ask("technique", cp=0, rolls="12,8"))}
    assert "takedown" not in {each.get("technique") for each in buttons(ask("technique", cp=0))}


def test_two_noughts_on_a_d100_are_100(calc):
    assert calc("unarmed rolls=18,00")["rolls"] == [18, 100]


@pytest.mark.parametrize(
    ("name", "fields", "lacking"),
    [
        ("climb", {"action": "strike", "zone": "head", "dice": ""}, "dice"),
        ("climb", {"action": "big-attack", "save_dc": ""}, "save_dc"),
        ("unarmed", {"knockouts": "shock"}, "foe_shock"),
    ],
)
def test_a_figure_that_one_action_lacks_is_asked_for_within_the_scene(gripbook, name, fields, lacking):
    reply = ask(name, **fields)
    assert f'data-figure-form="{lacking}"' in reply["html"]
    assert 'id="scene"' in reply["html"]
    assert list(reply["errors"]) == [lacking]
    assert gripbook("calc", name, *(f"{key}={value}" for key, value in fields.items())).exit_code == 2


def test_breaking_free_of_a_spell_names_no_game_and_ends_the_spell():
    link = re.search(r'technique/\?([^"]*)', ask("spell", save_dc=15, rolls="3,4,5")["html"])
    escape = dict(parse_qsl(unescape(link[1])))
    assert escape.items() >= {"figures": "mine", "dc": "15", "held": "12", "target_spell": "yes"}.items()
    assert "system" not in escape
    assert "target_spell" not in ask("technique", **escape, rolls="15,1")["step"]["changes"]
    assert ask("technique", **escape, rolls="15,10")["step"]["changes"]["target_spell"] == ""
