"""One backup for everything, the deleted things, room for a long campaign, and Safari's seven days."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.access import all_faults
from tests.browser.fights import Screen, card, two_wrestlers, visit
from tests.browser.saves import EVERYTHING, FILL
from tests.browser.scripts import script

RELEASED = json.loads((Path(__file__).parents[1] / "app/fight/format-1/storage.json").read_bytes())
BOUT = "gripbook:note:calculator:toss"
PUT = "(items) => void Object.assign(localStorage, items)"
AGE_THE_BIN = """(days) => Object.keys(localStorage).filter((key) => key.includes(":bin:")).forEach((key) => {
    localStorage[key] = localStorage[key].replace(/(?<="saved":)[0-9]+/, (time) => time - days * 86400000);
})"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def open_page(page):
    page.goto("backup/")
    page.wait_for_selector("main[data-mounted]")
    return page


def saved_backup(page):
    with open_page(page).expect_download() as download:
        press(page, "Save a backup")
    return download.value.path().read_bytes()


def choose(page, content):
    page.get_by_label("A backup file").set_input_files({"name": "b.json", "mimeType": "text/plain", "buffer": content})
    return page.locator("[data-preview]")


def restore(page):
    page.evaluate("document.querySelector('.toast')?.remove()")
    press(page, "Restore")
    expect(page.locator(".toast")).to_contain_text("The backup is restored")


def test_a_long_campaign_fits_and_restores_into_an_empty_profile_unchanged(page, new_context):
    page.goto("legal/")
    page.evaluate(PUT, RELEASED | {BOUT: "{}", "gripbook:game": "pf1", "gripbook:fight:torn": '{"format": 1, "da'})
    page.evaluate(f"({FILL})(3000, 200)")
    # The tab closes straight after this tap.
    Screen(page, "fight/?id=frozen").tap("Maren", "Hurt", 7)
    again = page.context.new_page()
    page.close()
    expect(Screen(again, "fight/?id=frozen").latest).to_contain_text("Maren takes 7 damage")
    file = saved_backup(again)
    for line in ("202 fights", "1 party", "1 character on My card", "3,000 monsters"):
        expect(again.locator("[data-contents]")).to_contain_text(line)
    expect(again.locator("[data-space]")).to_contain_text("take up 12 MB")

    empty = open_page(new_context().new_page())
    expect(choose(empty, file)).to_contain_text("will be added: 202 fights")
    assert empty.evaluate(EVERYTHING) == {}
    restore(empty)
    assert open_page(empty).evaluate(EVERYTHING) == again.evaluate(EVERYTHING)
    assert empty.evaluate(f"[document.documentElement.dataset.game, localStorage['{BOUT}']]") == ["pf1", "{}"]
    expect(choose(empty, file).locator("li")).to_contain_text(["These are here already"])


def test_restoring_merges_and_what_it_replaces_can_be_brought_back(page, new_context):
    two_wrestlers(page).tap("Ana", "Bran", 3)
    first = saved_backup(page)
    other = open_page(new_context().new_page())
    choose(other, first)
    restore(other)
    card(other)
    Screen(page).tap("Ana", "Bran", 4)
    Screen(page, "card/").fill(name="Wren", str=10).page.locator("[name=class]").select_option("rogue")
    press(page, "Make my card")
    page.wait_for_selector(".condition-now")
    second = saved_backup(page)
    Screen(other).tap("Fight menu", "Fight")
    expect(choose(page, first)).to_contain_text("newer on this device, so yours will be kept: 1 fight")

    expect(choose(open_page(other), second)).to_contain_text("will move to the deleted things: 1 fight")
    assert not all_faults(other)
    restore(other)
    expect(other.locator("[data-contents]")).to_contain_text("2 characters on My card")
    Screen(other).shows("Bran", "grappled", 7)
    open_page(other).get_by_role("button", name="Bring back").tap()
    expect(other.locator("[data-contents]")).to_contain_text("2 fights")

    Screen(page, "card/").tap("More: on me", 9)
    expect(choose(other, saved_backup(page))).to_contain_text("deleted things: 1 character on My card")
    restore(other)
    held = f"async () => {script('party.js')}.cards.open('mine').data.others.map((card) => card.foes[0].held)"
    assert other.evaluate(held) == [9]


