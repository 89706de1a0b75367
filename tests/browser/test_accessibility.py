"""Every kind of page and dialog: axe in both themes, narrow screens, large text, reduced motion and the keyboard."""

import pytest
from playwright.sync_api import expect

from gripbook.publish.catalogue import all_calculators
from tests.browser.access import all_faults
from tests.browser.calculators import settled
from tests.browser.fights import Screen, visit
from tests.browser.live import new_link
from tests.browser.test_collections import FEN, upload

READING = [
    "",
    "rulings/",
    "rules/conditions/",
    "rules/examples/roper-cistern/",
    "legal/",
    "systems/wrestling/",
    "sheets/",
    "sheets/how-to-grapple/",
    "sheets/climb/",
    "monsters/?q=red+dragon",
    "monsters/osr/lion/",
    "monsters/5e/adult-red-dragon/",
    "monsters/threat/",
    "calculators/",
    "options/",
    "backup/",
    "table/",
    "no/such/page",
]
UNFOLD = "for (const fold of document.querySelectorAll('body:not(:has(:modal)) main details')) fold.open = true"
FOCUS_SHOWS = """() => {
    const focused = document.activeElement;
    if (focused === document.body) return true;
    const {left, top, width, height} = focused.getClientRects()[0];
    const above = document.elementFromPoint(left + width / 2, top + height / 2);
    const ringed = [focused, focused.nextElementSibling, focused.parentElement].some(
        each => each && getComputedStyle(each).outlineStyle !== "none");
    return ringed && (!above?.closest(".places, .answer-bar") || above.closest("a") === focused);
}"""


class Audit:
    def __init__(self, page):
        self.page = page
        self.faults = {}

    def __call__(self, name):
        self.page.evaluate(UNFOLD)
        if faults := all_faults(self.page):
            self.faults[name] = faults


@pytest.fixture
def page(page):
    page.emulate_media(reduced_motion="reduce")
    return page


@pytest.fixture
def audit(page):
    return Audit(page)


def press(page, name):
    """Tabs to a button or link, checking that the focus can be seen all the way, and presses Enter."""
    wanted = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.element_handle()
    reached = wanted.evaluate("wanted => wanted === document.activeElement")
    for _ in range(150):
        if reached:
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
        reached, shows = wanted.evaluate(f"wanted => [wanted === document.activeElement, ({FOCUS_SHOWS})()]")
        assert shows, page.evaluate("document.activeElement.outerHTML.slice(0, 200)")
    pytest.fail(f"Tab never reaches {name}")


def drawn(page):
    page.wait_for_selector('main[data-python="ready"] [data-stage][aria-busy="false"]')


def go(page, address):
    page.evaluate("document.querySelector('main').dataset.left = ''")
    visit(page, address)
    page.wait_for_selector("main:not([data-left]):is(:not([data-tool]), [data-mounted])")


def test_the_audit_can_fail(page, audit):
    page.goto("calculators/")
    page.evaluate("""() => {
        const bad = document.querySelector("main").appendChild(document.createElement("p"));
        bad.append("Faint", document.createElement("button"));
        bad.style.cssText = "width: 30rem; color: #222; cursor: pointer; transition: color 1s !important";
        bad.append(Object.assign(document.createElement("select"), { innerHTML: "<option>A<option>Too long" }));
        bad.lastChild.style.width = "4rem";
        bad.appendChild(document.createElement("div")).append("Faint");
        bad.lastChild.style.width = "1rem";
    }""")
    audit("spoiled")
    found = " ".join(audit.faults["spoiled"])
    for fault in ("dark: color-contrast", "button-name", "320px", "200%", "moves", "no keyboard"):
        assert fault in found
    assert "dark: color-contrast: <select" in found
    assert "broken word: Faint" in found
    assert "Too long in <select" in found


def test_pages_to_read(page, audit):
    # While Python runs, pages are swapped in, so axe is loaded only once.
    page.goto("calculators/carrying/")
    settled(page)
    for address in READING:
        go(page, address)
        audit(address)
    assert audit.faults == {}


def test_the_menu_search_and_a_definition(page, audit):
    page.goto("rules/")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()
    page.keyboard.press("Enter")
    press(page, "Grapple DC")
    expect(page.get_by_role("dialog", name="Grapple DC")).to_be_visible()
    audit("definition")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Grapple DC").first).to_be_focused()

    page.get_by_label("Menu").press("Enter")
    expect(page.get_by_role("link", name="Rulings")).to_be_visible()
    audit("menu")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Rulings")).to_be_hidden()

    page.keyboard.press("/")
    press(page, "ogre")
    page.wait_for_selector(".search li")
    audit("search")
    assert audit.faults == {}


def test_calculators_and_the_importer(page, audit):
    page.goto("calculators/technique/")
    settled(page)
    press(page, "Roll")
    expect(page.get_by_role("region", name="So far").or_(page.locator("#result .thrown")).first).to_be_visible()
    settled(page)
    press(page, "Bestiary or party")
    page.wait_for_selector(".picker li")
    audit("picker")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    audit("rolled")

    for name in (each.name for each in all_calculators() if each.name != "technique"):
        go(page, f"calculators/{name}/")
        settled(page)
        audit(name)

    go(page, "monsters/import/")
    press(page, "Try an example")
    page.wait_for_selector("main .meter")
    audit("importer")
    page.get_by_label("Files of stat blocks").set_input_files(upload("Fen.zip", FEN))
    for summary in ("What couldn't be read (1)", "Its creatures (32)"):
        page.get_by_text(summary).press("Enter")
    # The progress of so small an import is gone too soon to be looked at.
    page.locator("[data-collecting]").evaluate("(pane) => { pane.hidden = false; }")
    audit("collection")
    assert audit.faults == {}


