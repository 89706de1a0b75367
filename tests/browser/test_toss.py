from playwright.sync_api import expect

from tests.browser.calculators import output, settled, tap_dice


def take(page, action, *faces):
    page.locator(f"#to-{action}").tap()
    tap_dice(page, *faces)
    page.get_by_role("button", name="Carry on").tap()
    settled(page)


def test_a_troll_grabs_thrashes_and_tosses_on_a_phone(page):
    page.goto("calculators/toss/")
    settled(page)
    expect(output(page, "max_range")).to_have_text("20")
    standing = page.locator("#standing")

    take(page, "grab", 7)
    expect(standing).to_contain_text("Scout grappled")
    take(page, "thrash", 12, 4, 6, 10)
    expect(standing).to_contain_text("9 damage")
    take(page, "toss", 14, 13, 2, 5, 7)
    expect(standing).to_contain_text("Scout free prone 21 damage")
    expect(page.locator(".history li").first).to_contain_text("The target takes 12 and falls prone.")

    page.reload()
    settled(page)
    page.locator("#result").get_by_role("button", name="Undo").tap()
    expect(standing).to_contain_text("Scout grappled 9 damage")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
