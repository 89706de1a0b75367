"""Double taps, the size of targets, toasts and typed text, in every tool."""

import pytest
from playwright.sync_api import expect

from tests.browser import calculators
from tests.browser.access import small_targets
from tests.browser.fights import ANA, BRAN, LAPTOP, card, table, two_wrestlers, visit
from tests.browser.scripts import script


def button(page, name):
    return page.get_by_role("button", name=name.strip("…"), exact="…" not in name).first


def double_tap(target, settled):
    """How many clicks are heard. The second is stamped 200 ms after the first, and lands on whatever that drew."""
    page = target.page
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("globalThis.clicks = 0; document.onclick = () => { clicks++; }; undefined")
    page.touchscreen.tap(x, y)
    settled()
    page.evaluate("tapGap = 200")
    page.touchscreen.tap(x + 3, y - 3)
    settled()
    return page.evaluate("tapGap = 1000; clicks")


def twice(screen, *names):
    """How many taps of each pair were heard."""
    return [double_tap(button(screen.page, name), screen.settled) for name in names]


def test_a_double_tap_in_a_fight_counts_once_except_on_keys_that_repeat(page):
    screen = table(page, "5e", ANA, BRAN)
    assert twice(screen, "Delvers…", "Fight menu", "Turn order…", "Move Bran up", "Start round 1") == [1] * 5
    assert twice(screen, "Bran", "Ana", "…misses", "Bran", "Ana", "Roll", "Bran", "Hurt") == [1] * 8
    expect(page.locator("[aria-current=step]")).to_contain_text("Bran")
    assert twice(screen, "+20", "45", "Next turn…") == [2, 1, 1]
    expect(page.locator("[aria-current=step]")).to_contain_text("Ana")
    assert twice(screen, "Undo", "Redo") == [2, 2]

    assert double_tap(page.locator(".ledger .condition").first, page.get_by_role("dialog").wait_for) == 1
    assert double_tap(button(page, "Close"), lambda: page.get_by_role("dialog").wait_for(state="detached")) == 1
    screen.tap("Add", "From the bestiary…")
    page.get_by_role("searchbox").fill("kobold")
    assert twice(screen, "Kobold…", "Done") == [2, 1]
    expect(page.locator(".ledger li")).to_have_count(4)


def test_a_double_tap_on_my_card_and_the_party_page_counts_once(page):
    screen = two_wrestlers(page)
    visit(page, "party/")
    assert twice(screen, "Duplicate: Ana", "Remove: Bran", "Edit: Ana") == [1, 1, 1]
    assert twice(screen, "Level: one more", "Cancel") == [2, 1]
    expect(page.locator(".member")).to_have_count(2)
    assert twice(card(page), "More: on me", "9", "Prone") == [2, 1, 1]
    expect(page.locator(".tally b").first).to_have_text("9")


def test_a_double_tap_in_a_calculator_enters_one_die_but_steps_twice(page):
    page.goto("calculators/technique/")
    calculators.settled(page)
    heard = {"Grapple, …": 1, "19": 1, "Roll the rest": 1, "Next action": 1, "Attack bonus: one more": 2}
    assert {name: double_tap(button(page, name), lambda: calculators.settled(page)) for name in heard} == heard


def test_a_double_tap_counts_once_on_the_pictures_and_keys_of_the_other_calculators(page):
    def heard(target):
        return double_tap(page.locator("#result").locator(target).first, lambda: calculators.settled(page))

    page.goto("calculators/spell/")
    calculators.settled(page)
    for name, targets in {
        "forced-movement": {"[data-roll]": 1},
        "wrestling": {"[data-set]:has-text('Grab On')": 1, "[data-die='15']": 1, "[aria-label='One round more']": 2},
        "toss": {"button:has-text('Grab')": 1, "[data-roll]": 1},
        "climb": {"svg [data-set]": 1, "[data-roll]": 1},
        "unarmed": {"[data-die='15']": 1, "button:has-text('Wrestling')": 1},
    }.items():
        visit(page, f"calculators/{name}/")
        page.wait_for_selector(f'main[data-mounted] [data-calculator="{name}"]')
        calculators.settled(page)
        assert {target: heard(target) for target in targets} == targets


