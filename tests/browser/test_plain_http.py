"""A phone that opens `gripbook serve --host` over the wifi, where the browser withholds its secure features."""

from playwright.sync_api import expect

from tests.browser import short_fight
from tests.browser.calculators import enter, output, settled
from tests.browser.chromium import INSECURE_HOST
from tests.browser.fights import Screen


def test_the_tools_work_and_save_without_a_secure_context(new_context, site_url):
    page = new_context(base_url=site_url.replace("127.0.0.1", INSECURE_HOST), service_workers="allow").new_page()
    page.goto("calculators/grapple-dc/?system=pf1&cmd=18")
    secure = "[navigator.locks, navigator.serviceWorker, navigator.clipboard, globalThis.caches, crypto.subtle]"
    assert page.evaluate(f"{secure}.filter(Boolean).length") == 0
    settled(page)
    enter(page, cmd=23)
    expect(output(page, "grapple_dc")).to_have_text("23")
    expect(page.locator("[data-offline]")).to_contain_text("https")

    page.locator("nav a[href$='fight/']:visible").first.tap()
    short_fight.play(page.tap, page.fill)
    expect(page.locator(short_fight.CONTROL)).to_have_text("7")

    screen = Screen(page, "card/").fill(name="Odo", str=16, dex=11)
    page.locator("[name=class]").select_option("fighter")
    screen.tap("Make my card", "More: on me", 10)
    expect(page.get_by_role("region", name="My condition")).to_contain_text("Grappled")

    page.locator("nav a[href$='fight/']:visible").first.tap()
    expect(page.locator(short_fight.CONTROL)).to_have_text("7")
