"""Instant Conditions, where control counts steps. Both sides roll +4 against 15, and have +2 Strength."""

import pytest

from tests.engine.control.scenes import attack, locked, result, scene


def instant(**situation):
    return scene(options={"effects": "instant", "mutual": True}, **situation)


def test_each_hit_is_one_step_as_far_as_helpless():
    assert [result(instant(cp=step), "grapple", 20) for step in range(4)] == [{"cp": step} for step in (1, 2, 3, 4)]
    assert locked(instant(cp=4), "grapple") == "The target is already helpless"


def test_a_counter_eases_one_step_or_gives_one():
    assert result(instant(held=2), "counter", 20) == {"held": 1}
    assert result(instant(held=2), "counter", 20, loosen=0) == {"cp": 1}


def test_the_pinned_can_only_break_free():
    assert locked(instant(held=3), "grapple") == "Can only try to get free while pinned"
    assert result(instant(held=3), "counter", 20, loosen=0) == {"held": 2}
    assert locked(instant(held=4), "counter") == "No actions while helpless"


@pytest.mark.parametrize(
    ("step", "own_attack", "easier", "holder_easier"), [(1, -2, 2, 0), (2, -5, 5, 2), (3, -10, 5, 5)]
)
def test_the_victims_and_holders_effects_on_page_18(step, own_attack, easier, holder_easier):
    assert attack(instant(cp=step))[:2] == (4, 15 - easier)
    assert attack(instant(held=step), "counter")[:2] == (4 + own_attack, 15 - holder_easier)


def test_the_worst_condition_applies_and_steps_do_not_add_up():
    assert instant(cp=1, facts=[("control", "b", 2, "c")]).target_standing.name == "hindered"
    assert instant(cp=3, held=1).actor_standing.dc.value == 15 - 5


def test_a_holder_may_drag_until_it_has_a_pin():
    assert locked(instant(cp=2), "drag") is None
    assert locked(instant(cp=3), "drag") == "Cannot move while holding a pin"
    assert locked(instant(cp=2, held=1), "drag")


@pytest.mark.parametrize("key", ["injure-grappling", "takedown", "stunning-throw"])
def test_the_three_techniques_need_a_hindered_foe(key):
    assert locked(instant(cp=1), key).startswith("1 more step, to hindered")


def test_injury_leaves_the_hold_alone_and_is_a_die_larger_on_the_prone():
    assert result(instant(cp=2), "injure-grappling", 6, 6) == {"damage": 8}
    assert result(instant(cp=2, facts=[("prone", "b", 1)]), "injure-grappling", 4, 8) == {"damage": 10}


def test_a_takedown_costs_a_step_or_the_actors_footing():
    assert result(instant(cp=2), "takedown", 6) == {"prone": 1, "cp": 1}
    assert result(instant(cp=2), "takedown", 6, fall="follow") == {"prone": 1, "own_prone": 1}


def test_a_stunning_throw_costs_a_step_more():
    assert result(instant(cp=3), "stunning-throw", 6, 6) == {"prone": 1, "cp": 1, "stunned": 6}
    assert result(instant(cp=3), "stunning-throw", 6, 1, fall="follow") == {
        "prone": 1,
        "cp": 2,
        "own_prone": 1,
        "stunned": 1,
    }
    assert locked(instant(cp=3, facts=[("prone", "b", 1)]), "stunning-throw") == "The target is already prone"
