"""Holds changed from points to steps, and from steps to points."""

from dataclasses import replace

import pytest

from gripbook.engine.control.option import Options
from gripbook.engine.control.recounting import recounted
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.games import Game
from tests.engine.control.scenes import combatant

POINTS, STEPS = Options(), Options(effects="instant")


def held(options, maximum, *amounts):
    cast = (combatant("victim", cm=maximum), combatant("0"), combatant("1"))
    facts = [Fact(Kind.CONTROL, "victim", amount, str(holder)) for holder, amount in enumerate(amounts)]
    return State(Game.named("5e"), options, cast).after(facts)


def condition(state):
    return Scene(state, "victim", "0").actor_standing.imposed


@pytest.mark.parametrize("maximum", [10, 25, 61])
@pytest.mark.parametrize(("old", "new", "most"), [(POINTS, STEPS, 70), (STEPS, POINTS, 4)])
def test_a_victim_keeps_its_condition_and_its_holders(maximum, old, new, most):
    for first in range(1, most + 1):
        for second in (0, 1, first):
            before = held(old, maximum, first, second)
            after = replace(before, options=new).after(recounted(before))
            assert (condition(after), len(after.holds)) == (condition(before), len(before.holds))
