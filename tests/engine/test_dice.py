from fractions import Fraction

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2D6 + 4", "2d6+4"),
        ("d8", "1d8"),
        (" 1d6 − 1 ", "1d6-1"),
        ("2 d 6", "2d6"),
        ("３d８＋２", "3d8+2"),
        ("3+1d8+1d4-1", "1d8+1d4+2"),
        ("1d6+1d6", "2d6"),
        ("d%", "1d100"),
        ("7", "7"),
        ("60d10+999", "60d10+999"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, meant):
    assert str(Dice.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Write dice like"),
        ("2d", "Write dice like"),
        ("1d6 2", "Write dice like"),
        ("1d6++2", "Write dice like"),
        ("1+" * 40 + "1", "Write dice like"),
        ("2d6-1d4", "not taken away"),
        ("0d6", "1 to 60 dice"),
        ("1d0", "1 to 100 sides"),
        ("999999d999999", "1 to 100 sides"),
        ("61d2", "at most 60 dice"),
        ("7d100", "at most 600"),
        ("1d6-1000", "at most 999"),
    ],
)
def test_other_text_is_refused_with_what_is_allowed(typed, message):
    with pytest.raises(InputError, match=message):
        Dice.parse(typed)


def test_the_ways_of_rolling_each_total():
    assert Dice.parse("2d6+4").weights() == dict(zip(range(6, 17), (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1), strict=True))
    assert Dice.parse("1d2+1d3-3").weights() == {-1: 1, 0: 2, 1: 2, 2: 1}
    assert Dice.parse("5").weights() == {5: 1}


def test_least_most_and_mean():
    dice = Dice.parse("1d8+2d4+3")
    assert (dice.sides, dice.minimum, dice.maximum, dice.mean) == ((8, 4, 4), 6, 19, Fraction(25, 2))


def test_repeating_adds_the_bonus_once():
    assert str(Dice.parse("1d10+3").repeated(2)) == "2d10+3"
