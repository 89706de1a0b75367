"""The browser's Back closes what is open, and otherwise leaves the page."""

from playwright.sync_api import expect

from tests.browser.fights import Screen, card, two_wrestlers


def go(page, by):
    """It doesn't wait, since the page may answer with a move of its own."""
    page.evaluate("by => history.go(by)", by)


def at_depth(page, depth):
    page.wait_for_function(f"() => (history.state?.depth ?? 0) === {depth}")


def leaves(page, to="legal/"):
    at_depth(page, 0)
    go(page, -1)
    page.wait_for_url(f"**/{to}")


def test_back_closes_a_dialog_and_then_the_pane_under_it(page):
    screen = two_wrestlers(page).tap("Add", "From the bestiary…")
    page.get_by_role("dialog").wait_for()
    go(page, -1)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#pane-add")).to_be_visible()
    screen.tap("From the bestiary…")
    page.get_by_role("dialog").wait_for()
    page.reload()
    screen.settled()
    at_depth(page, 1)
    go(page, -1)
    expect(page.locator(".ledger")).to_be_visible()
    leaves(page)


def test_panes_closed_by_their_buttons_leave_no_entries_and_keep_the_address(page):
    screen = two_wrestlers(page).tap("Log…", "Fight", "Fight menu")
    old = page.url
    screen.tap("New fight…", "Delvers…", "Fight")
    assert "?id=" in page.url
    assert page.url != old
    leaves(page)


def test_back_and_forward_pass_through_a_pane_that_a_link_left(page):
    screen = two_wrestlers(page).tap("Fight menu")
    page.get_by_role("link", name="Table options Your").tap()
    expect(page.locator("h1")).to_have_text("Table options")
    go(page, -1)
    expect(page.locator("#pane-menu")).to_be_visible()
    screen.settled()
    go(page, -1)
    expect(page.locator(".ledger")).to_be_visible()
    go(page, 1)
    expect(page.locator("h1")).to_have_text("Table options")
    go(page, -1)
    expect(page.locator(".ledger")).to_be_visible()
    leaves(page)


def test_back_from_a_reloaded_rule_returns_to_the_fight(page):
    two_wrestlers(page)
    page.locator(".ledger .condition").first.tap()
    page.get_by_role("link", name="Open the whole page").tap()
    page.wait_for_url("**/rules/**")
    page.reload()
    go(page, -1)
    expect(page.locator(".ledger")).to_be_visible()
    leaves(page)


def test_back_closes_the_pad_on_my_card_and_a_form_on_the_party_page(page):
    two_wrestlers(page)
    card(page).tap("More: on me")
    go(page, -1)
    expect(page.locator(".can-do")).to_be_visible()
    Screen(page, "party/").tap("Edit: Ana")
    go(page, -1)
    expect(page.locator("#parties")).to_be_visible()
    leaves(page, "card/")


def test_a_dialog_on_a_rules_page_leaves_no_entry_however_it_goes(page):
    page.goto("legal/")
    page.goto("rules/techniques/")
    term = page.locator('main a[href$="glossary/#control-maximum"]:visible').first
    for close in (page.go_back, page.reload, lambda: page.keyboard.press("Escape")):
        term.tap()
        at_depth(page, 1)
        close()
        expect(page.get_by_role("dialog")).to_have_count(0)
        at_depth(page, 0)
    page.go_forward()
    at_depth(page, 0)
    term.tap()
    page.get_by_role("link", name="Open the whole page").tap()
    page.wait_for_url("**/glossary/#control-maximum")
    page.go_back()
    leaves(page)


def test_closing_a_dialog_keeps_the_place_on_a_page_that_was_opened_at_an_anchor(page):
    page.goto("rules/techniques/#strangle")
    term = page.locator('main a[href$="glossary/#control-maximum"]:visible').first
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        term.press("Enter")
        at_depth(page, 1)
        place = page.evaluate("scrollY")
        close()
        at_depth(page, 0)
        expect(term).to_be_focused()
        assert page.evaluate("scrollY") == place
    page.keyboard.press("/")
    page.get_by_role("searchbox").fill("choke")
    page.locator('.search a[href$="#strangle"]').tap()
    expect(page.locator("#strangle")).to_be_in_viewport()
