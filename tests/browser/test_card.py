"""My card, and printed cards."""

import re

from playwright.sync_api import expect

from tests.browser.fights import Screen


def test_a_player_gets_four_answers_on_one_screen_and_cards_print_six_to_a_page(page):
    screen = Screen(page, "card/").fill(name="Odo <b>", str=16, dex=11).tap("Make my card")
    expect(page.locator('[data-field="class"] .error')).to_contain_text("Choose a class")
    page.locator("[name=class]").select_option("fighter")
    screen.tap("Make my card", "More: on me", 10)
    screen.reload()
    expect(page.locator(".stage-bar h2")).to_have_text("Odo <b> DC 13 · maximum 20 · 5e")

    screen.tap("Add a foe…", "From the bestiary…", "Roper…")
    expect(page.locator(".advice")).to_contain_text("to get free")
    screen.tap("Change goal…")
    expect(page.locator(".advice")).to_contain_text("to make your foe helpless")
    answers = {
        "My condition": "Grappled",
        "What I can do": "Counter-grapple",
        "What I roll": "d20+3 against DC 9 (75%), then 1d10+3 control",
        "What frees me": "10 control",
    }
    for question, answer in answers.items():
        expect(page.get_by_role("region", name=question)).to_contain_text(answer)
        expect(page.get_by_role("region", name=question)).to_be_in_viewport(ratio=1)
    screen.tap("Less: on me", "All 10")
    expect(page.locator("[data-say]")).to_have_text("Odo <b> is free.")

    page.get_by_role("link", name="Print cards").tap()
    page.get_by_role("button", name="Add monsters").tap()
    for place in range(6):
        page.locator(".picker li button").nth(place).tap()
    page.get_by_role("button", name="Done").tap()
    expect(page.locator(".printed-card")).to_have_count(7)
    expect(page.locator(".printed-card").first.locator("th b")).to_have_text(["1–4", "5–10", "11–20", "21+"])
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