def test_a_file_that_is_no_backup_is_refused_by_its_cause_and_notes_are_never_restored(page):
    open_page(page)
    good = json.dumps({"gripbook": "backup", "format": 2, "items": RELEASED | {"gripbook:note:screen-frozen": '"<p>"'}})
    refusals = {
        "": "is empty",
        "[1]": "isn't a Gripbook backup",
        good[:99]: "cut short",
        '{"gripbook": "party"}': "holds one party",
        '{"gripbook": "backup", "format": 3}': "newer version",
        '{"gripbook": "backup", "format": 2, "items": {"gripbook:party:a": 1}}': "is damaged",
    }
    for text, said in refusals.items():
        expect(choose(page, text.encode())).to_contain_text(said)
    for content in (json.dumps(RELEASED).encode("utf-8-sig"), good.replace(", ", ",\r\n", 1).encode("utf-16")):
        expect(choose(open_page(page), content)).to_contain_text("will be added: 1 fight")
    restore(page)
    assert page.evaluate("localStorage['gripbook:note:screen-frozen']") is None


def test_deleted_things_wait_for_30_days(page):
    screen = two_wrestlers(page).tap("Fight menu", "Fights and parties…")
    fight = page.url
    page.on("dialog", lambda question: question.accept())
    screen.tap("Delete…")
    expect(page.locator(".toast")).to_contain_text("is deleted")
    Screen(page, "party/").tap("Remove: Bran")
    expect(open_page(page).locator(".bin b")).to_have_text(["Bran", "Ana and Bran"])
    page.evaluate(AGE_THE_BIN, 29.5)
    press(open_page(page), "Bring back: Ana and Bran")
    expect(page.locator(".bin li")).to_contain_text(["kept for 1 more day"])
    page.evaluate(AGE_THE_BIN, 1)
    expect(open_page(page).locator(".bin")).to_have_text("Nothing has been deleted lately.")
    visit(page, fight)
    expect(screen.latest).to_contain_text("Ana and Bran join")


@pytest.mark.parametrize("broken", ["IDBObjectStore.prototype.put", "Storage.prototype.removeItem"])
def test_a_move_to_indexeddb_that_stops_part_way_loses_nothing(page, broken):
    bulk = {f"gripbook:monster:m{number}": "~" * 2000 for number in range(400)}
    page.goto("legal/")
    page.evaluate(PUT, RELEASED | bulk)
    page.evaluate(
        f"""() => {{
            const real = {broken};
            let calls = 0;
            {broken} = function (...given) {{
                if (++calls > 150) throw new Error("Stopped");
                return real.apply(this, given);
            }};
        }}"""
    )
    before = page.evaluate(EVERYTHING)
    assert before.keys() == {*RELEASED, *bulk} - {key for key in RELEASED if ":note:" in key}
    assert page.evaluate("localStorage.length") > 200
    assert open_page(page).evaluate(EVERYTHING) == before
    assert page.evaluate("localStorage.length") < 10


def test_a_second_tab_follows_a_fight_through_a_sweep(page):
    screen = two_wrestlers(page).tap("Ana", "Bran", 3)
    other = Screen(page.context.new_page()).tap("Ana", "Bran", 1)
    other.page.evaluate(f"({FILL})(200, 0)")
    page.wait_for_function("() => localStorage.length < 20")
    screen.tap("Ana", "Bran", 1)
    other.shows("Bran", "grabbed", 5)
    assert page.evaluate(f"async () => {script('my-monsters.js')}.myMonsters().length") == 200


def test_safari_is_warned_of_once_there_is_something_to_lose(page):
    page.add_init_script("navigator.standalone = false")
    screen, warning = Screen(page), page.locator(".erasing")
    screen.tap("By name…").fill(name="Ash", dc=10, cm=10)
    expect(warning).to_have_count(0)
    screen.tap("Add")
    expect(warning).to_contain_text("seven days")
    screen.tap("OK", "Ash")
    visit(page, "backup/")
    page.wait_for_selector("main[data-mounted] [data-contents] li")
    expect(warning).to_have_count(0)
