"""What holds of every technique, in every game and mode, from any hold."""

from collections import Counter
from math import sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gripbook.engine.control import spells
from gripbook.engine.control.ability import abilities
from gripbook.engine.control.conditions import HELD_CONDITIONS, condition_at, control_for, thresholds
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.details import EDGE
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.prospects import prospect
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import offered, techniques
from gripbook.engine.creatures.attack import Weapon
from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from tests.engine.control.scenes import scene, technique

SEEDS = range(300)


def any_scene(random):
    def figures():
        dice = ("1d4-3", "1d6-1", "1d8+2", "2d4+4", "3")
        return {
            **{name: random.choice(dice) for name in ("dice", "damage", "constrict")},
            **{name: random.randint(-3, 12) for name in ("attack", "save", "escape_artist")},
            **{name: random.randint(1, 30) for name in ("dc", "ac", "cm")},
            "con_bonus": random.randint(-1, 4),
            "size": random.choice(list(Size)),
            "weapon": random.choice(list(Weapon)),
            "traits": [
                key
                for key, each in abilities().items()
                if random.random() < (0.3 if "actor" in each.matters_to else 0.05)
            ],
        }

    effects = random.choice(["usual", "usual", "table", "pf1", "instant"])

    def control():
        return random.randint(0, 4 if effects == "instant" else random.choice([0, 4, 20]))

    events = [("prone", "a", 1), ("prone", "b", 1), ("stunned", "a", 1), ("stunned", "b", 2), ("strangle", "a", 2, "b")]
    events += [("control", "c", control(), "b")]
    events += [("control", "a", control(), "c"), ("control", "b", control(), "c")]
    switches = ("mutual", "confirm_criticals", "osr_criticals", "brute_ties", "hit_stunned")
    moment = scene(
        random.choice(["5e", "pf1", "osr"]),
        a=figures(),
        b=figures(),
        cp=control(),
        held=control(),
        facts=[event for event in events if random.random() < 0.25],
        options={"effects": effects, **{name: random.random() < 0.5 for name in switches}},
        edge=random.choice(list(EDGE.kind.options)),
        movement=random.choice([None, 5]),
        **{name: random.random() < 0.3 for name in ("one_handed", "blunt", "hard_landing")},
    )
    return Scene(moment.state.after(consequences(moment.state)), "a", "b", moment.details)


def test_the_scenes_reach_every_technique_that_needs_no_stat_block():
    moments = [any_scene(Random(seed)) for seed in SEEDS]
    legal = {(each.key, each.with_points) for moment in moments for each in offered(moment) if not each.locked(moment)}
    assert legal >= {(each.key, each.with_points) for each in techniques() if each.order >= 10}


@settings(max_examples=len(SEEDS))
@given(st.sampled_from(SEEDS))
def test_every_legal_technique(seed):
    random = Random(seed)
    moment = any_scene(random)
    for each in (prospect(moment, listed) for listed in offered(moment)):
        if each.odds:
            check_the_odds(each.odds)
            check_a_roll(moment, each.technique, each.odds, random)


def check_the_odds(odds):
    assert sum(odds.chances().values()) == 1
    for outcome in odds.weights:
        assert all(fact.value >= 0 for fact in outcome.facts)
        assert outcome.success or not (outcome.facts or outcome.wound)


def check_a_roll(moment, technique, odds, random):
    """Whatever is rolled was in the odds, can be told, and leaves nothing unsettled."""
    played = play(technique.prepare(moment), random=random)
    assert played.result in odds.weights
    facts = play(lambda table: technique.resolve(moment, table), played.faces, random=random).result.facts
    assert all(fact.value >= 0 for fact in facts)
    assert all(narrate(moment.state, facts))
    assert consequences(moment.state.after(facts)) == ()


@pytest.mark.parametrize("key", ["grapple", "counter", "stunning-throw", "strangle", "injure-grappling", "fling"])
@settings(max_examples=2)
@given(seed=st.sampled_from(SEEDS))
def test_rolled_frequencies_fit_the_exact_odds(key, seed):
    moment, random, trials = scene("5e", cp=11, held=4, b={"con_bonus": 2}), Random(seed), 2000
    rule = technique(moment, key).prepare(moment)
    seen = Counter(play(rule, random=random).result for _ in range(trials))
    for outcome, chance in technique(moment, key).odds(moment).chances().items():
        assert abs(seen[outcome] - trials * chance) <= 4 * sqrt(trials * chance * (1 - chance)) + 1


@settings(max_examples=100)
@given(st.integers(1, 12) | st.integers(1, 2000))
def test_bands_cover_every_value_once(maximum):
    spans = {condition: span for condition, span in thresholds(maximum).items() if span}
    for control in range(1, maximum + 3):
        holding = [name for name, (low, high) in spans.items() if low <= control <= (high or control)]
        assert holding == [condition_at(control, maximum)]
    assert all(control_for(condition, maximum) == span.low for condition, span in spans.items())


@given(st.integers(5, 2000), st.sampled_from(HELD_CONDITIONS))
def test_a_converted_spell_gives_the_condition_that_it_names(maximum, condition):
    assert condition_at(spells.by_condition(condition, maximum).value, maximum) is condition
