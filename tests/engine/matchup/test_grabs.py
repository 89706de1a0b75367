"""Forecasts for creatures that take hold with their own attacks."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.fight.acting import Move, decide
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import Fighter, Policy
from gripbook.engine.matchup.dogpile import Dogpile, exactly
from gripbook.engine.matchup.duel import Duel
from gripbook.engine.matchup.forecast import forecast
from gripbook.engine.matchup.grabs import left_out, turn_of
from gripbook.engine.matchup.work import finish
from tests.engine.matchup.duels import attack, fight_of, fits, is_out

BITE = {"name": "Bite", "bonus": 6, "damage": "1d10+2", "grabs": True, "largest": "medium"}
CLAWS = {"name": "Claw", "bonus": 3, "damage": "1d4+1", "grabs": True, "count": 2}
TENDRIL = {"name": "Tendril", "bonus": 7, "grabs": True}
COILS = {"name": "Coils", "damage": "2d4", "grabs": True, "save": {"kind": "str", "dc": 14}}
STING = {"name": "Sting", "bonus": 9, "damage": "3d6"}


def bout(attacks, a_round=1, policy="press", game="5e", options=None, rounds=3, **foe):
    typed = {"dc": 12, "cm": 16, "attack": 1, "dice": "1d6"}
    beast = read_creature({"name": "Beast", "system": game, "attacks": attacks, "typed": typed})
    typed = {"dc": 15, "cm": 14, "attack": 3, "dice": "1d6+1"}
    hero = read_creature({"name": "Hero", "system": game, "ac": 12, "str_save": 2, "typed": typed} | foe)
    first = Fighter(combatant_of(beast, "a"), Policy(policy), a_round, grabs=True)
    second = Fighter(combatant_of(hero, "b"), Policy.ESCAPE)
    return Duel(Game.named(game), Options(**options or {}), (first, second), rounds)


def wins(duel):
    return finish(forecast(duel)).chance(0)


@pytest.mark.parametrize(
    ("game", "options", "attacks", "turn", "policy"),
    [
        ("5e", {}, [STING, BITE], ["bite", None], "press"),
        ("5e", {}, [STING, BITE], ["bite", None], "escape"),
        ("5e", {}, [TENDRIL | {"count": 2}], ["tendril", "tendril"], "press"),
        ("5e", {}, [COILS], ["coils"], "press"),
        ("5e", {"effects": "instant"}, [CLAWS], ["claw", "claw"], "press"),
        ("pf1", {}, [CLAWS, BITE], ["bite", "claw", "claw"], "press"),
        ("osr", {}, [CLAWS, STING], ["claw", "claw", None], "escape"),
    ],
)
def test_the_forecast_fits_fights_played_with_dice(game, options, attacks, turn, policy):
    duel = bout(attacks, len(turn), policy, game, options)
    start, random = fight_of(duel.game, duel.options, [side.combatant for side in duel.fighters]), Random(7)

    def grab(fight, name):
        if policy == "escape" and fight.ledger.hold("b", "a").control:
            return attack(fight, "a", "b", Policy.ESCAPE, random)
        move = Move("a", f"attack:{name}", "b")
        if not name or move.find(fight).locked(move.scene(fight)):
            return fight
        return fight.after(decide(fight, move, random, ask_choices=False).entry.facts)

    def winner():
        fight = start
        for _ in range(3):
            for name in turn:
                if is_out(fight := grab(fight, name), "b"):
                    return 0
            if is_out(fight := attack(fight, "b", "a", Policy.ESCAPE, random), "a"):
                return 1
        return None

    winners, found = Counter(winner() for _ in range(400)), finish(forecast(duel))
    assert found.chance(0) > 0.05
    assert fits(winners[0], 400, found.chance(0))
    assert fits(winners[1], 400, found.chance(1))


@pytest.mark.parametrize(
    ("grab", "chance"),
    [
        # 8 control restrains a CM of 14. +6 hits AC 12 on 15 faces, and 1d10+2 is 8 or more on 5.
        (BITE, 15 / 20 * 5 / 10),
        # +7 hits Grapple DC 15 on 13 faces, but its control dice of 1d6 can't reach 8.
        (TENDRIL, 0),
        # The foe misses a saving throw of 13 on 12 faces, and 2d4 is 8 once in 16.
        (COILS, 12 / 20 / 16),
    ],
)
def test_one_grab_by_hand(grab, chance):
    duel = bout([grab], game="osr", rounds=1, save=13)
    assert wins(replace(duel, until=(Condition.RESTRAINED, Condition.INCAPACITATED))) == pytest.approx(chance)


@pytest.mark.parametrize(("foe", "reason"), [({"ac": None}, "AC"), ({"size": "large"}, "larger than Medium")])
def test_a_grab_that_cannot_be_played_gives_way_to_plain_grapples(foe, reason):
    duel = bout([BITE], 2, **foe)
    assert wins(duel) == wins(bout([], 2, **foe)) > 0
    ((_, why),) = duel.sides[0].attempts.turn.unusable
    assert reason in why


def test_the_best_play_and_a_pile_of_one_use_the_same_grabs():
    duel = bout([CLAWS, BITE, STING], 4, rounds=2)
    pile = Dogpile(duel.game, duel.options, duel.fighters[0], 1, duel.fighters[1], 2)
    assert finish(exactly(pile, 10**6)).chance(0) == pytest.approx(wins(duel))
    assert wins(bout([CLAWS, BITE, STING], 4, "best", rounds=2)) >= wins(duel)
    # With one attack in all and no grip to counter, there is nothing to choose.
    assert wins(bout([BITE], 1, "best", rounds=1)) == pytest.approx(wins(bout([BITE], rounds=1)))


def test_what_is_left_out_is_named():
    attacks = [BITE | {"save": {"kind": "con", "dc": 12}}, {"name": "Rake", "needs_hold": True}]
    creature = read_creature({"name": "Beast", "system": "5e", "attacks": attacks, "abilities": [{"key": "swallow"}]})
    assert left_out(creature) == ["Swallow", "Rake", "the save that follows Bite"]


@pytest.mark.parametrize(
    ("engulf", "warned"),
    [({"save": {"dc": 12}}, ("Engulf",)), ({"save": {"dc": 12}, "largest": "small"}, ()), ({}, ())],
)
def test_an_engulf_that_needs_no_hold_first_is_warned_of(engulf, warned):
    ooze = read_creature({"name": "Ooze", "system": "5e", "abilities": [{"key": "engulf", **engulf}]})
    state = State(ooze.game, Options(), (combatant_of(ooze, "a"), bout([]).fighters[1].combatant))
    assert turn_of(Scene(state, "a", "b"), 1).outright == warned