def choose(page, *names):
    for name in names:
        press(page, name)
        drawn(page)


def show(page, *panes):
    """Opens each pane in turn by the key that leads to it."""
    for pane in panes:
        page.locator(f"""[data-tap^='["show", "{pane}"']:visible""").first.press("Enter")
        drawn(page)


def test_a_fight(page, audit):
    page.goto("fight/?tutorial=ferry-brawl")
    drawn(page)
    audit("tutorial")
    choose(page, "Fight menu")
    audit("menu")
    page.locator("[data-tap*=carry_on]").press("Enter")
    drawn(page)
    choose(page, "Isaude")
    audit("actor")
    choose(page, "Brannoch")
    audit("pad")
    page.get_by_role("button", name="5", exact=True).press("Enter")
    expect(page.locator("#row-brannoch")).to_contain_text("5/12")
    for *way, pane in (
        ["add"],
        ["character"],
        ["", "add", "custom"],
        ["", "add", "spell"],
        ["log"],
        *(["menu", each] for each in ("order", "party", "settings", "fights", "copy", "snapshot")),
        ["share-players"],
        ["players"],
        ["players-secrets"],
        ["menu", "encounter"],
    ):
        show(page, *way, pane)
        page.wait_for_selector(f"#pane-{pane}")
        audit(pane)
    page.locator("#pane-encounter [type=checkbox]").first.check()
    choose(page, "Save the encounter")
    show(page, "menu", "encounters")
    audit("encounters")
    page.locator(".stored button").first.press("Enter")
    audit("an encounter")
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    page.get_by_role("dialog", name="Keyboard shortcuts").wait_for()
    audit("shortcuts")
    assert audit.faults == {}


def test_a_crowd_and_the_players_view(page, audit):
    screen = Screen(page).tap("From the bestiary…", "Roper…", "Roper…", "Done")
    screen.tap("Add", "A new character…").fill(name="Dagny", str=14)
    page.locator("#field-class").select_option("wizard")
    screen.tap("Add", "Roper 1", "Dagny", 7)
    for actor, panes in (("Roper 1", ["creature", "edit", "tag"]), ("Dagny", ["edit", "cast", "drain-str"])):
        for pane in panes:
            if not page.locator(".acting .about").count():
                screen.tap(actor)
            show(page, pane)
            audit(f"{actor}: {pane}")
            show(page, "")
        if page.locator(".cancel").count():
            screen.tap("Cancel")
    screen.tap("Hurt several", "Every Roper…")
    audit("area")
    show(page, "", "order")
    screen.tap("Start round 1")
    audit("turns")
    show(page, "menu", "order")
    audit("jump to a turn")

    show(page, "menu", "snapshot", "share-players")
    go(page, page.locator("#share-link").input_value())
    page.wait_for_selector("[data-rows] li")
    audit("snapshot")
    press(page, "That’s me: Dagny")
    page.wait_for_selector("[data-card] .condition-now")
    audit("my seat")
    press(page, "Show it large")
    page.wait_for_selector("main.big")
    audit("large")
    go(page, "legal/")
    go(page, f"table/{new_link()[1]}")
    page.get_by_role("button", name="Join").wait_for()
    audit("invited")
    assert audit.faults == {}


def test_a_card_and_a_party(page, audit):
    page.goto("card/")
    drawn(page)
    page.get_by_role("textbox", name="Name").fill("Dagny")
    page.locator("#field-class").select_option("barbarian")
    audit("new card")
    choose(page, "Make my card")
    page.wait_for_selector(".my-card")
    audit("card")
    choose(page, "More: on me")
    audit("card's pad")
    page.get_by_role("button", name="7", exact=True).press("Enter")
    drawn(page)
    audit("held")
    for *way, pane in (["foe"], ["", "characters"], ["send"]):
        show(page, *way, pane)
        audit(pane)
    visit(page, page.locator("#share-link").input_value())
    page.wait_for_selector("#arrival")
    audit("arrival")
    choose(page, "Cancel")
    page.get_by_role("textbox", name="Name").fill("Dagny")
    page.locator("#field-class").select_option("monk")
    audit("new party")
    choose(page, "Save and finish")
    page.wait_for_selector(".parties")
    audit("party")
    show(page, "rename")
    audit("rename")
    visit(page, "card/print/")
    page.wait_for_selector(".printed-card")
    audit("cards to print")
    assert audit.faults == {}


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("rules/techniques/", "Put a standing foe on the ground"),
        ("monsters/", "Owlbear"),
        ("monsters/5e/roper/", "2d6+4"),
        ("calculators/control-maximum/", "Incapacitated"),
        ("fight/", "needs JavaScript"),
    ],
)
def test_reading_without_javascript(new_context, address, words):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(address)
    assert words in page.locator("main").inner_text()
    page.get_by_label("Menu", exact=True).click()
    page.get_by_role("link", name="Rulings").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Rulings")
