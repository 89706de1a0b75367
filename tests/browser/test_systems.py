"""An exchange in each of the four other systems, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.calculators import enter, output, press, settled, tap_dice

PACKS = {"wrestling", "toss", "climb", "unarmed"}


@pytest.fixture
def fetched(page):
    """The systems whose Python the page has asked for."""
    packs = set()

    def note(request):
        if pack := re.search(r"/(\w+)-\w+\.pack$", request.url):
            packs.update({pack[1]} & PACKS)

    page.on("request", note)
    return packs


def roll(page, *faces):
    tap_dice(page, *faces)
    press(page, "Carry on")


def undo_after_a_reload(page):
    page.reload()
    press(page, "Undo")


def fill(page, which, name):
    page.locator("[data-fill]:visible").nth(which).tap()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("searchbox").fill(name)
    dialog.get_by_role("button", name=name).first.tap()
    settled(page)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth && innerWidth === 360")


def test_a_wrestling_bout(page, fetched):
    page.goto("calculators/wrestling/?name=Fighter&wab=8&str=18&defender_name=Ogre&defender_wab=5&defender_str=21")
    settled(page)
    here = page.locator(".flowchart .here")
    expect(here).to_have_text("Start")
    expect(page.locator("#move-to-dominant")).to_have_accessible_name("Start to Dominant, 50%")

    page.locator("#move-to-dominant .stage").tap()
    expect(page.locator('[data-die="20"]')).to_be_in_viewport()
    roll(page, 11)
    expect(here).to_have_text("Dominant")
    expect(here).to_be_in_viewport()
    expect(page.locator("#wrestlers")).to_contain_text("4 nonlethal damage")

    # The ogre answers by keyboard, with its Strength modifier halved: +2 against 18.
    page.get_by_role("button", name="Reversal, 25%").press("Enter")
    roll(page, 16)
    expect(page.locator("[data-headline]")).to_have_text("Dominant: Ogre has Fighter (DC 15)")

    undo_after_a_reload(page)
    expect(page.locator(".history li")).to_have_count(1)
    press(page, "Fighter")
    expect(output(page, "dc")).to_have_text("12")

    enter(page, colour_dominant_choke="green")
    expect(page.locator("#move-to-choke")).to_have_accessible_name("Dominant to Choke Out, 95%")
    assert fits(page)

    page.get_by_role("button", name="Start over").tap()
    page.goto("calculators/wrestling/")
    expect(page.locator('[name="colour_dominant_choke"]:checked')).to_have_value("green")
    fill(page, 1, "Hill giant")
    # Base attack +7, Strength 25 and hide armour, a size larger.
    expect(output(page, "dc")).to_have_text("22")
    assert fetched == {"wrestling"}


def test_a_troll_grabs_thrashes_and_tosses(page, fetched):
    page.goto("calculators/control-maximum/")
    enter(page, str=17)
    settled(page)
    assert fetched == set()
    page.goto("calculators/toss/")
    scene = page.locator("#scene")

    press(page, "Grab")
    roll(page, 7)
    expect(scene).to_contain_text("Scout grappled")
    press(page, "Thrash")
    roll(page, 12, 4, 6, 10)
    expect(scene).to_contain_text("9 damage")
    press(page, "Toss")
    roll(page, 14, 13, 2, 5, 7)
    expect(scene).to_contain_text("Scout free prone 21 damage")
    expect(page.locator(".history li").first).to_contain_text("The target takes 12 damage and falls prone.")

    # The scout needs an 18 against the troll's MAD of 24, and each keeps its own figures and injuries.
    press(page, "Swap roles")
    expect(scene).to_contain_text("Scout free prone 21 damage Troll free")
    expect(page.locator("[data-headline]")).to_have_text("15% to grab Troll")
    press(page, "Undo")

    undo_after_a_reload(page)
    expect(scene).to_contain_text("Scout grappled 9 damage")

    enter(page, victim_str="lots")
    expect(page.locator('[data-field="victim_str"] .error')).to_contain_text("0 to 99")
    fill(page, 1, "Hill giant")
    expect(output(page, "max_range")).to_have_text("10")
    assert fits(page)
    assert fetched == {"toss"}


def test_climbing_a_giant(page, fetched):
    page.goto("calculators/climb/?monster_str=7&athletics=5&attack=6&dice=1d4&name=Scout")
    settled(page)
    page.locator('[data-zone="right-leg"]').tap()
    expect(page.locator('[data-die="20"]')).to_be_in_viewport()
    tap_dice(page, 12)
    expect(output(page, "result")).to_have_text("climbs")
    press(page, "Carry on")

    page.get_by_role("button", name="Strike the right leg").press("Enter")
    roll(page, 15, 3, 2)
    expect(page.locator("#scene .effects")).to_contain_text("Right leg: slowed")

    press(page, "Shake")
    tap_dice(page, 4, 6)
    expect(output(page, "summary")).to_have_text("Scout takes 13 damage and falls.")
    press(page, "Carry on")
    expect(page.locator(".party")).to_contain_text("ground, 13 damage")
    undo_after_a_reload(page)
    expect(page.locator(".party")).to_contain_text("right leg")

    press(page, "Add a climber")
    enter(page, athletics_2=20)
    expect(output(page, "odds.climbs")).to_have_text("1")

    # Strength 27, and none of the giant's injuries.
    fill(page, 0, "Adult Red Dragon")
    expect(output(page, "dc")).to_have_text("18")
    expect(page.locator("[data-zone]")).to_have_count(9)
    expect(page.locator("#scene .effects")).to_have_count(0)
    assert fits(page)
    assert fetched == {"climb"}


def test_a_brawl(page, fetched):
    page.goto("calculators/unarmed/?punching_slots=1&foe_hp=20&foe_style=wrestling")
    tap_dice(page, 18)
    press(page, "Haymaker")
    # The move that was chosen goes with the die that offered it.
    press(page, "Back one die")
    tap_dice(page, 11)
    expect(page.locator(".chart-rows button", has_text="best")).to_contain_text("10% knockout")
    press(page, "Kidney punch")
    page.get_by_label("The face of your d100").fill("6")
    press(page, "Enter")
    expect(output(page, "summary")).to_have_text("Fighter: kidney punch, for 2 damage.")
    press(page, "Carry on")

    tap_dice(page, 15)
    press(page, "Go again")
    tap_dice(page, 3, 9)
    expect(output(page, "summary")).to_have_text("Foe keeps the hold, for 2 damage.")
    press(page, "Carry on")
    scene = page.locator("#scene")
    expect(scene).to_contain_text("arm lock for 2 rounds")

    undo_after_a_reload(page)
    expect(scene).to_contain_text("arm lock for 1 round")
    expect(scene).to_contain_text("18 of 20 hp")

    page.get_by_text("Manoeuvres and pulled blows").tap()
    press(page, "Pin")
    expect(output(page, "legal")).to_have_text("no")
    press(page, "Against a weapon")
    expect(output(page, "legal")).to_have_text("yes")
    expect(scene).to_contain_text("Armed")

    fill(page, 1, "Ogre")
    expect(page.locator('[name="foe_ac"]')).to_have_value("5")
    expect(scene).not_to_contain_text("arm lock")
    assert fits(page)
    assert fetched == {"unarmed"}
