from fractions import Fraction

import pytest

from gripbook.engine.sizes import Size
from gripbook.engine.systems.wrestling.bout import Bout, Position, Seat
from gripbook.engine.systems.wrestling.chart import Stage
from gripbook.engine.systems.wrestling.routes import Planner
from gripbook.engine.systems.wrestling.wrestler import Wrestler

# Between equals a green arrow is 15/20, a blue 11/20 and a red 7/20.
GREEN, BLUE, RED = Fraction(15, 20), Fraction(11, 20), Fraction(7, 20)
EQUALS = (Wrestler("A"), Wrestler("B"))
ALONE = (Seat.ATTACKER,)


def stops(route):
    return [move.to for move in route.moves]


def test_two_rounds_allow_only_the_short_routes():
    routes = Planner(Bout(EQUALS), ALONE).routes(2)
    assert [(stops(route), route.chance) for route in routes] == [
        (["grab", "tear"], GREEN * RED),
        (["dominant", "tear"], RED * BLUE),
        (["dominant", "choke"], RED * RED),
    ]


def test_a_spare_round_allows_one_failure():
    best = Planner(Bout(EQUALS), ALONE).routes(3)[0]
    assert best.chance == GREEN * RED * (1 + (1 - GREEN) + (1 - RED))


def test_with_time_the_easy_way_round_beats_the_short_cut():
    planner = Planner(Bout((Wrestler("A"), Wrestler("B", wab=8))), ALONE)
    assert stops(planner.routes(2)[0]) == ["grab", "tear"]
    assert stops(planner.routes(20)[0]) == ["grab", "throw", "dominant", "tear"]


def test_a_readied_ally_can_finish_in_one_round():
    bout = Bout((*EQUALS, Wrestler("C")))
    assert Planner(bout, ALONE).routes(1) == []
    assert Planner(bout, (Seat.ATTACKER, Seat.ALLY)).routes(1)[0].chance == GREEN * RED


def test_the_wrestler_underneath_must_turn_the_tables_first():
    best = Planner(Bout(EQUALS, Position(Stage.DOMINANT)), (Seat.DEFENDER,), (Stage.CHOKE,)).routes(2)[0]
    assert (stops(best), best.chance) == (["dominant", "choke"], BLUE * RED)


def test_no_route_for_a_wrestler_who_is_too_small():
    planner = Planner(Bout((Wrestler("A", Size.SMALL), Wrestler("B", Size.LARGE))), ALONE)
    assert (planner.routes(20), planner.best_chance(20, resisted=False)) == ([], 0)


def test_resistance_gives_the_opponent_one_escape_between_two_moves():
    # At Grab On the only way back is at -8, which is 3/20.
    chance = Planner(Bout(EQUALS), ALONE).best_chance(2, resisted=True)
    assert chance == pytest.approx(GREEN * Fraction(17, 20) * RED)


@pytest.mark.parametrize("rounds", [2, 3, 5, 20])
def test_changing_route_never_hurts_and_resistance_never_helps(rounds):
    planner = Planner(Bout(EQUALS), ALONE)
    free = planner.best_chance(rounds, resisted=False)
    assert planner.routes(rounds)[0].chance <= free + 1e-12
    assert planner.best_chance(rounds, resisted=True) < free
