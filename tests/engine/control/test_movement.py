"""Dragging, flinging, shoving and carrying. Both sides have +4 in a contest, and the mover rolls first."""

from fractions import Fraction

import pytest

from gripbook.engine.control import carrying
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.forced_movement import splat
from gripbook.engine.sizes import Size
from gripbook.engine.table import Edge
from tests.engine.control.scenes import attack, chance, locked, result, scene


@pytest.mark.parametrize(("roll", "feet"), [(1, 5), (9, 5), (10, 10), (19, 10), (20, 15)])
def test_a_drag_goes_by_the_margin_whatever_the_sizes(roll, feet):
    assert result(scene(cp=1, a={"contest": 5, "size": "huge"}), "drag", roll, 1) == {"moved": feet}


def test_a_tie_moves_nobody():
    assert result(scene(cp=1), "drag", 20, 20) is None
    assert chance(scene(cp=1), "drag") == Fraction(400 - 20, 2 * 400)


def test_moving_a_foe_needs_a_hold_and_the_freedom_to_move():
    assert locked(scene(), "drag") == "Needs a hold, yours or theirs"
    assert locked(scene(held=5), "drag") is None
    assert locked(scene(held=11, cp=1), "fling") == "Cannot move a foe while restrained"


def test_the_helpless_do_not_resist():
    assert result(scene(cp=21), "drag", 6) == {"moved": 10}


def test_the_ropers_reel_on_page_42():
    roper = {"cp": 10, "a": {"attack": 7, "size": "large", "traits": ["reel"]}, "b": {"attack": 2}}
    assert result(scene("5e", movement=10, **roper), "drag", 13, 1) == {"moved": 20}
    assert attack(scene("5e", reel_advantage=True, **roper), "drag")[2] is Edge.ADVANTAGE
    assert result(scene("5e", reel_advantage=True, **roper), "drag", 2, 13, 1) == {"moved": 10}


@pytest.mark.parametrize(
    ("beyond", "changes"), [("stop", {"moved": 5}), ("fling", {"cp": 0, "moved": 10}), ("both", {"cp": 0, "moved": 10})]
)
def test_the_three_choices_past_the_movers_own_movement(beyond, changes):
    assert result(scene(cp=1, movement=5), "drag", 15, 1, beyond=beyond) == changes


@pytest.mark.parametrize(
    ("mover", "moved", "feet"),
    [
        ("medium", "medium", 15),
        ("large", "medium", 22),
        ("gargantuan", "tiny", 90),
        ("colossal", "tiny", 120),
    ],
)
def test_a_fling_is_scaled_by_size_and_parts_the_two(mover, moved, feet):
    throw = scene(cp=1, held=1, a={"size": mover, "contest": 5}, b={"size": moved})
    assert result(throw, "fling", 20, 1) == {"cp": 0, "held": 0, "moved": feet}


@pytest.mark.parametrize(("faces", "feet"), [((2, 1), 1), ((11, 1), 2), ((20, 1), 3)])
def test_a_fling_that_leaves_the_holder_in_reach_ends_only_the_flingers_hold(faces, feet):
    """Pages 19 and 26. Tiny against Huge is a quarter of 5, 10 or 15 ft."""
    throw = scene(cp=1, held=1, a={"size": "tiny", "contest": 5}, b={"size": "huge"})
    assert result(throw, "fling", *faces) == {"cp": 0, "moved": feet}


def test_a_shove_ends_each_hold_that_it_takes_out_of_reach():
    """Medium against Large is two thirds of 5, 10 or 15 ft, and they reach 5 and 10 ft."""
    push = scene(cp=1, held=1, a={"contest": 4}, b={"size": "large", "contest": 0})
    assert result(push, "shove", 2, 1, shove="push") == {"moved": 3}
    assert result(push, "shove", 10, 1, shove="push") == {"cp": 0, "moved": 6}
    assert result(push, "shove", 20, 1, shove="push") == {"cp": 0, "held": 0, "moved": 10}


def test_a_restrained_foe_of_your_own_size_is_an_ordinary_load():
    """Page 33. Of a Control Maximum of 20, 11 restrains and 5 grapples."""
    assert result(scene(cp=11), "carry") == {"carried": carrying.Pace.ENCUMBERED}
    assert locked(scene(cp=10), "carry")
    assert locked(scene(cp=11, held=5), "carry")
    assert "the GM must decide" in locked(scene(cp=11, b={"size": "large"}), "carry")


def test_a_fling_of_no_distance_fails():
    assert result(scene(cp=1, a={"size": "fine"}, b={"size": "huge"}), "fling", 2, 1) is None


def test_a_splat_is_a_fall_of_half_the_distance():
    assert [splat(feet) and str(splat(feet)) for feet in (19, 20, 39, 40, 120)] == [None, "1d6", "1d6", "2d6", "6d6"]
    assert str(splat(40, softened=10)) == "1d6"


def test_only_a_hard_landing_hurts():
    slam = {"cp": 1, "a": {"size": "huge"}}
    assert result(scene(hard_landing=True, **slam), "fling", 11, 1, 4) == {"cp": 0, "moved": 20, "damage": 4}
    assert result(scene(**slam), "fling", 11, 1) == {"cp": 0, "moved": 20}


def test_a_shove_needs_no_hold_and_fells_or_pushes():
    assert result(scene(), "shove", 9, 8) == {"prone": 1}
    assert result(scene(), "shove", 9, 8, shove="push") == {"moved": 5}
    assert result(scene(b={"size": "large"}), "shove", 9, 8, shove="push") == {"moved": 3}
    assert locked(scene(b={"size": "huge"}), "shove") == "The target is more than one size larger"


def test_dexterity_resists_a_shove_and_nothing_else():
    nimble = scene(cp=1, b={"dodge": 5})
    assert (result(nimble, "shove", 9, 8), result(nimble, "drag", 9, 8)) == (None, {"moved": 5})


@pytest.mark.parametrize(
    ("size", "strength", "pace"),
    [
        ("medium", 30, "cannot"),
        ("large", 15, "encumbered"),
        ("large", 13, "heavily encumbered"),
        ("huge", 15, "freely"),
        ("huge", 13, "encumbered"),
        ("colossal", 14, "encumbered"),
    ],
)
def test_carrying_by_size_on_page_33(size, strength, pace):
    assert str(carrying.by_size(Size(size), strength, Size.MEDIUM, 14).pace) == pace


def test_carrying_capacity():
    sizes = (Size.TINY, Size.SMALL, Size.MEDIUM, Size.GARGANTUAN)
    assert [carrying.capacity(size, 10).value for size in sizes] == [75, 150, 150, 1200]


@pytest.mark.parametrize(
    ("weight", "victim", "carrier", "gear", "pace"),
    [
        (240, "restrained", "grabbed", 0, "freely"),
        (241, "restrained", "free", 0, "encumbered"),
        (1201, "restrained", "free", 0, "cannot"),
        (240, "grappled", "free", 0, "cannot"),
        (240, "restrained", "grappled", 0, "cannot"),
        (1100, "incapacitated", "free", 100, "encumbered"),
        (1100, "incapacitated", "free", 101, "cannot"),
    ],
)
def test_carrying_by_weight_on_page_33(weight, victim, carrier, gear, pace):
    capacity = carrying.capacity(Size.GARGANTUAN, 10)
    carry = carrying.by_weight(capacity, weight, Condition[victim.upper()], Condition[carrier.upper()], gear)
    assert str(carry.pace) == pace
