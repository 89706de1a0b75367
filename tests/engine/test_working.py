"""Figures, and numbers as they are typed and printed."""

from fractions import Fraction

from gripbook.engine.notation import compact, counted, signed, tidy
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure


def test_each_step_has_its_change_and_running_total():
    figure = Figure.start("Score", 21).plus("Dexterity", -1).plus("Nothing", 0).times("Small", Fraction(3, 4), "size")
    figure = figure.times("Half", Fraction(1, 2)).at_least("Floor", 8).at_most("Ceiling", 6)
    assert [step[:3] for step in figure.steps] == [
        ("Score", "21", 21),
        ("Dexterity", "−1", 20),
        ("Nothing", "+0", 20),
        ("Small", "×3/4", 15),
        ("Half, rounded down", "×1/2", 7),
        ("Floor", "→", 8),
        ("Ceiling", "→", 6),
    ]
    assert (figure.value, figure.steps[3].rule) == (6, "size")


def test_what_changes_nothing_gets_no_line():
    assert len(Figure.start("Base", 5).adjusted("None", 0).at_least("Floor", 5).at_most("Ceiling", 5).steps) == 1


def test_equal_values_merge_whatever_their_working():
    assert len({Figure.start("Base", 10).plus("More", 2), Figure(12), Figure(13)}) == 2


def test_typing_is_tidied_without_joining_numbers():
    assert tidy("\ufeff Very\u00a0 LARGE ") == "very large"
    assert [compact(text) for text in ("– 3", "1 2", "½")] == ["-3", "1 2", "1/2"]


def test_numbers_for_print():
    assert [signed(number) for number in (3, 0, -2)] == ["+3", "+0", "−2"]
    assert [counted(1, "die", "dice"), counted(2, "die", "dice"), counted(0, "turn")] == ["1 die", "2 dice", "0 turns"]


def test_modifiers_round_down():
    assert [modifier(score) for score in (1, 2, 9, 10, 11, 28)] == [-5, -4, -1, 0, 0, 9]


def test_sizes_are_counted_in_steps_and_stop_at_the_ends():
    assert (Size.HUGE.steps_above(Size.SMALL), Size.TINY.steps_above(Size.MEDIUM)) == (3, -2)
    assert (Size.FINE.shifted(-1), Size.LARGE.shifted(1), Size.HUGE.shifted(5)) == ("fine", "huge", "colossal")
