"""One exchange in each system, on a phone."""

from playwright.sync_api import expect

from tests.browser.calculators import enter, output, settled, tap_dice


def press(page, name):
    settled(page)
    page.get_by_role("button", name=name, exact=True).first.tap()
    settled(page)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth && innerWidth === 360")


def test_climbing_a_giant(page):
    page.goto("calculators/climb/?monster_str=7&athletics=5&attack=6&dice=1d4&name=Scout")
    settled(page)
    page.locator('[data-zone="right-leg"]').tap()
    tap_dice(page, 12)
    expect(output(page, "result")).to_have_text("climbs")
    press(page, "Keep")

    page.get_by_role("button", name="Strike the right leg").press("Enter")
    tap_dice(page, 15, 3, 2)
    press(page, "Keep")
    expect(page.locator("#scene .effects")).to_contain_text("Right leg: slowed")

    press(page, "Shake")
    tap_dice(page, 4, 6)
    expect(output(page, "summary")).to_have_text("Scout takes 13 and falls.")
    press(page, "Keep")

    page.reload()
    settled(page)
    expect(page.locator(".party")).to_contain_text("ground, 13 damage")
    press(page, "Undo")
    expect(page.locator(".party")).to_contain_text("right leg")

    press(page, "Add a climber")
    enter(page, shape="dragon", athletics_2=20)
    expect(page.locator("[data-zone]")).to_have_count(9)
    expect(output(page, "odds.climbs")).to_have_text("1")

    page.get_by_role("button", name="From the bestiary").tap()
    pick(page, "Storm Giant")
    expect(output(page, "dc")).to_have_text("19")
    assert fits(page)


def test_a_brawl(page):
    page.goto("calculators/unarmed/?punching_slots=1&foe_hp=20&foe_style=wrestling")
    tap_dice(page, 11)
    expect(page.locator(".moves button", has_text="best")).to_contain_text("10% KO")
    page.locator(".moves button", has_text="Kidney punch").tap()
    settled(page)
    page.get_by_label("The face of your d100").fill("6")
    press(page, "Enter")
    expect(output(page, "summary")).to_have_text("Fighter: kidney punch, for 2 damage.")
    press(page, "Keep, and swap")

    tap_dice(page, 15)
    press(page, "Keep, and go again")
    tap_dice(page, 3, 9)
    expect(output(page, "summary")).to_have_text("Foe keeps the hold, for 2 damage.")
    press(page, "Keep, and swap")

    page.reload()
    settled(page)
    expect(page.locator("#corners")).to_contain_text("18 of 20 hp")
    expect(page.locator("#corners")).to_contain_text("arm lock for 2 rounds")
    press(page, "Undo")
    expect(page.locator("#corners")).to_contain_text("arm lock for 1 round")

    page.get_by_role("button", name="From the bestiary").last.tap()
    pick(page, "Ogre")
    expect(page.locator('[name="foe_ac"]')).to_have_value("5")
    assert fits(page)


def pick(page, name):
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("searchbox").fill(name)
    dialog.get_by_role("button", name=name).first.tap()
    settled(page)
