from dataclasses import replace

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.play import play
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.systems.unarmed.attacks import Fist, Method
from gripbook.engine.systems.unarmed.brawler import Brawler
from gripbook.engine.systems.unarmed.charts import CALLABLE_MOVES, Style
from gripbook.engine.systems.unarmed.fighters import Fighter
from gripbook.engine.systems.unarmed.harm import Harm
from gripbook.engine.systems.unarmed.manoeuvres import Action
from gripbook.engine.systems.unarmed.training import Training
from gripbook.engine.systems.unarmed.turn import Turn

FRESH = Brawler(Fighter(thac0=15, hit_points=12))
ARMED = Brawler(replace(FRESH.fighter, armed=True))
HOLDING = replace(FRESH, hold=CALLABLE_MOVES["Headlock"], held_for=2)
PUNCH, WRESTLE = Method(), Method(Style.WRESTLING)


def ended(faces, actor=FRESH, target=FRESH, action=Action.ATTACK, method=PUNCH):
    return play(Turn(actor, target, action, method).play, faces).result


def test_a_fist_bruises_and_a_cestus_wounds():
    assert ended([15, 99]).target.harm == Harm(bruises=2)
    cestus = Method(fist=Fist.CESTUS, cestus_dice=Dice.of(1, 4))
    assert ended([15, 3, 99], method=cestus).target.harm == Harm(wounds=3)


def test_a_rest_leaves_the_lasting_quarter_as_wounds():
    assert Harm(14, 2).rested() == Harm(wounds=5)


def test_a_new_hold_replaces_the_old_and_counts_its_rounds_afresh():
    actor = ended([15], HOLDING, method=WRESTLE).actor
    assert (actor.hold.name, actor.held_for) == ("Arm lock", 1)


def test_a_hold_builds_until_its_contest_is_lost():
    assert ended([5, 6], HOLDING, action=Action.HOLD).actor.held_for == 3
    assert ended([6, 5], HOLDING, action=Action.HOLD).actor == FRESH
    with pytest.raises(RefusedError, match="no hold to keep"):
        ended([], action=Action.HOLD)


def test_a_throw_a_knockout_or_the_last_hit_point_breaks_a_hold():
    assert ended([15, 99], target=HOLDING).target.hold
    assert not ended([12], target=HOLDING, method=WRESTLE).target.hold
    stunned = ended([15, 1, 3], target=HOLDING).target
    assert (stunned.hold, stunned.out, stunned.is_down) == (None, "stunned for 3 rounds", True)
    spent = ended([15, 99], target=replace(HOLDING, harm=Harm(10))).target
    assert (spent.hold, spent.hit_points_left, spent.is_down) == (None, 0, True)


def test_a_disarm_takes_the_weapon_and_exposes_the_actor_until_the_next_action():
    _, actor, target = ended([20, 3, 4], target=ARMED, action=Action.DISARM)
    assert (actor.fighter.current_ac, target.fighter.armed) == (12, False)
    assert ended([1], actor).actor.fighter.current_ac == 10


def test_a_weapon_strikes_first_and_leaves_no_hand_for_an_extra_attack():
    assert Turn(FRESH, ARMED, Action.ATTACK, PUNCH).target_strikes_first
    assert not Turn(FRESH, ARMED, Action.PARRY, PUNCH).target_strikes_first
    for armed in (False, True):
        boxer = Brawler(Fighter(training=Training(punching=1), armed=armed))
        assert Turn(boxer, FRESH, Action.ATTACK, PUNCH).has_extra_attack is not armed


def test_a_called_leg_lock_is_the_hold():
    assert CALLABLE_MOVES["Leg lock"].hold
