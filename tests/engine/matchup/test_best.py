from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import find
from gripbook.engine.matchup.advice import Goal, advise, duel_for, opening, why_no_advice
from gripbook.engine.matchup.forecast import forecast
from gripbook.engine.matchup.work import finish
from tests.engine.matchup.duels import duel
from tests.engine.matchup.oracle import Figures

TOLERANCE = 1e-7
figures = st.builds(
    Figures,
    attack=st.integers(-2, 10),
    count=st.integers(1, 2),
    sides=st.sampled_from([4, 6]),
    bonus=st.integers(-2, 3),
    dc=st.integers(8, 20),
    cm=st.integers(1, 14),
    policy=st.sampled_from(["press", "escape"]),
    attacks=st.integers(1, 2),
)
settings = st.tuples(
    st.sampled_from(["5e", "pf1", "osr"]), st.sampled_from(["usual", "table", "instant"]), st.booleans()
)


def chances(game, effects, mutual, first, second, holds=(0, 0)):
    found = finish(forecast(duel(game, first, second, 3, holds, effects=effects, mutual=mutual)))
    return found.chance(0), found.chance(1)


def best(side):
    return side._replace(policy="best")


@given(settings, figures, figures, st.tuples(st.integers(0, 1), st.integers(0, 1)))
def test_best_never_does_worse_than_a_fixed_policy(setting, first, second, holds):
    fixed = chances(*setting, first, second, holds)
    assert chances(*setting, best(first), second, holds)[0] >= fixed[0] - TOLERANCE
    assert chances(*setting, first, best(second), holds)[1] >= fixed[1] - TOLERANCE
    assert sum(fixed) <= 1 + TOLERANCE


@pytest.mark.parametrize("game", ["5e", "pf1", "osr"])
def test_best_against_best_is_worth_what_searching_every_move_finds(game):
    first, second = Figures(3, 1, 4, 0, 12, 3, "best", attacks=2), Figures(5, 1, 4, 1, 11, 7, "best")
    bout = duel(game, first, second, 2, (4, 1))
    found = finish(forecast(bout))
    assert found.chance(0) - found.chance(1) == pytest.approx(searched(bout, losing=-1), abs=TOLERANCE)


@pytest.mark.parametrize("game", ["5e", "pf1", "osr"])
@pytest.mark.parametrize("foe", ["press", "escape"])
def test_best_against_a_fixed_policy_is_worth_what_searching_every_move_finds(game, foe):
    bout = duel(game, Figures(3, 1, 4, 0, 12, 4, "best"), Figures(5, 1, 4, 0, 11, 7, foe), 3, (5, 2))
    assert finish(forecast(bout)).chance(0) == pytest.approx(searched(bout, losing=0), abs=TOLERANCE)


def searched(bout, losing, *, to_get_free=False):
    """The first fighter's worth by plain search. Only the odds of each single technique come from the engine."""
    turns = [side.index for side in bout.turns] * bout.rounds
    maxima = [fighter.combatant.cm for fighter in bout.fighters]

    @cache
    def rolled(index, mine, theirs, key):
        scene = Scene(bout.sides[index].state(mine, theirs), "ab"[index], "ba"[index])
        technique = find(key, scene.state.mode)
        if technique.locked(scene):
            return [(0, 1)]
        odds = technique.odds(scene)
        moved = (scene.state.after(outcome.facts) for outcome in odds.weights)
        holds = [(after.hold(*"ab"[:: 1 - 2 * index]), after.hold(*"ba"[:: 1 - 2 * index])) for after in moved]
        points = [own.control - mine + theirs - foes.control for own, foes in holds]
        return [(amount, weight / odds.total) for amount, weight in zip(points, odds.weights.values(), strict=True)]

    @cache
    def worth(turn, holds):
        if holds[0] > maxima[1] or (to_get_free and not holds[1]):
            return 1
        if holds[1] > maxima[0]:
            return losing
        if turn == len(turns):
            return 0
        index = turns[turn]
        policy, pick = bout.fighters[index].policy, min if index else max
        mine, theirs = holds[index], holds[1 - index]

        def then(mine, theirs):
            keeps = range(mine + 1) if policy == "best" else [mine]
            return pick(worth(turn + 1, (theirs, kept) if index else (kept, theirs)) for kept in keeps)

        def trying(key, mine):
            total = 0
            for points, chance in rolled(index, mine, theirs, key):
                most = min(points, theirs) if key == "counter" else 0
                splits = range(most + 1) if policy == "best" else [most]
                total += chance * pick(then(mine + points - broken, theirs - broken) for broken in splits)
            return total

        if policy == "best":
            return pick(trying(key, kept) for key in ("grapple", "counter") for kept in range(mine + 1))
        return trying("counter" if policy == "escape" and theirs else "grapple", mine)

    return worth(0, bout.holds)


def scene_of(bout):
    return Scene(bout.sides[0].state(*bout.holds), "a", "b")


@pytest.mark.parametrize("game", ["5e", "pf1", "osr"])
@pytest.mark.parametrize("goal", list(Goal))
def test_advice_gives_the_chance_of_its_goal(game, goal):
    scene = scene_of(duel(game, Figures(3, 1, 4, 0, 12, 8), Figures(2, 1, 4, 0, 11, 5), 1, (1, 4)))
    weighed = duel_for(scene, goal)
    advice = advise(scene, finish(opening(weighed, goal)))
    expected = searched(replace(weighed, holds=(1, 4)), losing=0, to_get_free=goal is Goal.GET_FREE)
    assert advice.chance == pytest.approx(expected, abs=1e-6)


def test_advice_breaks_a_grip_that_one_hit_can_break_but_takes_a_win_that_is_there():
    scene = scene_of(duel("osr", Figures(5, 1, 6, 0, 12, 20), Figures(5, 1, 8, 3, 11, 10), 1, (6, 3)))
    splits = {goal: advise(scene, finish(opening(duel_for(scene, goal), goal))).splits for goal in Goal}
    assert splits[Goal.GET_FREE][3] == 3
    assert splits[Goal.SUBDUE][5] == 0


def test_there_is_no_advice_against_a_foe_who_is_out():
    scene = scene_of(duel("osr", Figures(5, 1, 6, 0, 12, 20), Figures(5, 1, 8, 3, 11, 10), 1, (11, 0)))
    assert "already helpless" in why_no_advice(scene)
