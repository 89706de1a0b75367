"""Spells that hold, and casting while held."""

from fractions import Fraction

import pytest

from gripbook.engine.control import spells
from gripbook.engine.control.casting import casting
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.option import Options
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.odds import odds


def versions(key, slot=None):
    spell = spells.SPELLS[key]
    figures = [spells.spell_dice(spell, version, slot) for version in spell.versions.values()]
    return " ".join(str(figure.value) if figure else "outright" for figure in figures)


@pytest.mark.parametrize(
    ("key", "slot", "dice"),
    [
        ("black-tentacles", None, "4d10 1d10"),
        ("entangle", None, "1d10 2d6"),
        ("entangle", 8, "8d10 16d6"),
        ("freedom-of-movement", None, "6d10 12d10"),
        ("imprisonment", None, "outright 20d10 10d10+100"),
        ("prismatic-spray", None, "13d10 10d6 20d6"),
        ("telekinesis", None, "9d10 outright"),
        ("telekinesis", 7, "11d10 outright"),
        ("web", None, "3d10"),
        ("web", 5, "6d10"),
        ("black-tentacles", 6, "6d10 1d10"),
        ("prismatic-spray", 8, "14d10 12d6 22d6"),
    ],
)
def test_the_seven_spells_on_pages_27_and_28(key, slot, dice):
    assert versions(key, slot) == dice


def test_a_slot_below_the_spells_level_is_refused():
    with pytest.raises(InputError, match="slot of level 5 to 9"):
        versions("telekinesis", 4)


def test_freedom_of_movement_takes_control_away():
    freedom, web = spells.SPELLS["freedom-of-movement"], spells.SPELLS["web"]
    assert [spells.control_after(spell, 20, rolled) for spell, rolled in ((freedom, 8), (freedom, 33), (web, 8))] == [
        12,
        0,
        28,
    ]


def test_any_other_spell_by_caster_level():
    assert [str(spells.by_caster_level(5, each).value) for each in spells.PER_CASTER_LEVEL.values()] == ["5d10", "10d6"]


def test_any_other_spell_by_its_condition():
    assert [spells.by_condition(Condition.RESTRAINED, maximum).value for maximum in (10, 30)] == [7, 22]
    assert [spells.by_condition(condition, 40).value for condition in HELD_CONDITIONS] == [4, 14, 30, 41]


def chances(game, options=None, **caster):
    """Of casting, when grabbed, grappled, restrained and incapacitated."""
    attempts = [casting(Game.named(game), Options(**options or {}), held, **caster) for held in HELD_CONDITIONS]
    return [odds(attempt.succeeds).chance() for attempt in attempts]


def test_miscasting_on_a_d6():
    by_the_table = [Fraction(4, 6), Fraction(3, 6), Fraction(1, 6), 0]
    assert chances("osr") == chances("5e", {"effects": "table", "concentration": False}) == by_the_table


def test_5e_casting():
    assert chances("5e") == [1, 1, 1, 0]
    assert chances("5e", {"effects": "table"}, bonus=2) == [Fraction(13, 20)] * 3 + [0]


def test_pathfinder_concentration_and_components():
    wizard = {"level": 2, "bonus": 6, "grappler_cmb": 9}
    grabbed, held = Fraction(21 - (17 - 6), 20), Fraction(21 - (21 - 6), 20)
    assert chances("pf1", **wizard) == [grabbed, held, 0, 0]
    assert chances("pf1", gestures=False, **wizard) == [grabbed, held, held, 0]


def test_instant_conditions_stop_only_the_pinned():
    assert chances("osr", {"effects": "instant"}, gestures=False) == [1, 1, 0, 0]
