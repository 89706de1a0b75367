"""The cast and figures are those of the published fight, wherever it follows its own rules."""

from dataclasses import replace
from fractions import Fraction

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from gripbook.engine.systems.wrestling.attempts import Help, attempt, open_moves, refusal
from gripbook.engine.systems.wrestling.bout import Bout, Harm, Position, Seat
from gripbook.engine.systems.wrestling.chart import Chart, Stage
from gripbook.engine.systems.wrestling.stages import arrive, let_go, unrolled_actions, wrestle
from gripbook.engine.systems.wrestling.wrestler import Wrestler

ATTACKER, DEFENDER, ALLY = Seat
START, GRAB, THROW, DOMINANT, VERY_DOMINANT, TEAR, CHOKE = Stage

FIGHTER = Wrestler("Fighter", strength=18, wab=3)
HALFLING = Wrestler("Halfling", Size.SMALL, wab=6)
RANGER = Wrestler("Ranger", strength=16, wab=3)
WOLF = Wrestler("Wolf", strength=14, wab=3)
OGRE = Wrestler("Ogre", Size.LARGE, strength=21, bab=3, armour_penalty=-3)


def way(bout, to):
    return bout.chart.move(bout.position.stage, to)


def reach(bout, mover, to, **options):
    assert refusal(bout, mover, way(bout, to)) is None
    return arrive(bout, mover, way(bout, to), **options).bout


def test_a_wolf_grabs_and_a_readied_ranger_breaks_ribs():
    bout = Bout((WOLF, OGRE, RANGER))
    bite = attempt(bout, ATTACKER, way(bout, GRAB))
    bout = play(lambda table: wrestle(bout, bite, table, weapon=Dice.parse("1d6+3")), [9, 4]).result.bout
    assert bout.harm(DEFENDER) == Harm(nonlethal=1, lethal=7)
    assert bout.conditions(ATTACKER) == bout.conditions(DEFENDER) == ("grappled",)

    bout = reach(bout, ALLY, TEAR)
    assert (bout.strength(DEFENDER), bout.wab(DEFENDER).value, bout.harm(DEFENDER).nonlethal) == (18, 4, 2)
    assert bout.conditions(DEFENDER) == ("grappled", "disabled")
    assert bout.position == Position(GRAB, ATTACKER, DEFENDER)

    bout = reach(bout, DEFENDER, START)
    assert (bout.conditions(ATTACKER), bout.conditions(DEFENDER)) == ((), ("disabled",))

    bout = reach(bout, DEFENDER, THROW, keep_grip=False)
    assert bout.harm(ATTACKER) == Harm(lethal=8, prone=True)
    assert bout.position.stage is START


@pytest.mark.parametrize(("wrestler", "damage"), [(HALFLING, 0), (RANGER, 3), (FIGHTER, 4)])
def test_dominant_halves_the_ogres_strength(wrestler, damage):
    bout = reach(Bout((wrestler, OGRE)), ATTACKER, DOMINANT)
    assert bout.harm(DEFENDER).nonlethal == damage
    assert (bout.strength_modifier(DEFENDER), bout.wab(DEFENDER).value) == (2, 2)
    assert (bout.conditions(ATTACKER), bout.conditions(DEFENDER)) == ((), ("prone",))


def test_a_reversal_is_rolled_weakened_and_lands_at_full_strength():
    bout = reach(Bout((HALFLING, OGRE)), ATTACKER, DOMINANT)
    check = attempt(bout, DEFENDER, way(bout, DOMINANT)).check
    assert (check.bonus.value, check.target.value) == (2, 15)
    bout = reach(bout, DEFENDER, DOMINANT)
    assert bout.harm(ATTACKER) == Harm(nonlethal=5, prone=True)
    assert (bout.wab(DEFENDER).value, bout.conditions(DEFENDER)) == (5, ())


def test_a_tear_from_dominant_leaves_the_modifier_halved():
    bout = reach(reach(Bout((FIGHTER, OGRE, RANGER)), ATTACKER, DOMINANT), ALLY, TEAR)
    assert (bout.strength(DEFENDER), bout.strength_modifier(DEFENDER)) == (18, 2)
    assert bout.harm(DEFENDER).nonlethal == 4 + 3
    assert bout.conditions(DEFENDER) == ("prone", "disabled")


def test_a_failed_roll_changes_nothing():
    bout = Bout((HALFLING, OGRE, FIGHTER), Position(DOMINANT))
    tear = attempt(bout, ALLY, way(bout, TEAR))
    assert play(lambda table: wrestle(bout, tear, table), [9]).result == (False, bout, ())
    assert play(lambda table: wrestle(bout, tear, table), [10]).result.success


def test_a_thrower_who_keeps_a_grip_adds_the_grab():
    bout = reach(Bout((FIGHTER, OGRE)), ATTACKER, THROW)
    assert bout.harm(DEFENDER) == Harm(nonlethal=2, lethal=8, prone=True)
    assert bout.conditions(DEFENDER) == ("grappled", "prone")
    assert reach(bout, DEFENDER, START).conditions(DEFENDER) == ()
    assert let_go(bout).conditions(DEFENDER) == ("prone",)


