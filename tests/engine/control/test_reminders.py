"""What an action provokes and earns, and how it is told."""

import pytest

from gripbook.engine.control import reminders
from gripbook.engine.control.narration import narrate
from tests.engine.control.scenes import outcome, scene, technique


@pytest.mark.parametrize(
    ("game", "key", "situation", "provokes"),
    [
        ("5e", "grapple", {}, True),
        ("pf1", "grapple", {}, True),
        ("osr", "grapple", {}, False),
        ("osr", "grapple", {"options": {"osr_opportunity": True}}, True),
        ("5e", "grapple", {"cp": 1}, False),
        ("5e", "grapple", {"a": {"traits": ["natural"]}}, False),
        ("5e", "grapple", {"opportunity": True}, False),
        ("5e", "grapple", {"facts": [("control", "b", 5, "c")]}, False),
        ("5e", "counter", {"held": 1}, False),
        ("5e", "shove", {}, False),
    ],
)
def test_only_a_new_grip_provokes(game, key, situation, provokes):
    moment = scene(game, **situation)
    assert reminders.provokes(moment, technique(moment, key)) is provokes


def earned(moment, key, *faces):
    found = reminders.after(moment, technique(moment, key), outcome(moment, key, *faces))
    return " ".join(reminder.text for reminder in found)


def test_sweeping_up_is_an_option_earned_by_incapacitating():
    pixie, option = {"cm": 5}, {"sweeping_up": True}
    assert earned(scene(b=pixie), "grapple", 15, 4) == "B can be silenced, or carried like an object."
    assert "A may now grapple another" in earned(scene(b=pixie, options=option), "grapple", 15, 4)
    assert earned(scene(b=pixie, options=option), "grapple", 15, 3) == ""


def test_pain_may_test_morale():
    assert earned(scene(cp=11), "inflict-pain", 15, 1) == ""
    assert "B checks morale" in earned(scene(cp=11, options={"morale": True}), "inflict-pain", 15, 1)


def test_a_constrictor_is_told_of_its_coils():
    assert "may coil round" in earned(scene("pf1", a={"constrict": "1d8+4"}), "grapple", 15, 1)


def test_moving_a_foe_may_end_other_grips():
    assert earned(scene(cp=1), "drag", 15, 1) == ""
    assert "out of reach" in earned(scene(cp=1, facts=[("control", "b", 1, "c")]), "drag", 15, 1)


def test_what_stays_open():
    state = scene(cp=23, held=2, a={"cm": 20}, b={"cm": 40}, options={"mutual": True}).state
    assert [reminder.technique for reminder in reminders.open_to(state, "a")] == ["brute-defense"]
    state = scene(cp=23, b={"cm": 30}, options={"mutual": True}).state
    assert [reminder.text for reminder in reminders.open_to(state, "a")] == [
        "A can let go of 3 control to be only grappled, and B stays restrained."
    ]


def test_facts_are_told_in_order():
    throw = scene(cp=12, held=2)
    assert narrate(throw.state, outcome(throw, "stunning-throw", 15, 1).facts) == [
        "A has 2 control on B, down from 12.",
        "B is prone.",
        "B is stunned for 1 turn.",
        "B no longer holds A.",
    ]
