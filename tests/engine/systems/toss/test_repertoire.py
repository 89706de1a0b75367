from fractions import Fraction

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.systems.toss.grappler import Grappler
from gripbook.engine.systems.toss.hold import Action, Grapple, Hold
from gripbook.engine.systems.toss.mauling import Crush, Thrash
from gripbook.engine.systems.toss.repertoire import Repertoire, lands_prone
from gripbook.engine.systems.toss.throwing import Toss


def repertoire(hold):
    grapple = Grapple(Grappler("Ogre", Size.LARGE, known_mab=4), Grappler("Scout", known_mad=15), hold)
    held, dice = grapple.once_held(), Dice.of(1, 6)
    return Repertoire(grapple, Thrash(held, dice, ac=10), Crush(held, dice), Toss(held, dice))


def test_before_the_grab_a_crush_can_be_weighed_but_not_played():
    free = repertoire(Hold.FREE)
    assert free.chances() == {Action.GRAB: Fraction(1, 2)}
    assert free.maulings == repertoire(Hold.HELD).maulings
    with pytest.raises(RefusedError, match="Grab them first"):
        free.rule(Action.CRUSH)


def test_only_a_victim_who_is_tossed_lands_prone():
    def prone(action, *faces):
        return lands_prone(action, play(repertoire(Hold.HELD).rule(action), faces).result)

    assert [prone(Action.TOSS, 11, 3), prone(Action.TOSS, 10), prone(Action.CRUSH, 11, 3)] == [True, False, False]


def test_the_victim_acts_only_to_escape_and_stays_down_while_held():
    grapple = repertoire(Hold.HELD).grapple
    assert [action for action in Action if grapple.actor(action) is grapple.victim] == [Action.ESCAPE]
    assert not grapple.can_stand_up
