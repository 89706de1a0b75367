"""Whatever is typed into any calculator, it answers or names a field."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gripbook.app.bridge import handle
from gripbook.app.kit import Number, Pick, Slot, Switch
from gripbook.publish.catalogue import all_calculators, calculator_named

MARKUP = '"><img src=x>'
TEXTS = ["", "0", "1", "3", "-1", "d8", "2D6 + 4", "1d1-9", "20,1,1", "1,1,1,1", "4+1", "²", "{{ 7 }}", MARKUP]
CREATURES = {
    f"{game}/odd": {"game": game, "creature": {"name": MARKUP, "system": game, "swarm": game == "pf1", "str": 0}}
    for game in ("5e", "pf1", "osr")
}


def texts(field):
    if isinstance(field, Pick):
        return [*field.options, ""]
    if isinstance(field, Slot):
        return [*CREATURES, "eN", MARKUP, "5e/" + MARKUP]
    if isinstance(field, Switch):
        return ["yes", "no"]
    if isinstance(field, Number):
        return [str(field.low), str(field.high), str(field.low + 1), ""]
    return TEXTS


@pytest.mark.parametrize("calculator", all_calculators(), ids=lambda calculator: calculator.name)
@settings(max_examples=40)
@given(data=st.data())
def test_no_input_crashes_it_or_becomes_markup(calculator, data):
    values = calculator.example()
    for field in data.draw(st.lists(st.sampled_from(calculator.fields), min_size=1, max_size=6)):
        values[field.name] = data.draw(st.sampled_from(texts(field)), label=field.name)
    request = {"to": "calculator", "name": calculator.name, "values": values, "root": "/"}
    reply = json.loads(handle(json.dumps(request | {"creatures": CREATURES})))
    assert reply["headline"]
    assert "<img" not in reply["html"]
    assert set(reply["errors"]) <= {"", *values}


@pytest.mark.parametrize(
    ("calculator", "field", "wording", "value"),
    [
        ("technique", "effects", "The 5e list", "5e"),
        ("technique", "effects", "The Pathfinder list", "pf1"),
        ("technique", "advantage", "5, once", "5"),
        ("technique", "advantage", "3, once", "3"),
        ("technique", "advantage", "2 for each source", "2"),
        ("control-maximum", "method", "A known CM", "known"),
        ("unarmed", "location", "Some other mark", "other"),
        ("unarmed", "knockouts", "By System Shock", "shock"),
    ],
)
def test_a_choice_can_be_typed_as_the_first_release_worded_it(calculator, field, wording, value):
    pick = next(each for each in calculator_named(calculator).fields if each.name == field)
    assert pick.read(wording) == value
