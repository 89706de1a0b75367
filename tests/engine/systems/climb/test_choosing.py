"""Where a climber may go, and whom the monster may go for."""

from dataclasses import replace
from fractions import Fraction

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.sizes import Size
from gripbook.engine.systems.climb import moving, onslaughts, striking
from gripbook.engine.systems.climb.ascent import shaken_off
from gripbook.engine.systems.climb.creatures import Climber, Monster
from gripbook.engine.systems.climb.injuries import Injuries
from gripbook.engine.systems.climb.zones import Zone, ZoneMap
from gripbook.engine.systems.refusal import RefusedError

GIANT = Monster(strength=7, ac=16, fortitude=6)
BELOW, ABOARD, ON_TOP = (Climber(zone=zone) for zone in (None, Zone.BODY, Zone.HEAD))
HORSE = Climber(size=Size.LARGE)


def test_a_climber_makes_for_the_head_unless_told_otherwise():
    assert [moving.destination(GIANT, each) for each in (BELOW, ABOARD, ON_TOP)] == [Zone.LEFT_LEG, Zone.HEAD, None]
    assert moving.zone_to_climb(GIANT, ABOARD, Zone.LEFT_ARM) is Zone.LEFT_ARM
    with pytest.raises(InputError, match="A giant has no tail"):
        moving.destination(GIANT, ABOARD, Zone.TAIL)


def test_a_try_ends_on_the_next_zone_the_same_one_or_the_ground():
    assert [progress.ends_on(Zone.BODY, Zone.HEAD) for progress in moving.Progress] == [Zone.HEAD, Zone.BODY, None]


def test_a_crush_catches_one_zone_and_a_shake_everyone_aboard():
    beside = replace(ABOARD, name="Beside")
    party = [BELOW, ABOARD, ON_TOP, beside]
    assert onslaughts.crush(GIANT, ABOARD, party).victims == [ABOARD, beside]
    assert onslaughts.shake(GIANT, party).victims == [ABOARD, ON_TOP, beside]


@pytest.mark.parametrize(
    ("action", "arguments", "reason"),
    [
        (moving.zone_to_climb, (GIANT, ON_TOP), "is on the head"),
        (moving.zone_to_catch, (GIANT, ABOARD), "only after a fall"),
        (striking.zone_to_strike, (BELOW,), "on the ground"),
        (onslaughts.crush, (GIANT, BELOW, [BELOW, ABOARD]), "on the ground"),
        (onslaughts.shake, (GIANT, [BELOW]), "Nobody is on"),
        (onslaughts.trample, (GIANT, ABOARD, True), "on the ground"),
        (onslaughts.trample, (GIANT, HORSE, True), "Medium or smaller"),
        (onslaughts.big_attack, (GIANT, HORSE, Dice.of(2, 8), 18), "ordinary attack"),
    ],
)
def test_an_action_that_makes_no_sense_is_refused(action, arguments, reason):
    with pytest.raises(RefusedError, match=reason):
        action(*arguments)


def test_a_helpless_monster_shakes_nobody_off():
    assert shaken_off(GIANT, ABOARD) == Fraction(16, 20)
    assert shaken_off(replace(GIANT, helpless=True), ABOARD) == 0


def test_the_odds_of_a_strike():
    # An 11 hits and a 20 does the full 4; the monster then fails its save against DC 15 on 8 or less.
    expected = striking.strike_odds(GIANT, Zone.LEFT_LEG, striking.Blow(5, Dice.of(1, 4)))
    assert expected == (Fraction(1, 2), Fraction(1, 20), Fraction(1, 5), Fraction(53, 40))


def test_a_gm_can_heal_one_zone_and_join_two():
    injuries = Injuries((Zone.HEAD, Zone.HEAD, Zone.LEFT_ARM))
    assert not injuries.can_worsen(Zone.HEAD)
    assert injuries.healed(Zone.HEAD) == Injuries((Zone.LEFT_ARM,))
    joined = ZoneMap().relinked(Zone.LEFT_ARM, Zone.HEAD)
    assert joined.touches(Zone.HEAD, Zone.LEFT_ARM)
    assert joined.relinked(Zone.HEAD, Zone.LEFT_ARM) == ZoneMap()
