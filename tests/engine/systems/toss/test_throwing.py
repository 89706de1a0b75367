import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from gripbook.engine.systems.toss.damage import body_dice, toss_damage
from gripbook.engine.systems.toss.grappler import Grappler
from gripbook.engine.systems.toss.hold import Fate, Grapple, Hold
from gripbook.engine.systems.toss.throwing import Target, Toss

# Lifts on a 10 and aims at -3.
OGRE = Grappler("Ogre", Size.LARGE, strength=21, dexterity=8, bab=3)
HELD = Grapple(OGRE, Grappler("Fighter", known_mad=19), Hold.HELD)
BODY = Dice.parse("2d6+5")


def test_damage_goes_by_the_victims_size_and_the_throwers_strength():
    assert [str(body_dice(size)) for size in Size][1:] == ["1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "8d6"]
    assert toss_damage(OGRE, Size.MEDIUM).dice == BODY


@pytest.mark.parametrize(
    ("target", "faces", "outcome"),
    [
        (Target(12), [9], Fate(False, Hold.HELD)),
        (None, [10, 3, 4], Fate(True, Hold.FREE, 12)),
        (Target(12, 2, 15), [10, 14, 3, 4], Fate(True, Hold.FREE, 12)),
        (Target(12, 2, 15), [10, 15, 3, 4, 12], Fate(True, Hold.FREE, 12, struck=True, felled=True)),
        (Target(12, 2, 15), [10, 15, 3, 4, 13], Fate(True, Hold.FREE, 12, struck=True, felled=False)),
        (Target(12), [10, 15, 3, 4], Fate(True, Hold.FREE, 12, struck=True, felled=None)),
    ],
    ids=["no lift", "no target", "miss", "hit and felled", "hit and saved", "save left to the GM"],
)
def test_the_two_gates(target, faces, outcome):
    assert play(Toss(HELD, BODY, target).play, faces).result == outcome
