"""What every page has: the game switch, the theme, terms that open in place, and the 404 page."""

from playwright.sync_api import expect


def games_shown(page):
    return {box.get_attribute("data-games") for box in page.locator(".game:visible").all()}


def test_the_game_switch_shows_one_game_and_is_remembered(page):
    page.goto("rules/core/")
    page.get_by_role("button", name="PF1").tap()
    page.goto("rules/monsters/")
    assert "pf1" in games_shown(page)
    assert all("pf1" in games for games in games_shown(page))


def test_without_javascript_all_three_games_show(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("rules/core/")
    assert games_shown(page) >= {"5e", "pf1", "osr"}
    expect(page.locator(".game-switch")).to_be_hidden()


def test_the_chosen_theme_beats_the_systems(new_context):
    page = new_context(color_scheme="dark").new_page()
    page.goto("")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_label("Menu").tap()
    page.get_by_role("button", name="Light").tap()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_a_term_opens_its_definition_in_place(page):
    page.goto("rules/techniques/")
    page.locator('main a[href$="glossary/#control-maximum"]:visible').first.tap()
    expect(page.get_by_role("dialog", name="Control Maximum")).to_contain_text("incapacitated")
    assert page.url.endswith("rules/techniques/")


def test_the_404_page_works_at_any_depth(page):
    assert page.goto("no/such/page/at/all").status == 404
    expect(page.locator(".places")).to_have_css("position", "fixed")
    page.get_by_role("link", name="Gripbook home").tap()
    expect(page.get_by_role("heading", name="For the GM")).to_be_visible()
