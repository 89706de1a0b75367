"""The list, a creature's page and the picker."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.index import row
from tests.browser.calculators import output, settled
from tests.browser.scripts import script


def names(page):
    return page.locator("tbody th a")


def column(page, number):
    return [int(text) for text in page.locator(f"tbody td:nth-of-type({number})").all_text_contents() if text != "–"]


def figure(within, key):
    return within.locator(f'[data-figure="{key}"]:visible')


def import_monster(page, **record):
    creature = read_creature(record)
    page.evaluate(
        f"""async (data) => {{
            const mine = {script("my-monsters.js")};
            mine.shelf.open().save(data);
            mine.announceChange();
        }}""",
        {"creature": write_creature(creature), "row": row(creature)},
    )


def open_picker(page, options="{}"):
    page.evaluate(
        f"""async () => {{
            window.picks = [];
            window.picked = {script("monster-picker.js")}.pickMonster({options});
        }}"""
    )
    return page.get_by_role("dialog")


def is_accessible_and_fits(page, part="main"):
    assert Axe().run(page, context=part).generate_snapshot() == ""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_list_filters_and_sorts_without_python(page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("monsters/")
    expect(page.locator("[data-featured] li")).to_have_count(11)
    page.get_by_role("searchbox").fill("giant  CRAB")
    expect(names(page)).to_have_text(["Giant Crab"])
    expect(page.locator("[data-featured]")).to_be_hidden()
    page.get_by_role("button", name="2 in other games").tap()
    expect(names(page)).to_have_text(["Giant Crab", "Giant Crab", "Crab, Giant"])
    is_accessible_and_fits(page)
    page.get_by_role("searchbox").fill("doppelganger")
    expect(names(page)).to_have_text(["Doppelganger", "Doppelgänger"])

    page.get_by_role("button", name="Clear").tap()
    page.get_by_role("button", name="PF1", exact=True).tap()
    page.get_by_label("Sort by").select_option("dc")
    assert column(page, 1) == sorted(column(page, 1))
    expect(names(page).last).to_have_text("Bat Swarm")
    page.get_by_label("Sort by").select_option("-cm")
    page.get_by_label("Size").select_option("huge")
    page.get_by_label("CR or HD from").select_option("7")
    page.get_by_label("CR or HD to").select_option("8")
    page.get_by_label("Natural grappler").check()
    expect(names(page)).to_have_text(["Behir", "Remorhaz", "Black Pudding"])

    names(page).first.tap()
    expect(page.locator("h1")).to_have_text("Behir")
    page.go_back()
    expect(names(page)).to_have_text(["Behir", "Remorhaz", "Black Pudding"])
    assert not [url for url in requested if "/runtime/" in url]


def test_an_odd_address_is_ignored_and_imports_are_listed_as_text(page):
    page.goto("monsters/?game=nope&sort=__proto__&size=vast&q=%3Cb%3E(qq")
    expect(page.locator("[data-count]")).to_have_text("None found")
    import_monster(page, name="<b>(Qq</b>", system="osr", hit_dice="4+1")
    expect(names(page)).to_have_text(["<b>(Qq</b>"])
    expect(page.locator("tbody td")).to_have_text(["11", "+4", "1d8", "31"])
    expect(names(page)).to_have_attribute("href", re.compile("/gripbook/monsters/import/#."))


def test_the_list_and_the_size_pick_need_no_script(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("monsters/")
    assert names(page).count() > 650
    expect(page.locator('[data-of="5e/roper"]:visible')).to_have_count(1)
    expect(page.locator("main form")).to_be_hidden()
    page.goto("monsters/osr/ogre/")
    expect(figure(page, "cm")).to_have_text("34")
    page.get_by_text("Size unknown", exact=True).first.tap()
    expect(figure(page, "cm")).to_have_text("31")
    expect(figure(page, "dice")).to_have_text("1d8")
    expect(page.get_by_role("link", name="Add to fight")).to_have_attribute("href", re.compile("=osr/ogre/unsized$"))


def test_printed_figures_lead_and_reach_a_calculator(page):
    page.goto("monsters/osr/lion/")
    is_accessible_and_fits(page)
    page.goto("monsters/5e/adult-red-dragon/")
    printed = page.locator("#printed")
    expect(figure(printed, "cm")).to_have_text("66")
    expect(printed.get_by_role("link", name="formula 78")).to_have_attribute("href", re.compile("#red-dragon-cm$"))
    printed.get_by_role("link", name="Control Maximum", exact=True).tap()
    settled(page)
    expect(output(page, "control_maximum")).to_have_text("66")
    for name, variant, maximum in (
        ("adult red", "SRD 5.1", "78"),
        ("roper", "As printed", "34"),
        ("adult red", "As printed", "66"),
    ):
        page.get_by_role("button", name="bestiary").tap()
        page.get_by_label("All versions").check()
        page.get_by_role("searchbox").fill(name)
        page.get_by_role("dialog").get_by_role("button", name=variant).tap()
        expect(output(page, "control_maximum")).to_have_text(maximum)


def test_a_page_leads_with_what_the_monster_does(page):
    page.goto("monsters/5e/giant-toad/")
    variant = page.locator(".variant").first
    expect(variant.locator(".deeds dt a")).to_have_text(["Bite", "Swallow"])
    tops = [variant.locator(part).bounding_box()["y"] for part in (".deeds", ".getting-away", ".figures", ".threat")]
    assert tops == sorted(tops)
    expect(variant.locator(".threat-note")).to_have_text(
        "It gains control with Bite each round. These chances leave out damage and Swallow."
    )
    is_accessible_and_fits(page)
    page.goto("monsters/5e/roper/")
    expect(page.locator("#printed .deeds dt")).to_have_text(["Bite.", "Tendril ×4.", "Reel.", "Grasping Tendrils."])
    expect(page.locator("#printed .deeds")).to_contain_text("with advantage")


def test_the_edition_leads_on_pages_in_the_list_and_in_the_picker(page):
    def leading():
        return min(page.locator(".variant").all(), key=lambda each: each.bounding_box()["y"]).get_attribute("id")

    page.goto("monsters/5e/roper/")
    assert leading() == "printed"
    page.locator("main").get_by_role("button", name="2024").tap()
    assert leading() == "srd-5.2"
    page.reload()
    assert leading() == "srd-5.2"

    dialog = open_picker(page, "{game: '5e'}")
    dialog.get_by_role("searchbox").fill("roper")
    expect(dialog.get_by_role("listitem")).to_have_text([re.compile("SRD 5.2")])
    dialog.get_by_role("button", name="2014").tap()
    expect(dialog.get_by_role("listitem")).to_have_text([re.compile("As printed")])
    dialog.get_by_label("All versions").check()
    expect(dialog.get_by_role("listitem")).to_have_count(3)
    dialog.get_by_role("button", name="SRD 5.2").tap()
    assert page.evaluate("picked.then((row) => row.id)") == "5e/roper/srd-5.2"
    # Closing the picker goes back in the history, which would cancel a visit that began too soon.
    page.wait_for_function("() => !history.state?.depth")

    page.goto("monsters/?q=roper")
    expect(page.locator("tbody tr")).to_have_text([re.compile("as printed")])
    page.locator("main").get_by_role("button", name="2024").tap()
    expect(page.locator("tbody tr")).to_have_text([re.compile("SRD 5.2")])

    page.get_by_role("button", name="PF1", exact=True).tap()
    dialog = open_picker(page)
    dialog.get_by_role("searchbox").fill("roper")
    expect(dialog.get_by_role("listitem")).to_have_text([re.compile("PF1"), re.compile("5e")])


def test_a_filter_finds_a_variant_that_does_not_lead(page):
    # Only the 2024 griffon grabs.
    page.goto("monsters/?game=5e&q=griffon&grappler=yes")
    expect(page.locator("tbody tr")).to_have_text([re.compile("SRD 5.2")])
    expect(names(page)).to_have_attribute("href", re.compile("/griffon/#srd-5.2$"))


def test_the_picker_by_keyboard_and_for_repeated_picks(page):
    page.goto("monsters/5e/roper/")
    import_monster(page, name="Ogre King", system="osr", hit_dice="9")
    dialog = open_picker(page, "{game: 'pf1'}")
    expect(dialog.get_by_role("status")).to_contain_text("Showing")
    page.get_by_label("All versions").check()
    page.get_by_role("searchbox").focus()
    page.keyboard.type("ogre")
    is_accessible_and_fits(page, "dialog")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate("picked.then((row) => [row.id, row.dice])") == ["pf1/ogre/pathfinder", "2d6+5"]
    expect(dialog).to_have_count(0)

    dialog = open_picker(page, "{game: 'osr', onPick: (row) => picks.push([row.name, row.cm])}")
    dialog.get_by_role("searchbox").fill("ogre")
    dialog.get_by_role("button", name="Ogre King").tap()
    dialog.get_by_role("combobox").select_option("large")
    dialog.get_by_role("searchbox").press("Enter")
    dialog.get_by_role("searchbox").press("Enter")
    expect(dialog.get_by_role("status")).to_have_text("Picked Ogre ×2.")
    dialog.get_by_role("button", name="Done").tap()
    assert page.evaluate("picked") is None
    assert page.evaluate("picks") == [["Ogre King", 55], ["Ogre", 34], ["Ogre", 34]]

    ids = ["osr/ogre/large", "osr/lion/old-school/huge", "5e/roper", "5e/roper/large", "osr/ogre/constructor", "x", ""]
    find = f"async (id) => (await {script('bestiary.js')}.findRow(id))?.cm"
    assert [page.evaluate(find, each) for each in ids] == [34, 50, 34, None, None, None, None]


def test_the_picker_offers_a_retry_when_the_index_fails(page):
    page.goto("monsters/5e/roper/")
    page.route("**/5e.json", lambda route: route.abort(), times=1)
    dialog = open_picker(page, "{game: '5e'}")
    dialog.get_by_role("button", name="Try again").tap()
    expect(dialog.get_by_role("listitem").first).to_contain_text("Adult Red Dragon")
