from playwright.sync_api import expect

from tests.browser.calculators import enter, output, settled, tap_dice


def tap(page, name):
    page.locator("#result").get_by_role("button", name=name).tap()
    settled(page)


def test_a_bout_on_a_phone(page):
    page.goto("calculators/wrestling/?name=Fighter&wab=8&str=18&defender_name=Ogre&defender_wab=5&defender_str=21")
    settled(page)
    here = page.locator(".flowchart .here")
    expect(here).to_have_text("Start")
    expect(page.locator("#move-to-dominant")).to_have_accessible_name("Start to Dominant, 50%")

    page.locator("#move-to-dominant .stage").tap()
    settled(page)
    expect(page.locator('[data-die="20"]')).to_be_in_viewport()
    tap_dice(page, 11)
    tap(page, "Carry on")
    expect(here).to_have_text("Dominant")
    expect(page.locator("#wrestlers")).to_contain_text("4 nonlethal damage")

    # The ogre answers by keyboard, with its Strength modifier halved: +2 against 18.
    page.get_by_role("button", name="Reversal, 25%").press("Enter")
    tap_dice(page, 16)
    tap(page, "Carry on")
    expect(page.locator("[data-headline]")).to_have_text("Dominant: Ogre has Fighter (DC 15)")

    page.reload()
    settled(page)
    expect(page.locator(".history li")).to_have_count(2)
    tap(page, "Undo")
    tap(page, "Cancel")
    tap(page, "Fighter")
    expect(output(page, "dc")).to_have_text("12")

    enter(page, colour_dominant_choke="green")
    expect(page.locator("#move-to-choke")).to_have_accessible_name("Dominant to Choke Out, 95%")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("button", name="Start over").tap()
    page.goto("calculators/wrestling/")
    expect(page.locator('[name="colour_dominant_choke"]:checked')).to_have_value("green")
    page.locator(".fill").nth(1).tap()
    page.get_by_role("dialog").get_by_role("searchbox").fill("hill giant")
    page.get_by_role("dialog").get_by_role("button", name="Hill giant").first.tap()
    # Base attack +7, Strength 25 and hide armour, a size larger.
    expect(output(page, "dc")).to_have_text("22")
