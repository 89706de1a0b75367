from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.odds import odds
from gripbook.engine.play import play
from gripbook.engine.sizes import Size
from gripbook.engine.systems.unarmed import manoeuvres
from gripbook.engine.systems.unarmed.attacks import Fist, Method, attack, keep_hold
from gripbook.engine.systems.unarmed.charts import Style, move_at
from gripbook.engine.systems.unarmed.fighters import Armour, Fighter, strength_contest
from gripbook.engine.systems.unarmed.harm import Pull, time_out
from gripbook.engine.systems.unarmed.manoeuvres import Footing, Location
from gripbook.engine.systems.unarmed.strength import Strength
from gripbook.engine.systems.unarmed.training import Training

PLAIN = Fighter(thac0=15, ac=10, hit_points=12)
ARMED = replace(PLAIN, armed=True)
BOXER = replace(PLAIN, strength=Strength(18), training=Training(punching=1))
PUNCH, WRESTLE = Method(), Method(Style.WRESTLING)


def attacked(actor, method, faces, **choices):
    return play(lambda table: attack(actor, PLAIN, method, table), faces, choices).result


def chance_of_success(rule, *args, **options):
    return odds(lambda table: rule(*args, table, **options)).chance(lambda outcome: outcome.success)


def test_the_modified_roll_must_reach_thac0_less_ac_and_picks_the_row():
    assert not attacked(BOXER, PUNCH, [2]).success
    assert attacked(BOXER, PUNCH, [10, 99], row="12").move.name == "Kidney punch"


def test_a_specialists_hook_adds_strength_and_specialization():
    blow = attacked(BOXER, PUNCH, [10, 10])
    assert (blow.move.row, blow.damage.value, blow.knockout) == (11, 5, True)
    assert not attacked(BOXER, PUNCH, [10, 11]).knockout


def test_a_master_with_plus_three_does_five_with_a_hook():
    blow = attacked(replace(PLAIN, training=Training(punching=3)), PUNCH, [13, 50])
    assert (blow.modified_roll, blow.move.name, blow.damage.value) == (16, "Hook", 5)


def test_a_row_beyond_the_chart_bonus_is_refused():
    with pytest.raises(InputError, match="13, 12, 11"):
        attacked(BOXER, PUNCH, [10], row="9")


def test_the_odds_of_a_knockout_add_up_the_rows_that_hit():
    outcomes = odds(lambda table: attack(Fighter(thac0=20), Fighter(ac=4), PUNCH, table))
    assert outcomes.chance(lambda blow: blow.knockout) == Fraction(10 + 1 + 3 + 5 + 2, 2000)


@pytest.mark.parametrize(("style", "faces"), [("punching", 16), ("wrestling", 11), ("martial-arts", 11)])
def test_armour_hinders_everything_but_punching(style, faces):
    knight = replace(PLAIN, armour=Armour.PLATE)
    assert chance_of_success(attack, knight, PLAIN, Method(Style(style))) == Fraction(faces, 20)


@pytest.mark.parametrize(
    ("pull", "damage"), [("nothing", 5), ("strength", 3), ("specialization", 4), ("both", 2), ("all", 0)]
)
def test_a_pulled_punch_can_still_knock_out(pull, damage):
    blow = attacked(BOXER, Method(pull=Pull(pull)), [10, 1])
    assert (blow.damage.value, blow.knockout) == (damage, True)


def test_weakness_never_heals():
    assert attacked(replace(PLAIN, strength=Strength(1)), PUNCH, [20, 99]).damage.value == 0


def test_a_gauntlet_replaces_the_charts_damage():
    blow = attacked(PLAIN, Method(fist=Fist.GAUNTLET), [19, 3, 50])
    assert (blow.move.name, blow.damage.value, blow.lasting) == ("Wild swing", 3, False)


def test_a_cestus_takes_one_specialization_or_the_other():
    cestus = Method(fist=Fist.CESTUS, cestus_dice=Dice.of(1, 4))
    as_punch = attacked(BOXER, cestus, [10, 4, 10])
    assert (as_punch.damage.value, as_punch.lasting, as_punch.knockout) == (7, True, True)
    as_weapon = attacked(BOXER, replace(cestus, cestus_specialist=True, cestus_knockouts=False), [10, 4])
    assert (as_weapon.move.row, as_weapon.damage.value) == (12, 8)
    with pytest.raises(InputError, match="cestus"):
        attacked(BOXER, Method(fist=Fist.CESTUS), [10])


def test_a_hold_builds_by_one_each_round():
    wrestler = replace(PLAIN, training=Training(wrestling=1))
    first = attacked(wrestler, WRESTLE, [14])
    later = [play(lambda t, n=n: keep_hold(wrestler, PLAIN, n, Pull.NOTHING, t), [1, 20]).result for n in (1, 2)]
    assert first.move.hold
    assert [outcome.damage.value for outcome in (first, *later)] == [2, 3, 4]


