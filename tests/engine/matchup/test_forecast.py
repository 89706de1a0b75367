from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.option import Options
from gripbook.engine.games import Game
from gripbook.engine.matchup.dogpile import Dogpile, simulate
from gripbook.engine.matchup.duel import Duel
from gripbook.engine.matchup.finishers import finishers, race_for
from gripbook.engine.matchup.forecast import Forecast, first_wins, forecast
from gripbook.engine.matchup.work import finish
from gripbook.engine.sizes import Size
from tests.engine.matchup import oracle
from tests.engine.matchup.duels import attack, duel, fight_of, fighter, fits, is_out
from tests.engine.matchup.oracle import Figures

BRUTE = Figures(4, 1, 6, 2, 12, 13)
SQUIRE = Figures(3, 1, 4, -1, 14, 9, "escape", attacks=2)


@pytest.mark.parametrize("game", ["5e", "pf1", "osr"])
@pytest.mark.parametrize(
    ("first", "second", "mutual", "holds"),
    [
        (BRUTE, SQUIRE, True, (0, 0)),
        (SQUIRE, BRUTE._replace(policy="escape"), False, (2, 6)),
        (BRUTE._replace(cm=4), BRUTE._replace(attacks=2), True, (5, 1)),
    ],
)
def test_fixed_policies_agree_with_icepool(game, first, second, mutual, holds):
    found = finish(forecast(duel(game, first, second, 4, holds, mutual=mutual)))
    expected = oracle.wins(game, first, second, 4, mutual, holds)
    assert (found.chance(0), found.chance(1)) == pytest.approx([float(chance) for chance in expected], abs=1e-12)
    assert found.chance(0) > 0 < found.chance(1)


@pytest.mark.parametrize(
    ("game", "options", "first", "second"),
    [
        ("5e", {}, {"traits": ["grappler"]}, {}),
        (
            "5e",
            {"limited_acrobatics": True},
            {"traits": ["wrestling-master"]},
            {"size": Size.LARGE, "held_dc": 8},
        ),
        ("pf1", {"confirm_criticals": True}, {}, {"dex_bonus": 3}),
        ("osr", {"osr_criticals": True}, {}, {}),
        ("5e", {"effects": "instant"}, {}, {}),
        ("5e", {}, {"traits": ["immune"]}, {}),
        ("5e", {"effects": "instant"}, {"traits": ["swarm"]}, {}),
        ("5e", {}, {"traits": ["immune-to-restrained"]}, {}),
    ],
)
def test_the_forecast_fits_fights_played_with_dice(game, options, first, second):
    sides = fighter("a", BRUTE._replace(attacks=2), **first), fighter("b", SQUIRE._replace(bonus=3), **second)
    found = finish(forecast(Duel(Game.named(game), Options(**options), sides, 3)))
    start, random = fight_of(Game.named(game), Options(**options), [side.combatant for side in sides]), Random(7)

    def winner():
        fight = start
        for index in [0, 0, 1, 1] * 3:
            fight = attack(fight, "ab"[index], "ba"[index], sides[index].policy, random)
            if is_out(fight, "ba"[index]):
                return index
        return None

    winners = Counter(winner() for _ in range(400))
    assert fits(winners[0], 400, found.chance(0))
    assert fits(winners[1], 400, found.chance(1))


def test_each_round_is_the_forecast_of_a_duel_that_long():
    long = finish(forecast(duel("5e", BRUTE, SQUIRE, 5)))
    assert long.wins[0][2] == pytest.approx(finish(forecast(duel("5e", BRUTE, SQUIRE, 3))).chance(0))
    assert long.chance(0) == pytest.approx(finish(first_wins(duel("5e", BRUTE, SQUIRE, 5))))


def test_a_lesser_aim_ends_it_sooner():
    # +4 hits DC 14 on 11 faces of 20, and 1d6+2 restrains a CM of 9 on 3 or more.
    restraining = replace(duel("osr", BRUTE, SQUIRE, 1), until=(Condition.RESTRAINED, Condition.INCAPACITATED))
    assert finish(forecast(restraining)).chance(0) == pytest.approx(11 / 20 * 4 / 6)


def test_a_starting_hold_may_have_won_already():
    assert finish(forecast(duel("osr", BRUTE, SQUIRE, 2, (0, 14)))).wins == ((0, 0), (1, 1))


def test_the_typical_length_is_the_median():
    assert Forecast(((0.1, 0.3, 0.4), (0.0, 0.2, 0.3))).typical_length == 2
    assert Forecast(((0.1, 0.2), (0.0, 0.2))).typical_length is None


def test_the_margin_is_wilsons():
    # For 81 in 263 the interval is 0.2553 to 0.3662 (Newcombe, 1998).
    assert Forecast(((81 / 263,), (0.0,)), 263).margin(0) == pytest.approx(0.3662 - 81 / 263, abs=1e-4)


def test_a_takedown_unlocks_once_the_foe_is_grappled():
    bout = duel("osr", BRUTE, SQUIRE, 1)
    takedown, strangle = finishers(bout, 0)
    # Over a fifth of 9. Grappled, its DC is 12, which +4 hits on 13 faces; and 1d6+2 is always enough.
    assert (takedown.control, takedown.chance * 20) == (2, 13)
    assert strangle.chance < takedown.chance
    assert finish(forecast(race_for(bout, 0, takedown))).chance(0) == pytest.approx(11 / 20)
    assert [found.technique.key for found in finishers(duel("osr", BRUTE, SQUIRE, 1, strangling=False), 0)] == [
        "takedown"
    ]


@pytest.mark.parametrize("trait", ["incorporeal", "immune-to-restrained"])
@pytest.mark.parametrize("policy", ["press", "escape", "best"])
def test_nobody_subdues_what_cannot_be_restrained(trait, policy):
    sides = fighter("a", BRUTE._replace(policy=policy)), fighter("b", SQUIRE, traits=[trait])
    found = finish(forecast(Duel(Game.named("5e"), Options(), sides, 3)))
    assert found.chance(0) == 0 < found.chance(1)


def test_against_a_holder_that_takes_no_control_a_simulation_and_the_best_play_fit_the_forecast():
    def loses(policy):
        sides = fighter("a", BRUTE, traits=["immune"]), fighter("b", SQUIRE._replace(policy=policy))
        return sides, finish(forecast(Duel(Game.named("5e"), Options(), sides, 3))).chance(0)

    (ghost, squire), escaping = loses("escape")
    simulated = finish(simulate(Dogpile(Game.named("5e"), Options(), ghost, 1, squire, 3)))
    assert fits(simulated.chance(0) * simulated.trials, simulated.trials, escaping)
    # All that it can do is to counter whenever it is held.
    assert loses("best")[1] == pytest.approx(escaping)
