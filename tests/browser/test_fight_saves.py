"""Nothing is lost: reloads, second tabs, files, links, and storage that fails."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.app.fight.desk import ask
from tests.browser.fights import ANA, Screen, table, two_wrestlers, visit
from tests.browser.scripts import REFUSE_WRITES, script

FROZEN = Path(__file__).parents[1] / "app/fight/format-1/fight.json"
STORED = FROZEN.with_name("storage.json")
NAME = '<img src=x> & "Bob\'s" {{ 1 }}'
FIGHTS = (
    f"async () => {script('fight/library.js')}.fights.list().filter(({{ data }}) => data.entries).map(({{ id }}) => id)"
)


def two_brawlers(page):
    screen = Screen(page, "fight/?add=5e/ogre")
    return screen.tap("Add", "By name…").fill(name=NAME, dc=12, cm=20).tap("Add")


def test_a_fight_shows_and_takes_taps_before_python_is_up_and_tabs_share_it(page):
    page.add_init_script("navigator.storage.persist = async () => { window.askedToPersist = true; }")
    page.add_init_script("addEventListener('storage', (event) => window.asleep && event.stopImmediatePropagation())")
    screen = two_brawlers(page).tap("Ogre", NAME, 5)
    assert page.evaluate("window.askedToPersist")
    expect(screen.latest).to_contain_text(f"Ogre → {NAME}: grapple")
    expect(page.locator("[data-say]")).to_contain_text(f"{NAME} is now grappled.")
    assert page.locator("main img").count() == 0

    held = []
    page.route("**/worker.js", lambda route: held.append(route))
    page.reload()
    screen.shows(NAME, "grappled", 5)
    page.get_by_role("button", name="Undo").tap()
    screen.shows(NAME, "grappled", 5)
    assert held
    page.unroute("**/worker.js")
    page.reload()
    screen.shows(NAME, "free", 0)
    screen.tap("Redo")

    other = Screen(page.context.new_page())
    other.tap("Ogre", NAME, 7)
    screen.shows(NAME, "restrained", 12)
    # A tab that has heard nothing must not write its own version over the other's.
    page.evaluate("window.asleep = true")
    other.tap("Ogre", NAME, 1)
    screen.tap("Undo")
    expect(page.locator(".toast")).to_contain_text("Another tab had changed this")
    for each in (screen, other):
        each.shows(NAME, "restrained", 13)

    other.tap("Fight menu", "New fight…", "By name…").fill(name="Half typed")
    other.page.reload()
    expect(other.page.locator("[name=name]")).to_have_value("Half typed")
    screen.shows(NAME, "restrained", 13)


def test_fights_and_parties_travel_as_files_and_links_and_arrive_once(page, new_context):
    screen = Screen(page).tap("Fight menu", "Fights and parties…")
    screen.choose_file(b'{"gripbook": "fight", "format": 3}')
    expect(screen.notices).to_contain_text("comes from a newer version")
    screen.choose_file(FROZEN.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
    screen.shows("Maren", "grappled", 6)
    assert json.loads(screen.exported("Fight menu", "Export…")) == ask(file=FROZEN.read_text("utf-8"))["document"]

    screen.tap("Share…")
    expect(page.get_by_role("img", name="A QR code")).to_be_visible()
    link = page.locator("#share-link").input_value()
    screen.tap("Fight menu", "Save a party…", "Save the party")
    screen = Screen(page, "party/")
    party = json.loads(screen.exported("Export: The party"))
    assert [member["name"] for member in party["members"]] == ["Zoë ✦", "Maren"]
    party_link = screen.tap("Share: The party").page.locator("#share-link").input_value().replace("party/", "fight/")

    friend = Screen(new_context().new_page(), link)
    friend.shows("Maren", "grappled", 6)
    for address, said in ((link, "already on this device"), (party_link, "is saved"), (party_link, "is saved")):
        friend.page.goto(address.replace("fight/", friend.page.url.split("/gripbook/")[1]))
        expect(friend.page.locator(".toast")).to_contain_text(said)
        friend.page.wait_for_function("() => !location.hash")
    assert len(friend.page.evaluate(FIGHTS)) == 1
    expect(friend.page.get_by_role("button", name="The party")).to_have_count(1)
    friend.page.goto(link[:-30])
    expect(friend.notices).to_contain_text("cut short")


def test_old_saves_open_and_unreadable_ones_are_left_alone(page):
    stored = json.loads(STORED.read_bytes())
    head = json.loads(stored["gripbook:fight:frozen"])
    unreadable = {
        "gripbook:fight:newer": json.dumps(head | {"format": 3}),
        "gripbook:fight:torn": stored["gripbook:fight:frozen"][:200],
        "gripbook:fight:wrong": json.dumps(head | {"pages": [], "tail": [{"text": "?", "facts": [["left", "9"]]}] * 2}),
    }
    page.goto("legal/")
    page.evaluate("(items) => Object.assign(localStorage, items) && undefined", stored | unreadable)
    screen = Screen(page, "fight/?id=frozen")
    screen.shows("Maren", "grappled", 6)
    screen.tap("Add", "Delvers…")
    expect(page.locator(".toast")).to_contain_text("is in this fight already")
    screen.tap("Fight menu", "New fight with Delvers…")
    expect(screen.latest).to_contain_text("join the fight")
    page.get_by_role("link", name="My card").tap()
    expect(page.locator(".condition-now .heading a")).to_have_text("Grappled")

    for name, said in (("newer", "a newer version"), ("torn", "is damaged"), ("wrong", "Entry 1 of its log")):
        visit(page, f"fight/?id={name}")
        expect(screen.notices).to_contain_text(said)
        key = f"gripbook:fight:{name}"
        assert json.loads(screen.exported("Export"))["items"] == {key: unreadable[key]}
    screen.tap("By name…").fill(name="Ash", dc=10, cm=10, count=2).tap("Add")
    assert {key: page.evaluate("(key) => localStorage[key]", key) for key in unreadable} == unreadable

    for fault, said in (("QuotaExceededError", "storage is full"), ("SecurityError", "blocking storage")):
        page.evaluate(REFUSE_WRITES % fault)
        screen.tap("Ash 1", "Ash 2", 2)
        expect(page.locator('[data-kind="storage"]')).to_contain_text(said)
    screen.shows("Ash 2", "grappled", 4)
    screen.tap("Dismiss")
    assert len(json.loads(screen.exported("Export"))["log"]) == 3


def test_a_redraw_loses_neither_a_press_nor_the_focus_in_a_list_of_saves(page):
    screen = table(page, "5e", ANA)
    delvers = page.get_by_role("button", name="Delvers")
    delvers.hover()
    page.mouse.down()
    # The list reads the same afterwards, but its button must bring the new Ana.
    page.evaluate(
        f"""async () => {{
            const [party] = {script("party.js")}.parties.list();
            party.save({{ ...party.data, members: [{{ ...party.data.members[0], dc: 19 }}] }});
            const drawn = new Promise((done) => document.querySelector("[data-stage]").addEventListener("drawn", done));
            document.dispatchEvent(new Event("gripbook:game"));
            await drawn;
        }}"""
    )
    expect(delvers).to_be_focused()
    page.mouse.up()
    expect(screen.latest).to_contain_text("Ana joins the fight")
    expect(screen.tap("Fight").row("Ana")).to_contain_text("DC 19")


def link_to(screen, *more):
    link = screen.tap("Fight menu", "Share…", *more).page.locator("#share-link").input_value()
    screen.tap("Fight")
    return link


def paste(screen, link):
    screen.tap("Fight menu", "Fights and parties…", "Paste a link")
    screen.page.get_by_label("A link to a fight").fill(f"Here it is: {link} Have fun!")
    screen.page.get_by_role("button", name="Open it").tap()


def test_copies_of_one_fight_stay_one_unless_they_really_differ(page, new_context):
    gm = two_wrestlers(page).tap("Ana", "Bran", 3)
    early = link_to(gm)
    friend = Screen(new_context().new_page(), early)
    friend.shows("Bran", "grabbed", 3)
    file = gm.exported("Fight menu", "Export…")
    friend.tap("Fight menu", "Fights and parties…").choose_file(file)
    expect(friend.latest).to_contain_text("Ana → Bran")

    mistaken = link_to(gm.tap("Fight", "Ana", "Bran", 20), "With its log")
    paste(friend, mistaken)
    friend.shows("Bran", "restrained", 23)
    paste(friend, link_to(gm.tap("Undo"), "With its log"))
    friend.shows("Bran", "grabbed", 3)
    assert len(friend.page.evaluate(FIGHTS)) == 1

    paste(gm.tap("Ana", "Bran", 1), early)
    expect(page.locator(".toast")).to_contain_text("has moved on")
    gm.shows("Bran", "grabbed", 4)
    assert len(page.evaluate(FIGHTS)) == 1

    paste(friend.tap("Ana", "Bran", 2), link_to(gm))
    friend.page.get_by_role("button", name="Keep both").tap()
    friend.shows("Bran", "grabbed", 4)
    assert len(friend.page.evaluate(FIGHTS)) == 2


def test_leaving_asks_while_play_is_unsaved(page):
    screen = two_wrestlers(page)
    page.evaluate(REFUSE_WRITES % "QuotaExceededError")
    screen.tap("Ana", "Bran", 3)
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda question: question.dismiss())
        page.get_by_role("link", name="Rules", exact=True).tap()
    assert "not saved" in asked.value.message
    screen.shows("Bran", "grabbed", 3)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("link", name="Rules", exact=True).tap()
    page.wait_for_url("**/rules/")


def test_options_from_a_newer_version_are_mentioned_and_kept(page):
    newer = json.dumps({"format": 9, "revision": "a", "saved": 1, "data": {"mutual": "no"}, "pages": [], "tail": []})
    page.goto("legal/")
    page.evaluate("(text) => localStorage.setItem('gripbook:settings:options', text)", newer)
    Screen(page)
    expect(page.locator(".toast")).to_contain_text("table options come from a newer version")
    assert page.evaluate("localStorage['gripbook:settings:options']") == newer


def test_a_worker_that_dies_without_a_word_is_noticed_and_the_tap_is_kept(page):
    screen = two_wrestlers(page).tap("Ana", "Bran")
    page.workers[0].evaluate("setTimeout(close)")
    page.locator(".numbers").get_by_role("button", name="3", exact=True).tap()
    page.get_by_role("button", name="Try again").tap()
    screen.shows("Bran", "grabbed", 3)
