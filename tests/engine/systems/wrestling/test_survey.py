from fractions import Fraction

import pytest

from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.systems.wrestling.attempts import Help, attempt_to_reach, presumed_top
from gripbook.engine.systems.wrestling.bout import Bout, Position, Seat
from gripbook.engine.systems.wrestling.chart import Chart, Stage
from gripbook.engine.systems.wrestling.survey import survey
from gripbook.engine.systems.wrestling.wrestler import Wrestler

ATTACKER, DEFENDER, ALLY = Seat
BOUT = Bout((Wrestler("Fighter"), Wrestler("Knight", armour_penalty=-6, wab=0), Wrestler("Monk")))


def test_aid_counts_only_on_the_arrows_that_are_open_now():
    signs = {sign.move.label: sign for sign in survey(BOUT, ATTACKER, Help(aiding=1))}
    near, far = signs["Start to Throw"], signs["Dominant to Very Dominant"]
    assert (near.is_open, near.chance) == (True, Fraction(13, 20))
    assert (far.is_open, far.chance) == (False, Fraction(11, 20))
    assert "gorget" in signs["Dominant to Choke Out"].refusal


def test_a_stage_is_reached_only_along_an_arrow_that_the_mover_may_follow():
    with pytest.raises(RefusedError, match="No arrow leads from Start to Choke Out"):
        attempt_to_reach(BOUT, ATTACKER, Stage.CHOKE)
    with pytest.raises(RefusedError, match="upper hand"):
        attempt_to_reach(BOUT.at(Position(Stage.GRAB)), DEFENDER, Stage.THROW)


def test_whoever_fights_back_is_presumed_to_be_underneath():
    back, onward = (Chart().move(Stage.GRAB, to) for to in (Stage.START, Stage.THROW))
    assert [presumed_top(seat, back) for seat in Seat] == [DEFENDER, ATTACKER, DEFENDER]
    assert [presumed_top(seat, onward) for seat in Seat] == [ATTACKER, DEFENDER, ATTACKER]


def test_the_ally_sides_with_the_attacker():
    assert [BOUT.team(seat) for seat in Seat] == [(ATTACKER, ALLY), (DEFENDER,), (ALLY, ATTACKER)]
    assert [Position.led_by(top, Stage.GRAB, ally_is_held=True).under for top in Seat] == [DEFENDER, ALLY, DEFENDER]
