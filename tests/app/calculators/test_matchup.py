"""The matchup and dogpile calculators, and advice, as the command and the page's requests give them."""

import json

import pytest

from gripbook.app.bridge import handle
from tests.engine.matchup import oracle
from tests.engine.matchup.oracle import Figures

PAIR = "system=osr a_attack=2 a_dice=1d8+1 a_dc=15 a_cm=14 b_attack=1 b_dice=1d6 b_dc=10 b_cm=12"
HELD = "technique system=5e attack=5 dice=1d10+3 own_cm=21 own_dc=15 dc=14 cm=33 held=9 target_attack=4"


def values(line):
    return dict(pair.split("=") for pair in line.split())


def ask(**request):
    return json.loads(handle(json.dumps({"root": "/", **request})))


def test_the_fields_reach_the_duel(calc):
    found = calc(f"matchup {PAIR} b_policy=escape b_attacks=2 a_hold=3 b_hold=1 rounds=4")
    expected = oracle.wins(
        "osr", Figures(2, 1, 8, 1, 15, 14), Figures(1, 1, 6, 0, 10, 12, "escape", 2), 4, holds=(3, 1)
    )
    assert [found["a_wins"], found["b_wins"]] == pytest.approx([float(chance) for chance in expected])
    assert (found["exact"], found["a_wins_by_round"][-1], found["a_takedown"]["reached"]) == (True, found["a_wins"], 1)


def test_a_simulated_duel_says_so_and_is_near_the_exact_one(calc):
    exact, simulated = calc(f"matchup {PAIR} rounds=4"), calc(f"matchup {PAIR} rounds=4 simulate=yes")
    assert not simulated["exact"]
    assert 0 < abs(simulated["a_wins"] - exact["a_wins"]) < 2 * simulated["margin"] < 0.05


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"matchup {PAIR} rounds=31", "rounds: Enter a whole number from 1 to 30"),
        (f"matchup {PAIR} a_hold=13 b_hold=15", "b_hold: With this much starting control"),
        (f"matchup {PAIR} a_policy=best simulate=yes", "a_policy: A simulation can't"),
        (f"matchup {PAIR.replace('1d6', '30d10')}", "b_dice: Enter dice that can roll at most 200"),
        (f"matchup {PAIR.replace('cm=1', 'cm=190')}", "simulate=yes"),
        (f"dogpile {PAIR} count=31", "count: Enter a whole number from 1 to 30"),
        (f"{HELD} goal=subdue", "target_dice: Advice needs this"),
    ],
)
def test_refusals_name_the_field(gripbook, line, words):
    result = gripbook("calc", *line.split())
    assert result.exit_code == 2
    assert words in result.stderr


def test_a_page_gets_the_same_answer_in_slices(calc, monkeypatch):
    monkeypatch.setattr("gripbook.app.tools.matchup._SLICES.seconds", 0)
    line = f"{PAIR} a_policy=best rounds=3"
    replies = [ask(to="calculator", name="matchup", values=values(line))]
    while replies[-1]["more"]:
        replies.append(ask(to="calculator", name="matchup", values=values(line)))
    assert len(replies) > 20
    assert "<progress" in replies[0]["html"]
    assert f">{calc(f'matchup {line}')['a_wins']:.8f}</output>" in replies[-1]["html"]


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        (f"{PAIR} a_hold=13", "A has B helpless from the start."),
        (f"{PAIR} rounds=1", "Neither can win within 1 round."),
    ],
)
def test_a_duel_that_is_in_no_doubt_is_said_plainly(calc, line, verdict):
    assert calc(f"matchup {line}")["verdict"] == verdict


def test_a_pinned_presser_is_not_said_to_hit(gripbook):
    line = f"matchup {PAIR.replace('osr', 'pf1')} a_hold=7 b_until=restrained"
    text = gripbook("calc", *line.split()).stdout
    assert "A's chance to hit" in text
    assert "B's chance to hit" not in text
    assert "A pinned" in text


def test_a_win_that_needs_a_roll_is_never_certain(calc):
    found = calc("matchup system=osr a_attack=20 a_dice=9d6 a_dc=30 a_cm=9 b_dice=1d4-4 b_dc=5 b_cm=1 rounds=30")
    assert ">99% of the time" in found["verdict"]


def test_a_dogpile_past_the_limit_is_refused_before_any_forecast_unless_it_is_soon_over(gripbook, calc, monkeypatch):
    longest = f"{PAIR} count=2 rounds=30 a_attacks=12 b_attacks=12"
    assert calc(f"dogpile {longest}")["enough"] == 1
    monkeypatch.delattr("gripbook.app.tools.dogpile.how_many")
    endless = longest.replace("b_cm=12", "b_cm=9999").replace("a_dice=1d8+1", "a_dice=1d2")
    result = gripbook("calc", "dogpile", *endless.split())
    assert result.exit_code == 2
    assert "after 8,000 attacks, which is the limit. Enter 21 rounds or fewer." in result.stderr
    monkeypatch.setattr("gripbook.app.tools.dogpile._SLICES.seconds", 60)
    reply = ask(to="calculator", name="dogpile", values=values(endless))
    assert (reply["more"], reply["errors"]["rounds"] in result.stderr) == (False, True)


def test_a_dogpile_says_how_many_it_takes(calc):
    found = calc(f"dogpile {PAIR.replace('b_cm=12', 'b_cm=40')} count=2")
    counts = found["by_count"]
    assert counts[str(found["enough"] - 1)]["a_wins"] < 0.5 <= counts[str(found["enough"])]["a_wins"]
    assert counts["2"]["a_wins"] == found["a_wins"]


def test_the_command_gives_advice_for_a_goal(calc):
    advice = calc(f"{HELD} target_dice=2d6+4 goal=get-free")["advice"]
    assert (advice["technique"], advice["rounds"], advice["splits"]["13"], advice["pair_only"]) == (
        "counter",
        3,
        9,
        False,
    )
