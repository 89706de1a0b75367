"""Preparing ahead, and which fight the plain address opens."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.fights import Screen, table, visit

CRYPT = Path(__file__).parents[1] / "app/fight/format-2/encounter.json"
MAREN = {"name": "Maren", "dc": 15, "cm": 17, "side": "party"}


def test_an_encounter_is_saved_started_in_three_taps_and_looked_after(page):
    page.on("dialog", lambda question: question.accept())
    table(page, "5e", MAREN)
    screen = Screen(page, "fight/?add=5e/ogre")
    screen.tap("Fight menu", "Save an encounter…").fill(encounter="Den").tap("Save the encounter")

    assert screen.counted("Fight menu", "Encounters…", "Start with Delvers: Den") == 3
    expect(page.locator(".stage-bar h2")).to_contain_text("Den")
    screen.shows("Maren", "free", 0)
    screen.reload()
    screen.tap("Add", "Den Ogre…").shows("Ogre 2", "free", 0)
    screen.tap("Fight menu", "Save an encounter…", "Save the encounter", "Fight menu", "Encounters…")
    expect(page.locator(".stored b")).to_have_text(["Den"])
    expect(page.locator(".stored")).to_contain_text("Ogre ×2")

    screen.choose_file(CRYPT.read_bytes(), "Import an encounter")
    expect(page.locator(".stored b")).to_have_text(["Den", "The flooded crypt"])
    screen.tap("Rename Den")
    page.get_by_label("Its name").fill("The flooded crypt")
    screen.tap("Rename")
    expect(page.get_by_role("dialog")).to_contain_text("Another encounter has that name.")
    page.get_by_label("Its name").fill("Vault")
    screen.tap("Rename")
    expect(page.locator(".stored b")).to_have_text(["The flooded crypt", "Vault"])
    screen.tap("Delete Vault")
    expect(page.locator(".stored b")).to_have_text(["The flooded crypt"])
    page.locator(".toast").get_by_role("button", name="Undo").tap()
    assert [each["name"] for each in json.loads(screen.exported("Export Vault"))["members"]] == ["Ogre 1", "Ogre 2"]

    screen.tap("Fight menu", "Fights and parties…", "Ogre 5e…")
    expect(page.locator(".ledger li")).to_have_count(1)


def test_the_plain_address_opens_the_fight_that_was_last_looked_at(page):
    def title_at(address):
        visit(page, "legal/")
        page.wait_for_url("**/legal/")
        visit(page, address)
        page.wait_for_url("**/fight/?id=*")
        screen.settled()
        return page.locator(".stage-bar h2 bdi").inner_text()

    screen = Screen(page, "fight/?add=5e/ogre")
    ogre = page.url
    screen.tap("Fight menu", "New fight…", "By name…").fill(name="Ash", dc=10, cm=10).tap("Add")
    ash = page.url
    assert title_at(ogre) == "Ogre"
    other = Screen(page.context.new_page())
    assert other.page.url == ogre
    Screen(other.page, ash)
    assert title_at("fight/") == "Ogre"
