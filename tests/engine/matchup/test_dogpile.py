from dataclasses import replace
from random import Random

import pytest

from gripbook.engine.control.option import Options
from gripbook.engine.games import Game
from gripbook.engine.matchup.dogpile import Dogpile, exactly, how_many, settle, simulate
from gripbook.engine.matchup.work import finish
from tests.engine.matchup import oracle
from tests.engine.matchup.duels import attack, fight_of, fighter, fits, is_out
from tests.engine.matchup.oracle import Figures

KOBOLD = Figures(1, 1, 4, 0, 11, 6)
KNIGHT = Figures(5, 1, 6, 2, 12, 12, "escape")
GAMES = ["5e", "pf1", "osr"]


def pile(game, count, rounds=3, **options):
    return Dogpile(Game.named(game), Options(**options), fighter("a", KOBOLD), count, fighter("b", KNIGHT), rounds)


@pytest.mark.parametrize("game", GAMES)
def test_a_pile_of_one_is_a_duel(game):
    found = finish(exactly(pile(game, 1, rounds=6)))
    expected = [float(chance) for chance in oracle.wins(game, KOBOLD, KNIGHT, 6)]
    assert [found.chance(0), found.chance(1)] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("game", GAMES)
def test_the_simulation_fits_the_exact_answer(game):
    exact = finish(exactly(pile(game, 3), most_steps=10**7))
    simulated = finish(simulate(pile(game, 3)))
    assert (exact.trials, simulated.trials) == (0, 2000)
    assert fits(simulated.chance(0) * 2000, 2000, exact.chance(0))
    assert simulated == finish(simulate(pile(game, 3)))


@pytest.mark.parametrize(("game", "effects"), [*((game, "usual") for game in GAMES), ("osr", "instant")])
def test_a_pile_fits_fights_played_with_dice(game, effects):
    crowd = pile(game, 4, effects=effects)
    kobolds = [f"kobold {number}" for number in range(4)]
    combatants = [crowd.defender.combatant, *(replace(crowd.attacker.combatant, id=who) for who in kobolds)]
    start, random = fight_of(crowd.game, crowd.options, combatants), Random(3)

    def attackers_win():
        fight = start

        def grips(who):
            return fight.ledger.hold(who, "b").control, fight.ledger.hold("b", who).control

        for _ in range(3):
            for who in sorted(kobolds, key=grips):
                fight = attack(fight, who, "b", crowd.attacker.policy, random)
                if is_out(fight, "b"):
                    return True
            target = max((who for who in kobolds if not is_out(fight, who)), key=grips)
            fight = attack(fight, "b", target, crowd.defender.policy, random)
        return False

    assert fits(sum(attackers_win() for _ in range(300)), 300, finish(simulate(crowd, 4000)).chance(0))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("policies", [("escape", "press"), ("escape", "escape"), ("press", "press")])
def test_a_pile_of_one_is_a_duel_whatever_the_policies_attacks_and_holds(game, policies):
    first, second = KOBOLD._replace(policy=policies[0], attacks=2), KNIGHT._replace(policy=policies[1])
    duel = Dogpile(Game.named(game), Options(), fighter("a", first), 1, fighter("b", second), 2, (3, 2))
    expected = [float(chance) for chance in oracle.wins(game, first, second, 2, holds=(3, 2))]
    exact, simulated = finish(exactly(duel)), finish(simulate(duel))
    assert [exact.chance(0), exact.chance(1)] == pytest.approx(expected, abs=1e-12)
    assert all(fits(simulated.chance(side) * 2000, 2000, expected[side]) for side in (0, 1))


def test_forgetting_what_the_tables_hold_changes_no_answer(monkeypatch):
    remembering = finish(simulate(pile("5e", 5), 200))
    monkeypatch.setattr("gripbook.engine.matchup.pile_moves._MOST_GRIPS", 0)
    monkeypatch.setattr("gripbook.engine.matchup.pile_moves._MOST_TOTALS", 0)
    assert finish(simulate(pile("5e", 5), 200)) == remembering


def test_a_small_pile_is_exact_and_a_large_one_has_a_margin():
    assert finish(settle(pile("5e", 2, rounds=2))).margin(0) == 0
    assert 0 < finish(settle(pile("5e", 8))).margin(0) < 0.025


def test_how_many_finds_the_fewest_who_are_likely_to_win():
    tried, enough = finish(how_many(pile("osr", 1)))
    assert tried[enough - 1].chance(0) < 0.5 <= tried[enough].chance(0)
