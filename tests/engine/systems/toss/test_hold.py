import pytest

from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from gripbook.engine.systems.toss.grappler import Grappler
from gripbook.engine.systems.toss.hold import Action, Grapple, Hold

OGRE = Grappler("Ogre", Size.LARGE, strength=21, dexterity=8, bab=3)
FIGHTER = Grappler("Fighter", strength=18, dexterity=12, bab=4)


def test_size_helps_manoeuvres_and_hinders_attacks():
    figures = (OGRE.mab(), OGRE.mad(), OGRE.melee_bonus(), OGRE.ranged_bonus())
    assert [figure.value for figure in figures] == [9, 18, 7, 1]
    assert [Grappler("A", size).mab().value for size in Size][1:] == [-4, -2, -1, 0, 1, 2, 4, 8]


def test_iterative_attacks_come_every_five_points():
    assert [Grappler("A", bab=bab).iteratives for bab in (0, 5, 6, 10, 11, 15, 16, 30)] == [1, 1, 2, 2, 3, 3, 4, 4]


@pytest.mark.parametrize(
    ("size", "holder", "victim", "max_range", "actions"),
    [
        (Size.TINY, "grappled", "grappled", 10, {"pin", "toss", "escape"}),
        (Size.MEDIUM, "grappled", "grappled", 10, {"pin", "toss", "escape"}),
        (Size.LARGE, "unhindered", "grappled", 20, {"pin", "thrash", "crush", "toss", "escape"}),
        (Size.HUGE, "unhindered", "pinned", 40, {"thrash", "crush", "toss", "escape"}),
        (Size.COLOSSAL, "unhindered", "pinned", 40, {"thrash", "crush", "toss", "escape"}),
    ],
)
def test_the_size_matrix(size, holder, victim, max_range, actions):
    grapple = Grapple(Grappler("A", size), FIGHTER, Hold.HELD)
    assert (grapple.holder_condition, grapple.victim_condition) == (holder, victim)
    assert grapple.advantage.max_range == max_range
    assert {action for action in Action if not grapple.refusal(action)} == actions


def test_a_grab_comes_first_and_meeting_mad_is_enough():
    grapple = Grapple(OGRE, FIGHTER)
    assert [action for action in Action if not grapple.refusal(action)] == [Action.GRAB]
    assert [play(grapple.grab, [face]).result.hold for face in (9, 10)] == [Hold.FREE, Hold.HELD]


def test_a_failed_pin_keeps_the_hold():
    grapple = Grapple(OGRE, FIGHTER, Hold.HELD)
    assert [play(grapple.pin, [face]).result.hold for face in (9, 10)] == [Hold.HELD, Hold.PINNED]


def test_one_escape_ends_even_a_pin():
    grapple = Grapple(OGRE, FIGHTER, Hold.PINNED)
    assert [play(grapple.escape, [face]).result.hold for face in (9, 10)] == [Hold.PINNED, Hold.FREE]


@pytest.mark.parametrize(("skill", "bonus"), [(None, 2), (1, 2), (9, 9)])
def test_an_escape_uses_the_better_of_mab_and_escape_artist(skill, bonus):
    assert Grapple(OGRE, Grappler("Rogue", bab=2, escape_artist=skill)).escape_check().bonus.value == bonus