def test_a_strength_15_specialist_holds_with_17():
    wrestler = replace(PLAIN, strength=Strength(15), training=Training(wrestling=1))
    kept = sum(17 - mine >= 10 - theirs for mine, theirs in product(range(1, 21), repeat=2))
    assert chance_of_success(keep_hold, wrestler, PLAIN, 1, Pull.NOTHING) == Fraction(kept, 400)


def test_percentiles_only_break_ties():
    mighty, strong = Fighter(strength=Strength(18, 100)), Fighter(strength=Strength(18, 30))
    assert play(lambda table: strength_contest(mighty, strong, table), [9, 9]).result == "won"
    assert play(lambda table: strength_contest(mighty, strong, table), [10, 9]).result == "lost"
    assert play(lambda table: strength_contest(strong, strong, table), [9, 9]).result == "tied"


def test_knockouts_last_rounds_or_by_system_shock():
    assert play(time_out, [7]).result == "stunned for 7 rounds"
    assert play(lambda table: time_out(table, 80), [80, 3, 4]).result == "unconscious for 7 minutes"
    assert play(lambda table: time_out(table, 80), [81, 3, 4]).result == "unconscious for 7 hours"


def test_a_wrestler_calls_an_arm_lock_at_minus_four():
    lock = move_at(Style.WRESTLING, 15)
    assert chance_of_success(manoeuvres.called_move, PLAIN, PLAIN, WRESTLE, lock) == Fraction(12, 20)
    assert play(lambda table: manoeuvres.called_move(PLAIN, PLAIN, WRESTLE, lock, table), [20]).result.move == lock


def test_called_blows_numb_at_a_quarter_and_disable_at_half():
    def effect(actor, location, faces):
        return play(lambda table: manoeuvres.called_blow(actor, PLAIN, PUNCH, location, table), faces).result.effect

    assert chance_of_success(manoeuvres.called_blow, PLAIN, PLAIN, PUNCH, Location.HEAD) == Fraction(8, 20)
    assert effect(PLAIN, Location.ARM, [15]) == "hits the arm"
    assert effect(replace(PLAIN, strength=Strength(16)), Location.ARM, [15]).startswith("leaves the arm numb")
    assert effect(replace(PLAIN, strength=Strength(18, 80)), Location.HEAD, [17, 3]) == "leaves the head useless: dizzy"


def test_bare_hands_against_a_weapon():
    assert chance_of_success(manoeuvres.disarm, PLAIN, ARMED, PUNCH) == Fraction(8, 20)
    assert chance_of_success(manoeuvres.parry, PLAIN, ARMED, PUNCH) == Fraction(14, 20)
    assert chance_of_success(manoeuvres.parry, PLAIN, PLAIN, PUNCH) == Fraction(16, 20)
    assert chance_of_success(manoeuvres.pin, PLAIN, ARMED, PUNCH) == Fraction(10, 20) * Fraction(190, 400)
    assert chance_of_success(attack, PLAIN, replace(PLAIN, exposed=True), PUNCH) == Fraction(18, 20)


def test_a_one_handed_grab_is_three_weaker():
    assert chance_of_success(manoeuvres.grab, PLAIN, PLAIN, PUNCH) == Fraction(12, 20) * Fraction(190, 400)
    one_handed = chance_of_success(manoeuvres.grab, PLAIN, PLAIN, PUNCH, one_handed=True)
    assert one_handed == Fraction(12, 20) * Fraction(136, 400)


@pytest.mark.parametrize(("footing", "falls"), [("moving", 10), ("still", 4), ("unaware", 13)])
def test_a_trip_is_resisted_with_dexterity(footing, falls):
    tripped = chance_of_success(manoeuvres.trip, PLAIN, PLAIN, PUNCH, footing=Footing(footing))
    assert tripped == Fraction(16, 20) * Fraction(falls, 20)


def test_a_sap_is_five_percent_a_point_up_to_forty():
    def knocked_out(actor, faces):
        return play(lambda table: manoeuvres.sap(actor, PLAIN, PUNCH, table), faces).result.knockout

    titan = replace(PLAIN, strength=Strength(25))
    assert chance_of_success(manoeuvres.sap, PLAIN, PLAIN, PUNCH) == Fraction(8, 20)
    assert [knocked_out(PLAIN, [19, face]) for face in (10, 11)] == [True, False]
    assert [knocked_out(titan, [19, face]) for face in (40, 41)] == [True, False]


@pytest.mark.parametrize(
    ("rule", "target", "method"),
    [
        (manoeuvres.pin, PLAIN, PUNCH),
        (manoeuvres.trip, replace(PLAIN, size=Size.LARGE), PUNCH),
        (manoeuvres.sap, PLAIN, WRESTLE),
    ],
)
def test_what_bare_hands_cannot_do(rule, target, method):
    with pytest.raises(InputError):
        play(lambda table: rule(PLAIN, target, method, table))


def test_overbearing_counts_size_legs_and_numbers():
    horse = replace(PLAIN, size=Size.LARGE, legs=4)
    assert chance_of_success(manoeuvres.overbear, PLAIN, horse, allies=3) == Fraction(16 - 4 - 4 + 3, 20)
