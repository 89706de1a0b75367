from fractions import Fraction

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.odds import odds
from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from gripbook.engine.systems.toss.damage import Weapon, natural_damage, thrashing_damage
from gripbook.engine.systems.toss.grappler import Grappler
from gripbook.engine.systems.toss.hold import Fate, Grapple, Hold
from gripbook.engine.systems.toss.mauling import Crush, Thrash

# Attacks at +10 and +5; MAB +12 against MAD 19, so a 7 holds.
BEAR = Grappler("Bear", Size.LARGE, strength=21, bab=6)
HELD = Grapple(BEAR, Grappler("Fighter", known_mad=19), Hold.HELD)
CLAW = Dice.parse("1d6+5")


@pytest.mark.parametrize(
    ("size", "strength", "weapon", "die", "dice"),
    [
        (Size.LARGE, 21, Weapon.CLAW, "1d4", "1d6+5"),
        (Size.LARGE, 21, Weapon.BITE, "1d6", "1d8+7"),
        (Size.COLOSSAL, 10, Weapon.BITE, "1d10", "6d8"),
        (Size.MEDIUM, 10, Weapon.CLAW, "2d4", "2d4"),
        (Size.TINY, 6, Weapon.BITE, "1d6", "1d3-2"),
    ],
)
def test_natural_weapons_scale_with_size_and_strength(size, strength, weapon, die, dice):
    assert str(natural_damage(Grappler("A", size, strength), weapon, die).dice) == dice


def test_snag_frees_the_grabbing_weapon():
    claw, bite = natural_damage(BEAR, Weapon.CLAW, "1d4"), natural_damage(BEAR, Weapon.BITE, "1d6")
    assert [str(thrashing_damage(claw, bite, snag).dice) for snag in (False, True)] == ["1d6+5", "1d8+7"]


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ([5, 10], Fate(False, Hold.FREE)),
        ([6, 3, 10, 7], Fate(True, Hold.HELD, 8)),
        ([6, 3, 11, 1, 6], Fate(True, Hold.FREE, 14)),
        ([19, 3, 1, 7], Fate(True, Hold.HELD, 16)),
    ],
    ids=["all miss", "hit and hold", "hit but lose the hold", "critical"],
)
def test_the_thrashs_risk_gate(faces, outcome):
    assert play(Thrash(HELD, CLAW, ac=16).play, faces).result == outcome


def test_an_unconfirmed_critical_is_a_plain_hit():
    assert play(Thrash(HELD, CLAW, ac=16, count=1, confirm_criticals=True).play, [19, 2, 3, 7]).result.damage == 8


def test_thrash_odds_worked_separately():
    # Hits on 15 and 10 faces, two of which count double, at 8.5 a hit.
    damage, hurts, keeps = Thrash(HELD, CLAW, ac=16).expectation()
    assert damage == Fraction(17 + 12, 20) * Fraction(17, 2)
    assert (hurts, keeps) == (Fraction(7, 8), Fraction(7, 8) * Fraction(14, 20))


@pytest.mark.parametrize("ac", [2, 16, 29, 40])
@pytest.mark.parametrize("confirm", [False, True])
def test_the_quick_odds_agree_with_playing_every_thrash(ac, confirm):
    thrash = Thrash(HELD, Dice.parse("1d3-2"), ac, count=3, confirm_criticals=confirm)
    ends = odds(thrash.play)
    assert thrash.expectation() == (
        ends.mean(lambda end: end.damage),
        ends.chance(lambda end: end.success),
        ends.chance(lambda end: end.hold is Hold.HELD),
    )


def test_a_crush_needs_one_roll_and_never_risks_the_hold():
    assert play(Crush(HELD, CLAW).play, [20, 3]).result == Fate(True, Hold.HELD, 8)
    assert Crush(HELD, CLAW).expectation() == (Fraction(14, 20) * Fraction(17, 2), Fraction(14, 20), 1)
    assert Crush(HELD, CLAW, keeps_hold=False).expectation().keeps == Fraction(14, 20)
