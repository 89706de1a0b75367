from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from gripbook.engine.odds import odds
from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from gripbook.engine.systems.climb.ascent import ascent_by_round, unbroken_ascent
from gripbook.engine.systems.climb.creatures import Climber, Monster
from gripbook.engine.systems.climb.moving import Progress, catch_hold, climb, climb_dc, moves_needed
from gripbook.engine.systems.climb.zones import Shape, Zone, ZoneMap

GIANT = Monster(strength=7, dexterity=-1)
CLIMBER = Climber(athletics=5, reflex=3)


def test_the_dc_uses_the_higher_of_strength_and_dexterity():
    assert climb_dc(GIANT).value == 17
    assert climb_dc(Monster(strength=2, dexterity=4)).value == 14


@pytest.mark.parametrize(("face", "progress"), [(12, "climbs"), (11, "stays"), (8, "stays"), (7, "falls")])
def test_failing_by_five_is_a_fall(face, progress):
    assert play(lambda table: climb(GIANT, CLIMBER, table), [face]).result == progress


def test_odds_of_one_check():
    assert odds(lambda table: climb(GIANT, CLIMBER, table)).chances() == {
        Progress.CLIMBS: Fraction(9, 20),
        Progress.STAYS: Fraction(4, 20),
        Progress.FALLS: Fraction(7, 20),
    }


def test_a_helpless_monster_needs_no_check():
    assert play(lambda table: climb(replace(GIANT, helpless=True), CLIMBER, table)).result == "climbs"


@pytest.mark.parametrize(("size", "moves"), [(Size.HUGE, 1), (Size.GARGANTUAN, 2), (Size.COLOSSAL, 4)])
def test_bigger_monsters_take_longer_and_a_climb_speed_halves_it(size, moves):
    monster, aboard = Monster(size=size), Climber(zone=Zone.BODY)
    assert moves_needed(monster, aboard) == moves
    assert moves_needed(monster, replace(aboard, climb_speed=True)) == Fraction(moves, 2)
    assert moves_needed(monster, Climber()) == 1


def test_catching_hold_is_against_the_climb_dc_unless_the_gm_sets_one():
    assert odds(lambda table: catch_hold(GIANT, CLIMBER, table)).chance() == Fraction(7, 20)
    assert odds(lambda table: catch_hold(GIANT, CLIMBER, table, dc=10)).chance() == Fraction(14, 20)


def test_only_the_body_touches_other_zones():
    dragon = ZoneMap(Shape.DRAGON)
    assert len(dragon.within_reach(Zone.BODY)) == 8
    assert dragon.within_reach(Zone.TAIL) == (Zone.BODY,)
    assert len(ZoneMap(Shape.GIANT).within_reach(Zone.BODY)) == 5
    assert dragon.route(None, Zone.HEAD) == (Zone.LEFT_LEG, Zone.BODY, Zone.HEAD)


def test_the_gm_can_add_and_cut_links():
    shortcut = ZoneMap(changed=frozenset({frozenset({Zone.LEFT_ARM, Zone.HEAD})}))
    assert shortcut.route(Zone.LEFT_ARM, Zone.HEAD) == (Zone.HEAD,)
    cut_off = replace(GIANT, map=ZoneMap(changed=frozenset({frozenset({Zone.BODY, Zone.HEAD})})))
    assert unbroken_ascent(cut_off, CLIMBER) == 0
    assert ascent_by_round(cut_off, CLIMBER, 3) == [0, 0, 0]


def test_an_unbroken_ascent_is_three_climbs_before_a_fall():
    assert unbroken_ascent(GIANT, CLIMBER) == Fraction(9, 16) ** 3
    assert unbroken_ascent(GIANT, replace(CLIMBER, zone=Zone.HEAD)) == 1
    assert unbroken_ascent(Monster(strength=11), Climber()) == 0


@pytest.mark.parametrize(
    ("size", "climb_speed", "turns"),
    [(Size.HUGE, False, 2), (Size.HUGE, True, 1), (Size.GARGANTUAN, False, 3), (Size.COLOSSAL, False, 5)],
)
def test_turns_to_the_head_for_a_climber_who_cannot_fail(size, climb_speed, turns):
    reached = ascent_by_round(Monster(size=size), Climber(athletics=9, climb_speed=climb_speed), 6)
    assert reached == [0] * (turns - 1) + [1] * (7 - turns)


def test_the_ascent_agrees_with_a_simulation():
    random, trials, arrivals = Random(4), 20_000, 0
    for _ in range(trials):
        height = 0
        for move in range(8):
            if move % 2 == 0 and random.random() < 0.3:
                height = 0
            face = random.randint(1, 20)
            height = height + 1 if face >= 12 else height if face >= 8 else 0
            if height == 3:
                arrivals += 1
                break
    assert ascent_by_round(GIANT, CLIMBER, 4, thrown_off=0.3)[-1] == pytest.approx(arrivals / trials, abs=0.01)
