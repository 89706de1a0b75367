import pytest

from gripbook.engine.errors import InputError
from gripbook.engine.systems.unarmed.charts import CHARTS, Style, best, move_at, options
from gripbook.engine.systems.unarmed.harm import Harm
from gripbook.engine.systems.unarmed.strength import Strength
from gripbook.engine.systems.unarmed.training import Calling, Training, objection


def names(moves):
    return [move.name for move in moves]


def test_each_chart_has_every_row_once():
    assert [move.row for move in CHARTS[Style.PUNCHING]] == list(range(20, -1, -1))
    assert [move.row for move in CHARTS[Style.MARTIAL_ARTS]] == list(range(20, 0, -1))
    assert [move.row for move in CHARTS[Style.WRESTLING] if move.hold] == [20, 15, 9, 8, 4, 2, 0]


def test_a_punching_specialist_turns_a_12_into_the_better_hook():
    moves = options(Style.PUNCHING, 12, 1)
    assert [move[1:4] for move in moves] == [("Hook", 2, 9), ("Kidney punch", 1, 5), ("Hook", 2, 10)]
    assert best(moves, 12).row == 11


def test_a_wrestling_specialist_turns_a_16_into_a_trip_or_a_hold():
    moves = options(Style.WRESTLING, 16, 1)
    assert names(moves) == ["Trip", "Elbow smash", "Arm lock"]
    assert best(moves, 16).name == "Arm lock"


def test_a_martial_artists_13_is_a_body_punch_and_a_15_becomes_a_head_bash():
    assert move_at(Style.MARTIAL_ARTS, 13)[1:3] == ("Body punch", 1)
    moves = options(Style.MARTIAL_ARTS, 15, 1)
    assert names(moves) == ["Head bash", "Side kick", "Elbow shot"]
    assert best(moves, 15).name == "Head bash"


def test_a_chart_bonus_of_three_offers_seven_punches():
    moves = options(Style.PUNCHING, 16, 3)
    assert names(moves) == ["Wild swing", "Rabbit punch", "Kidney punch", "Glancing blow", "Jab", "Uppercut", "Hook"]
    assert best(moves, 16).name == "Hook"


def test_rolls_beyond_the_chart_count_from_its_end():
    assert names(options(Style.PUNCHING, 26, 1)) == ["Haymaker", "Wild swing"]
    assert move_at(Style.PUNCHING, 0).ko == 25
    assert [move.ko for move in options(Style.MARTIAL_ARTS, -2, 1)] == [20, 30]


def test_the_best_move_depends_on_the_situation():
    assert best(options(Style.WRESTLING, 10, 1), 10).name == "Leg lock"
    assert best(options(Style.WRESTLING, 10, 1), 10, held=True).name == "Gouge"
    assert best(options(Style.PUNCHING, 15, 1), 15, chart_damage=False).name == "Uppercut"


@pytest.mark.parametrize(
    ("text", "to_hit", "damage"),
    [("1", -5, -4), ("5", -2, -1), ("15", 0, 0), ("18", 1, 2), ("18/01", 1, 3), ("18/51", 2, 3), ("18/00", 3, 6)],
)
def test_strength(text, to_hit, damage):
    strength = Strength.parse(text)
    assert (str(strength), strength.to_hit, strength.damage) == (text, to_hit, damage)


@pytest.mark.parametrize("text", ["", "0", "26", "17/50", "18/", "18/5", "18/101", "strong"])
def test_impossible_strengths_are_refused(text):
    with pytest.raises(InputError, match="18/01"):
        Strength.parse(text)


def test_martial_arts_costs_a_slot_to_learn_unless_it_is_the_local_style():
    assert not Training().knows(Style.MARTIAL_ARTS)
    assert [Training(1, 1, 1).bonus(style) for style in Style] == [1, 1, 0]
    assert [Training(1, 1, 1, martial_culture=True).bonus(style) for style in Style] == [0, 0, 1]


def test_four_slots_by_ninth_level_give_plus_four():
    assert Training(punching=4).bonus(Style.PUNCHING) == 4
    assert objection(Training(punching=4), Calling.WARRIOR, 9) is None
    assert "level 9" in objection(Training(punching=4), Calling.WARRIOR, 8)


def test_who_may_specialize():
    assert objection(Training(martial_arts=2), Calling.OTHER, 1) is None
    assert objection(Training(1, 1), Calling.OTHER, 20)
    assert objection(Training(2), Calling.OTHER, 20)
    assert objection(Training(1, 1), Calling.WARRIOR, 1)
    assert objection(Training(1, 1, 2), Calling.WARRIOR, 5)
    assert objection(Training(1, 1, 2), Calling.WARRIOR, 6) is None


def test_only_strikers_gain_an_attack():
    assert [Training(3, 3, 3).extra_attacks(style) for style in Style] == [1, 0, 1]


@pytest.mark.parametrize(("bruises", "lasting"), [(0, 0), (2, 0), (3, 1), (13, 3), (14, 3), (15, 4), (16, 4)])
def test_a_quarter_of_the_total_lasts(bruises, lasting):
    assert (Harm(bruises).lasting, Harm(bruises).temporary) == (lasting, bruises - lasting)


def test_temporary_damage_heals_a_point_in_five_minutes():
    harm = Harm(bruises=14, wounds=2)
    assert harm.minutes_to_recover == 55
    assert [harm.left_after(minutes) for minutes in (4, 5, 55, 600)] == [16, 15, 5, 5]
