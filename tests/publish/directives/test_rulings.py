import pytest


@pytest.mark.parametrize(
    ("name", "by_hand"),
    [
        ("red-dragon-cm", ["78"]),
        ("dexterity-only-dc", ["18", "13", "14"]),
        ("huge-dice", ["2d8+8", "2d8"]),
        ("fire-demon-cm", ["60", "80"]),
        ("constrictor-figures", ["21", "1d8+3"]),
        ("darkmantle-cm", ["10"]),
        ("ogre-dice", ["2d6+5"]),
        ("gargantuan-ratio", ["×3", "×6", "90 ft"]),
        ("storm-giant-cm", ["96", "82"]),
        ("descending-dc", ["7", "2"]),
        ("fight-figures", ["17", "−1", "13", "+3", "10"]),
    ],
)
def test_the_figures_beside_the_printed_ones(rows, name, by_hand):
    assert [row[2] for row in rows(f"misprint {name}")[1:]] == by_hand


def test_a_badge_says_who_decided(words):
    assert (words("basis book page=34"), words("basis ours")) == ("The book, p. 34", "Ours")
