"""A fight played from the keyboard."""

from playwright.sync_api import expect

from tests.browser.fights import LAPTOP, two_wrestlers


def test_a_fight_is_played_by_its_shortcuts(page):
    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)
            screen.settled()

    page.set_viewport_size(LAPTOP)
    screen = two_wrestlers(page).tap("Fight menu", "Turn order…", "Start round 1")
    press("ArrowDown Enter ArrowDown Enter 2 7 Backspace 3")
    expect(page.locator(".numbers")).to_have_attribute("data-digits", "23")
    press("Enter")
    screen.shows("Bran", "restrained", 23)
    press("Control+z")
    screen.shows("Bran", "free", 0)
    press("y n")
    expect(page.locator("[aria-current=step]")).to_contain_text("Bran")
    press("Enter d 5 Escape 8 Enter")
    expect(screen.row("Bran")).to_contain_text("52")

    press("?")
    expect(page.get_by_role("row", name="N Next turn")).to_be_visible()
    press("n Escape l")
    expect(page.locator("#pane-log")).to_be_visible()
    press("Escape")
    expect(page.locator("[aria-current=step]")).to_contain_text("Bran")
    press("a")
    screen.tap("By name…")
    page.locator("[name=name]").press_sequentially("ul?")
    expect(page.locator("[name=name]")).to_have_value("ul?")