def test_very_dominant_lasts_only_while_the_position_does():
    bout = reach(Bout((FIGHTER, OGRE), Position(DOMINANT)), ATTACKER, VERY_DOMINANT)
    assert bout.harm(DEFENDER).nonlethal == 8
    assert bout.conditions(ATTACKER) == ("prone",)
    assert bout.conditions(DEFENDER) == ("prone", "staggered", "no Dexterity bonus to AC")
    bout = reach(bout, DEFENDER, DOMINANT)
    assert bout.position == Position(DOMINANT, DEFENDER, ATTACKER)
    assert bout.conditions(DEFENDER) == ()


def test_going_back_to_throw_tosses_the_opponent_off():
    bout = reach(Bout((FIGHTER, OGRE), Position(DOMINANT)), DEFENDER, THROW, keep_grip=False)
    assert bout.harm(ATTACKER) == Harm(lethal=10, prone=True)


def test_an_ally_takes_over_the_position_that_it_builds():
    bout = reach(reach(Bout((FIGHTER, OGRE, RANGER)), ATTACKER, THROW), ALLY, DOMINANT)
    assert bout.position == Position(DOMINANT, ALLY, DEFENDER)
    assert bout.conditions(ATTACKER) == ()


def test_only_a_gorget_stops_the_choke():
    bout = Bout((FIGHTER, OGRE), Position(DOMINANT))
    assert "gorget" in refusal(bout, ATTACKER, way(bout, CHOKE))
    bout = reach(Bout((FIGHTER, replace(OGRE, armour_penalty=-1)), Position(DOMINANT)), ATTACKER, CHOKE)
    assert bout.conditions(DEFENDER) == ("unconscious", "prone")
    assert open_moves(let_go(bout), DEFENDER) == ()


def test_losing_all_strength_ends_the_bout():
    bout = reach(Bout((OGRE, Wrestler("Imp", strength=3)), Position(GRAB)), ATTACKER, TEAR)
    assert (bout.strength(DEFENDER), bout.is_out(DEFENDER)) == (0, True)


def test_only_the_one_on_top_can_let_go_and_only_then_can_the_other_stand():
    bout = reach(Bout((FIGHTER, OGRE)), ATTACKER, DOMINANT)
    assert unrolled_actions(bout, DEFENDER) == {}
    released = unrolled_actions(bout, ATTACKER)["Let go"]
    assert unrolled_actions(released, DEFENDER)["Stand up"].conditions(DEFENDER) == ()


def test_turns_pass_to_the_ally_first_and_skip_the_unconscious():
    bout = Bout((FIGHTER, OGRE, RANGER))
    assert [bout.after(seat) for seat in (ATTACKER, ALLY, DEFENDER)] == [ALLY, DEFENDER, ATTACKER]
    assert bout.with_harm(DEFENDER, Harm(unconscious=True)).after(ALLY) is ATTACKER


def test_a_weakling_does_no_damage():
    assert reach(Bout((Wrestler("A", strength=5), OGRE)), ATTACKER, THROW).harm(DEFENDER) == Harm(prone=True)


@pytest.mark.parametrize(
    ("wrestlers", "mover", "stages"),
    [
        ((HALFLING, replace(OGRE, armour_penalty=0)), ATTACKER, {START, THROW}),
        ((OGRE, HALFLING), ATTACKER, {START, THROW, VERY_DOMINANT, TEAR, CHOKE}),
        ((OGRE, HALFLING), DEFENDER, {START, THROW, DOMINANT}),
        ((FIGHTER, OGRE, RANGER), ALLY, {VERY_DOMINANT, TEAR}),
    ],
)
def test_who_may_go_where_from_dominant(wrestlers, mover, stages):
    assert {move.to for move in open_moves(Bout(wrestlers, Position(DOMINANT)), mover)} == stages


def test_every_way_through_the_chart_and_its_modifier():
    modifiers = {stage: {move.to: move.difficulty[1] for move in Chart().moves_from(stage)} for stage in Stage}
    assert modifiers == {
        START: {GRAB: 4, THROW: 0, DOMINANT: -4},
        GRAB: {THROW: 4, TEAR: -4, START: -8},
        THROW: {DOMINANT: 4, GRAB: -4, START: -8},
        DOMINANT: {DOMINANT: 0, VERY_DOMINANT: 0, TEAR: 0, CHOKE: -4, THROW: -4, START: -8},
        VERY_DOMINANT: {TEAR: 4, CHOKE: 0, DOMINANT: -8},
        TEAR: {},
        CHOKE: {},
    }


def test_escape_artist_serves_backwards_but_not_for_a_reversal():
    bout = Bout((RANGER, Wrestler("Rogue", escape_artist=12)), Position(DOMINANT))
    assert attempt(bout, DEFENDER, way(bout, START)).check.bonus.value == 4
    assert attempt(bout, DEFENDER, way(bout, DOMINANT)).check.bonus.value == 0


def test_aid_another_works_for_both_sides():
    bout = Bout((FIGHTER, OGRE))
    assert attempt(bout, ATTACKER, way(bout, THROW)).chance() == Fraction(8, 20)
    assert attempt(bout, ATTACKER, way(bout, THROW), Help(aiding=2, opposing=1)).chance() == Fraction(10, 20)


@pytest.mark.parametrize(("wab", "chance"), [(-30, Fraction(1, 20)), (50, Fraction(19, 20))])
def test_a_natural_1_fails_and_a_natural_20_succeeds(wab, chance):
    bout = Bout((Wrestler("A", wab=wab), OGRE))
    assert attempt(bout, ATTACKER, way(bout, THROW)).chance() == chance
