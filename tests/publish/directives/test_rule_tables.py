"""Expected values are the book's."""


def test_effects_table(rows):
    assert rows("control-table effects")[1:] == [
        ["Grabbed", "–", "–", "Full", "1–2"],
        ["Grappled", "−2", "−2", "Half", "1–3"],
        ["Restrained", "−5", "−5", "None", "1–5"],
        ["Incapacitated", "None", "Always hit", "None", "No spells"],
    ]


def test_a_holder_is_one_step_better_off_than_a_victim(rows):
    assert [row[0] for row in rows("control-table bands")[1:]] == [
        "Up to a fifth of your CM",
        "Up to half of your CM",
        "Up to your CM",
        "More than your CM",
    ]
    assert rows("control-table holder")[1:] == [
        ["Up to half of your CM", "Grabbed"],
        ["Up to your CM", "Grappled"],
        ["More than your CM", "Restrained"],
    ]


def test_instant_conditions(rows, words):
    assert rows("control-table instant")[3] == ["Pinned", "−10; only to get free", "−5", "−5"]
    assert "The holder Has −2 to AC" in words("instant-effects grappled")
    assert "holder" not in words("instant-effects prone")


def test_each_game_has_its_own_effects_and_name(words):
    fifth, rest = words("effects restrained").split("PF1: pinned")
    pathfinder, old_school = rest.split("Old-school")
    assert "disadvantage" in fifth
    assert "−4" in pathfinder
    assert "−5" in old_school


def test_sizes(rows):
    sizes = rows("control-table sizes")
    assert sizes[1] == ["Fine", "½ ft", "×¼", "1d4−1"]
    assert sizes[6] == ["Large", "10 ft", "×1½", "2d6"]
    tiny = rows("control-table tiny")
    assert (tiny[1], tiny[-1]) == (["10–11", "1d4", "1d3", "1d4−1"], ["1", "1d3−2", "1d4−3", "1d6−5"])


def test_moving_and_carrying(rows):
    assert rows("control-table distances") == [
        ["Win by", "1–9", "10–19", "20+"],
        ["Distance", "5 ft", "10 ft", "15 ft"],
    ]
    assert [row[1:] for row in rows("control-table carrying")[1:]] == [
        ["Encumbered", "Heavily encumbered"],
        ["Freely", "Encumbered"],
    ]


def test_item_penalties(rows):
    assert [row[1] for row in rows("control-table items")[1:]] == ["−8", "−6", "−4", "−2", "–", "A further −2"]


def test_thresholds_table(rows):
    bands = {int(row[0]): row[1:] for row in rows("thresholds-table 150") if row[0] != "CM"}
    assert list(bands) == list(range(1, 151))
    assert bands[4] == ["–", "1–2", "3–4", "5+"]
    assert bands[7] == ["1", "2–3", "4–7", "8+"]
    assert bands[66] == ["1–13", "14–33", "34–66", "67+"]
