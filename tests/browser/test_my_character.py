"""Calculators that start from the character on My card."""

import json

from playwright.sync_api import expect

from gripbook.publish.catalogue import all_calculators
from tests.browser.calculators import enter, output, settled, tap_dice

# DC 10 + 4 + 3, attack +7 for 1d10+4, and CM 18 + 2 + 2 × 3.
ILSA = {"name": "<i>Ilsa</i>", "system": "5e", "classes": [{"name": "fighter", "level": 5}], "str": 18, "dex": 14}
ILSA |= {"athletics_trained": True}
BORS = {"name": "Bors", "system": "pf1", "classes": [{"name": "fighter", "level": 6}], "str": 18, "dex": 14}


def put_on_card(page, character):
    if page.url == "about:blank":
        page.goto("calculators/")
    card = {"game": character["system"], "character": character}
    record = {"format": 2, "revision": "a", "saved": 1, "data": {"card": card}, "pages": [], "tail": []}
    page.evaluate("(text) => localStorage.setItem('gripbook:card:mine', text)", json.dumps(record))


def note(page):
    return page.locator("[data-me] p")


def test_it_starts_from_my_character_and_keeps_what_i_do_until_the_character_changes(page):
    dc = output(page, "grapple_dc")
    put_on_card(page, ILSA)
    page.goto("calculators/grapple-dc/")
    expect(note(page)).to_have_text("This starts from your character, <i>Ilsa</i>.")
    expect(dc).to_have_text("17")
    enter(page, level=9)
    expect(dc).to_have_text("18")
    page.goto("calculators/grapple-dc/?system=pf1&cmd=21")
    expect(dc).to_have_text("21")
    expect(note(page)).to_be_hidden()
    page.goto("calculators/grapple-dc/")
    expect(dc).to_have_text("18")
    expect(note(page)).to_be_visible()

    page.get_by_role("button", name="Pick another").tap()
    page.get_by_role("searchbox").fill("Ogre")
    page.get_by_role("dialog").get_by_role("button", name="Ogre").first.tap()
    expect(dc).to_have_text("14")
    page.get_by_role("button", name="Start from <i>Ilsa</i>").tap()
    expect(dc).to_have_text("17")
    page.get_by_role("button", name="Blank form").tap()
    expect(dc).to_have_text("10")
    page.goto("calculators/grapple-dc/")
    expect(dc).to_have_text("10")

    put_on_card(page, BORS)
    page.goto("calculators/grapple-dc/")
    expect(dc).to_have_text("22")
    enter(page, str=20)
    expect(dc).to_have_text("23")
    # The reader's game is still 5e.
    page.goto("calculators/grapple-dc/")
    expect(dc).to_have_text("23")


def test_every_calculator_that_can_take_the_character_starts_from_it(page):
    put_on_card(page, BORS)
    for calculator in all_calculators():
        page.goto(f"calculators/{calculator.name}/")
        settled(page)
        expect(page.locator(".refusal")).to_have_count(0)
        takes = calculator.name != "unarmed"
        expect(note(page)).to_be_visible(visible=takes)
        expect(page.locator(f'[data-field="{calculator.me}"]').get_by_text("Bors")).to_be_visible(visible=takes)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), calculator.name


def test_no_example_shows_meanwhile_and_the_address_works_on_another_phone(first_visit, page):
    held = []
    put_on_card(first_visit, ILSA)
    first_visit.context.route("**/*.wasm*", lambda route: held.append(route))
    with first_visit.context.expect_event("request", lambda request: ".wasm" in request.url):
        first_visit.goto("calculators/attack/")
    expect(note(first_visit)).to_be_visible()
    expect(output(first_visit, "attack")).to_be_empty()
    expect(first_visit.locator("[data-headline]")).to_have_text("Your answer is on its way")
    expect(first_visit.locator("#field-str")).to_have_value("")
    held[0].continue_()
    expect(output(first_visit, "attack")).to_have_text("7")

    put_on_card(page, BORS)
    page.goto(first_visit.url)
    expect(output(page, "dice")).to_have_text("1d10+4")
    expect(output(page, "attack")).to_have_text("7")


def test_a_bout_in_progress_outlasts_a_new_character(page):
    put_on_card(page, ILSA)
    page.goto("calculators/technique/")
    expect(page.locator("#field-cp")).to_have_value("")
    tap_dice(page, 15, 2)
    page.get_by_role("button", name="Next action").tap()
    put_on_card(page, BORS)
    page.goto("calculators/technique/")
    settled(page)
    expect(page.locator("#field-cp")).to_have_value("6")
    expect(page.locator('[data-field="actor"]')).to_contain_text("Ilsa")


def test_a_level_and_a_total_take_each_others_place_and_a_monster_is_untrained(page):
    page.goto("calculators/attack/")
    enter(page, level=9)
    expect(output(page, "attack")).to_have_text("7")
    expect(page.locator("#field-proficiency")).to_have_value("")
    enter(page, proficiency=5)
    expect(output(page, "attack")).to_have_text("8")
    expect(page.locator("#field-level")).to_have_value("")
    page.goto("calculators/attack/")
    expect(output(page, "attack")).to_have_text("8")
    enter(page, kind="monster")
    expect(page.locator("#field-athletics")).not_to_be_checked()
    expect(output(page, "dice")).to_have_text("1d8+3")

    page.goto("calculators/control-maximum/?system=5e&str=16&proficiency=2")
    for typed, maximum in (({"level": 9}, "24"), ({"melee_attack": 6}, "22"), ({"proficiency": 5}, "26")):
        enter(page, **typed)
        expect(output(page, "control_maximum")).to_have_text(maximum)
