"""The matchup and dogpile pages, advice in the technique calculator, and threat."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.calculators import enter, output, settled, tap_dice
from tests.browser.scripts import script
from tests.engine.matchup import oracle
from tests.engine.matchup.oracle import Figures
from tests.statblocks.blocks import FIFTH

PAIR = "system=osr&a_attack=2&a_dice=1d8%2B1&a_dc=15&a_cm=14&b_attack=1&b_dice=1d8%2B1&b_dc=10&b_cm=12"
TAM = {"name": "<b>Tam</b>", "dc": 13, "cm": 19, "attack": 4, "dice": "1d8+2"}
PARTY = {"gripbook": "party", "format": 1, "name": "Regulars", "game": "osr", "members": [TAM]}


def test_a_matchup_from_the_chart_to_a_simulation(page):
    page.goto(f"calculators/matchup/?{PAIR}&a_name=Ogre&rounds=3")
    settled(page)
    chart = page.get_by_role("table", name="The chance by the end of each round")
    expect(chart.get_by_role("columnheader")).to_have_text(["Round", "B helpless", "Ogre helpless"])
    for rounds in (2, 3):
        chances = oracle.wins("osr", Figures(2, 1, 8, 1, 15, 14), Figures(1, 1, 8, 1, 10, 12), rounds)
        cells = chart.get_by_role("row").nth(rounds).get_by_role("cell")
        expect(cells).to_have_text([f"{float(chance):.0%}" for chance in chances])
    assert float(output(page, "a_wins").inner_text()) == pytest.approx(float(chances[0]), abs=1e-8)

    # A long duel shows its progress, and is dropped for the next.
    enter(page, a_policy="best", b_policy="best", a_cm=100, b_cm=100, rounds=25)
    expect(page.get_by_role("progressbar", name="Working it out")).to_be_visible()
    enter(page, a_cm=900)
    expect(page.locator("#result")).to_contain_text("Too large to be exact")
    page.get_by_role("button", name="Simulate it").tap()
    expect(page.locator("#result")).to_contain_text("Simulated")

    page.evaluate(f"async (party) => {script('party.js')}.parties.open().save(party)", PARTY)
    page.get_by_role("button", name="Bestiary or party").last.tap()
    page.get_by_role("dialog").get_by_role("button", name="Tam").tap()
    expect(page.locator("[name=b_cm]")).to_have_value("19")
    expect(page.locator(".duellists")).to_contain_text("<b>Tam</b> wins")


def test_a_threat_opens_as_the_same_duel_and_the_list_sorts_by_it(page):
    page.goto("monsters/?game=5e&sort=-threat")
    expect(page.locator("tbody tr").first).to_contain_text(">99%")
    threats = page.locator("tbody tr[data-threat]").evaluate_all("rows => rows.map((row) => +row.dataset.threat)")
    assert threats == sorted(threats, reverse=True)
    assert len(threats) > 300

    page.goto("monsters/5e/ogre/")
    link = page.locator(".threat").first.get_by_role("cell").get_by_role("link").nth(1)
    chance = link.inner_text()
    link.tap()
    settled(page)
    expect(page.locator(".duellists strong").first).to_have_text(chance)
    expect(page.locator(".tug")).to_contain_text("Level 5 warrior restrained")


def test_an_imported_creature_has_the_threat_that_its_link_gives(page):
    page.goto("monsters/import/")
    page.get_by_label("Paste a stat block").fill(FIFTH)
    expect(page.locator(".threat-note")).to_contain_text("It gains control with")
    link = page.locator(".threat").get_by_role("cell").get_by_role("link").nth(1)
    before = link.inner_text()
    page.get_by_label("Size", exact=True).select_option("tiny")
    expect(link).not_to_have_text(before)
    chance = link.inner_text()
    link.tap()
    settled(page)
    expect(page.locator(".duellists strong").first).to_have_text(chance)

    page.locator("[name=b_ac]").fill("")
    expect(page.locator("main")).to_contain_text("isn't counted (needs the target's AC)")


def test_advice_marks_the_best_move_and_split(page):
    figures = "attack=5&dice=1d10%2B3&own_cm=21&own_dc=15&dc=14&cm=20&target_attack=2&target_dice=1d4"
    page.goto(f"calculators/technique/?system=5e&{figures}&cp=11&held=3&technique=counter&goal=get-free")
    hint = page.locator("advice-hint").first
    expect(hint).to_contain_text(re.compile(r"Counter: \d+% chance to get free within 3 rounds"))
    star = page.locator('[data-move="counter"]').evaluate("name => getComputedStyle(name, '::after').content")
    assert "★" in star
    hint.get_by_role("button").tap()
    expect(hint).to_contain_text("to make your foe helpless within 5 rounds")

    # A restrained foe gives advantage. Then 7 + 3 on top of 11 is just enough to pass a CM of 20.
    tap_dice(page, 15, 2, 7)
    expect(output(page, "cp")).to_have_text("18")
    expect(page.locator("advice-hint").last).to_contain_text("Add 10 to your own hold")
    page.get_by_role("button", name="Do that").tap()
    expect(output(page, "condition")).to_have_text("incapacitated")
