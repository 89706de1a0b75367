"""The examples' narration takes these results for granted. They are the book's, or worked out separately."""

import re

import pytest

FIGHTS = {
    "ferry-brawl": [
        "Brannoch restrained 7 of 12",
        "stunned for 2 turns",
        "Brannoch grabbed 1 of 12",
        "Brannoch restrained 9 of 12",
        "counter-grapple, failed",
        "Brannoch incapacitated 18 of 12",
    ],
    "kobold-ambush": [
        "Snag takes 6 damage",
        "Maren pinned 10 of 17",
        "Mote grappled 3 of 7",
        "Burr grappled 2 of 7",
        "Maren grabbed 2 of 17",
        "Maren is now free",
        "strike, failed",
        "counter-grapple, failed",
        "counter-grapple, failed",
        "Mote takes 7 damage",
        "Burr takes 7 damage",
    ],
    "roper-cistern": [
        "Roper takes 4 damage",
        "Kesh grappled 9 of 25",
        "Wren grappled 10 of 21",
        "Odo grappled 10 of 20",
        "Kesh takes 21 damage",
        "Wren is moved 20 ft",
        "Wren grabbed 3 of 21",
        "Wren is now free",
        "Roper grappled 8 of 34",
        "Roper restrained 19 of 34",
        "Roper restrained 32 of 34",
        "Roper no longer holds Odo",
        "Roper incapacitated 39 of 34",
    ],
}

CASES = {
    "fighter-dc grapple_dc": "16",
    "fighter-dc descending_dc": "7",
    "monk-dc grapple_dc": "20",
    "monk-dc descending_dc": "2",
    "first-grapple cp": "6",
    "first-grapple condition": "grappled",
    "second-grapple cp": "15",
    "second-grapple condition": "incapacitated",
    "one-guard condition": "grabbed",
    "two-guards condition": "restrained",
    "counter cp": "3",
    "shrug odds.success": "50%",
    "shortsword damage": "12",
    "shortsword cp": "3",
    "storm-giant control_maximum": "96",
    "storm-giant thresholds.grappled.0": "20",
    "finish-takedown cp": "7",
    "finish-throw cp": "1",
    "giant-fling moved": "20",
    "purple-worm grapple_dc": "17",
    "demon-prince grapple_dc": "24",
    "osr-ogre control_maximum": "31",
    "osr-ogre-large control_maximum": "34",
    "pf1-ogre control_maximum": "31",
    "5e-ogre control_maximum": "33",
    "no-feat odds.success": "50%",
    "wrestling-master odds.success": "75%",
    "plain-rogue control_maximum": "18",
    "agile-rogue control_maximum": "21",
    "balor-whip damage": "15",
    "balor-whip cp": "15",
    "balor-whip condition": "restrained",
    "great-entangle dice": "16d6",
}


@pytest.mark.parametrize("name", FIGHTS)
def test_a_fight_goes_as_it_is_told(words, name):
    rest = words(f"example-fight {name}")
    for moment in FIGHTS[name]:
        assert moment in rest
        rest = rest.partition(moment)[2]


def test_a_band_of_kobolds_is_introduced_once(insert):
    assert re.findall("<h3>(.*?)</h3>", insert("example-fight kobold-ambush")) == ["Snag, Tick, Burr, Mote", "Maren"]


def test_small_examples(insert):
    assert {case: insert(f"case {case}") for case in CASES} == CASES


def test_a_case_opens_its_calculator_and_draws_its_meter(insert, words):
    assert 'href="/calculators/control-maximum/?system=osr&amp;hd=4%2B1"' in insert("case osr-ogre")
    assert words("case-meter osr-ogre").startswith("Grabbed 1–6 Grappled 7–15 Restrained 16–31 Incapacitated 32+")