def test_a_double_tap_saves_starts_copies_and_deletes_an_encounter_once(page):
    page.on("dialog", lambda question: question.accept())
    page.add_init_script("navigator.clipboard.writeText = async () => {}")
    screen = two_wrestlers(page).tap("Fight menu", "New fight…", "By name…").fill(name="Rat", dc=9, cm=4)
    calculators.enter(page, side="foes")
    assert twice(screen, "Add", "Fight menu", "Save an encounter…") == [1] * 3
    assert twice(screen, "Save the encounter", "Fight menu", "Encounters…", "Start with Delvers…") == [1] * 4
    assert twice(screen, "Add", "Rat Rat…") == [1, 1]
    expect(page.locator(".ledger li")).to_have_count(4)
    assert twice(screen, "Fight menu", "Copy as text…", "Copy this text", "Copy figures: Ana") == [1] * 4
    assert twice(screen, "Fight menu", "Encounters…", "Delete Rat") == [1] * 3
    assert double_tap(page.locator(".toast").get_by_role("button", name="Undo"), screen.settled) == 1
    expect(page.locator(".stored b")).to_have_text(["Rat"])


def test_a_tap_that_lands_as_a_page_loads_is_dropped(page):
    page.goto("rules/core/")
    for gap, is_open in ((200, False), (1000, True)):
        page.evaluate(f"tapGap = {gap}")
        page.get_by_label("Menu").tap()
        expect(page.locator(".menu")).to_have_js_property("open", is_open)


def test_a_double_click_counts_once_by_the_real_clock_and_the_keyboard_is_not_held_back(page):
    page.goto("rules/core/")
    page.evaluate("delete PointerEvent.prototype.timeStamp")
    devtools, box = page.context.new_cdp_session(page), page.get_by_label("Menu").bounding_box()
    now = page.evaluate("Date.now() / 1000")
    for seconds, is_open in ((0, True), (0.2, True), (0.5, False)):
        where = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1, "timestamp": now + seconds}
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": kind, **where})
        expect(page.locator(".menu")).to_have_js_property("open", is_open)
    for is_open in (True, False):
        page.keyboard.press("Enter")
        expect(page.locator(".menu")).to_have_js_property("open", is_open)


def test_typed_text_lasts_until_it_is_sent_or_its_pane_closes_or_its_field_changes(page):
    screen = two_wrestlers(page).tap("Fight menu", "Turn order…")
    ana = page.get_by_label("Initiative for Ana")
    ana.fill("17")
    screen.tap("Move Bran up").reload()
    expect(ana).to_have_value("17")
    screen.tap("Sort by initiative")
    ana.fill("4")
    screen.tap("Undo")
    expect(ana).to_have_value("")
    ana.fill("9")
    screen.tap("Fight menu", "Turn order…")
    expect(ana).to_have_value("")


def test_every_target_on_the_play_screens_is_big_enough(page):
    screen, faults = two_wrestlers(page), []
    for names in (["Ana"], ["Bran"], ["Adjust"], ["Done", 9], ["Bran", "Ana", 5], ["Cancel", "Log…"], ["Fight menu"]):
        faults += small_targets(screen.tap(*names).page)
    for names in (["Copy as text…"], ["Fight menu", "Encounters…"]):
        faults += small_targets(screen.tap(*names).page)
    screen = card(page)
    for names in (["More: on me"], [9], ["Add a foe…"], ["From the bestiary…", "Roper…"], ["Edit"]):
        faults += small_targets(screen.tap(*names).page)
    assert not faults, "\n".join(dict.fromkeys(faults))


_COVERED = f"""async (words) => {{
    {script("page.js")}.toast(words, {{ label: "OK", run() {{}} }});
    while (!document.querySelector(".toast button")) await new Promise(requestAnimationFrame);
    for (const _ of "ab") await new Promise(requestAnimationFrame);
    const toast = document.querySelector(".toast").getBoundingClientRect();
    const tool = document.querySelector("dialog") ?? document.querySelector("main");
    return [...tool.querySelectorAll(".actor, .primary, .dock")].filter((each) => {{
        each.scrollIntoView({{ block: "nearest" }});
        const box = each.getBoundingClientRect();
        return box.top < toast.bottom - 1 && box.bottom > toast.top + 1;
    }}).map((each) => each.className);
}}"""
LONG = "Another tab had changed this. Here it is as it stands: check whether your last tap is still needed."


@pytest.mark.parametrize("size", [{"width": 360, "height": 740}, {"width": 360, "height": 640}, LAPTOP], ids=str)
def test_a_toast_covers_neither_the_actor_nor_the_main_button(page, size):
    def check():
        assert page.evaluate(_COVERED, LONG) == []
        page.locator(".toast").get_by_label("Close").tap()

    page.set_viewport_size(size)
    screen = two_wrestlers(page).tap("Ana", "Bran")
    check()
    screen.tap("Cancel", "Add", "From the bestiary…")
    button(page, "Done").wait_for()
    check()
    visit(page, "card/")
    page.wait_for_selector("#new")
    check()
    visit(page, "calculators/technique/")
    calculators.settled(page)
    button(page, "Grapple, …").tap()
    button(page, "Roll for me").wait_for()
    check()
