"""Using the bout on a calculator's page."""

from playwright.sync_api import expect

from tests.browser.calculators import settled


def steps(page):
    """The log, oldest first."""
    settled(page)
    return page.locator(".history li").all_text_contents()[::-1]


def use(page, name):
    """Taps a button of the log or the form, such as Undo."""
    settled(page)
    page.locator(".history, .inputs").get_by_role("button", name=name, exact=True).tap()
    settled(page)


def value(page, name):
    settled(page)
    return page.evaluate("(name) => new FormData(document.querySelector('form.inputs')).get(name)", name)


def earlier(page):
    """The links to the earlier bouts, the latest first."""
    page.locator(".earlier:not([open]) > summary").tap()
    expect(page.locator(".earlier li").first).to_be_visible()
    return page.locator(".earlier li a")


def follow(page, address):
    """Follows a link within the site, so that Python keeps running."""
    turning(page, lambda: page.evaluate(_FOLLOW, address))


def turning(page, move):
    """Waits for the page that `move` leads to."""
    page.evaluate("document.querySelector('main').dataset.left = ''")
    move()
    page.wait_for_selector("main:not([data-left]):is(:not([data-tool]), [data-tool=''], [data-mounted])")


_FOLLOW = """(address) => {
    const link = document.createElement("a");
    link.href = `${location.pathname.match(/^\\/[^/]*\\//)[0]}${address}`;
    document.body.append(link);
    link.click();
}"""
