"""Every button that copies text."""

from playwright.sync_api import expect

from tests.browser.calculators import enter
from tests.browser.fights import Screen, card, two_wrestlers, visit

CLIPBOARD = """navigator.clipboard.writeText = async (text) => {
    if (window.refuses) throw new DOMException("", "NotAllowedError");
    window.copied = text;
}"""


def test_figures_are_copied_without_python_or_else_shown_selected(page):
    page.add_init_script(CLIPBOARD)
    page.goto("monsters/5e/roper/")
    page.get_by_role("button", name="Copy figures").first.tap()
    copied = page.wait_for_function("() => window.copied").json_value()
    assert f"**Grapple DC** {page.locator('[data-figure=dc]').first.inner_text()}\n" in copied
    assert not page.workers

    screen = Screen(page, "fight/?add=5e/roper").tap("Fight menu", "Copy as text…", "The log")
    page.evaluate("window.refuses = true")
    screen.tap("Copy this text")
    box = page.get_by_label("The text to copy")
    expect(box).to_be_focused()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == (
        "**Roper** (5e)\n\n- Roper joins the fight."
    )


def test_each_button_puts_its_own_text_on_the_real_clipboard(new_context):
    def copied(name):
        page.evaluate("document.querySelector('.toast')?.remove()")
        page.get_by_role("button", name=name).first.tap()
        expect(page.locator(".toast")).to_contain_text("is copied")
        return page.evaluate("navigator.clipboard.readText()")

    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    screen = two_wrestlers(page).tap("Ana", "Bran", 9, "Add", "By name…").fill(name="@here *X*", dc=17, cm=20)
    enter(page, side="foes")
    screen.tap("Add", "Fight menu", "Copy as text…")
    state = copied("Copy this text")
    assert "Held by Ana (9 control)." in state
    assert "Grapple DC 17" in state
    assert "@here" not in state
    assert "*X*" not in state
    screen.tap("For players")
    assert "Grapple DC 17" not in copied("Copy this text")
    screen.tap("The log")
    assert "- Ana → Bran: grapple, 9 control." in copied("Copy this text")
    assert copied("Copy figures: Bran").startswith("**Bran** (5e)\n\n- **Grapple DC** 12\n")
    screen.tap("Fight menu", "Share…")
    assert "fight/#share=" in copied("Copy")

    visit(page, "party/")
    page.wait_for_selector("#parties")
    assert copied("Copy figures: Ana").startswith("**Ana** (5e)\n\n- **Grapple DC** 14\n")
    visit(page, "monsters/import/")
    page.wait_for_selector('main[data-tool="importer"][data-mounted]')
    page.get_by_role("button", name="Try an example").tap()
    assert f"**Grapple DC** {page.locator('[data-figure=dc]').first.inner_text()}\n" in copied("Copy figures")
    card(page)
    assert copied("Copy figures: Odo").startswith("**Odo** (Fighter 1, 5e)")
