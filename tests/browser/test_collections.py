"""Folders and zips on the import page, from choosing one to a fight."""

from playwright.sync_api import expect

from tests.browser.scripts import script
from tests.browser.test_importer import READY, button, grapple, names
from tests.browser.test_monsters import figure
from tests.statblocks.blocks import FIFTH, OLD_SCHOOL
from tests.statblocks.zips import PICTURE, zipped

FEN = {
    "fen/gripper.md": FIFTH.replace("Fen", "Fén").encode("cp1252"),
    "fen/ape.txt": OLD_SCHOOL.replace("5+2", "3-7").encode(),
    # More than one stored page of them.
    "fen/imps.csv": ("Name,HD\n" + "".join(f"Imp {number},2\n" for number in range(29))).encode(),
    # Its library is fetched part of the way through.
    "fen/newt.md": b"```statblock\nname: Newt\nhit_dice: 2\n```",
    "fen/torn.json": b'[{"name": "Mite",\n "str": }]',
    "fen/map.png": PICTURE,
    "__MACOSX/fen/._gripper.md": bytes(9),
}
STORED = f"async () => {script('storage.js')}.keysUnder('gripbook:collection:').length"


def upload(name, files):
    return {"name": name, "mimeType": "application/zip", "buffer": zipped(files)}


def choose(page, name, files):
    page.get_by_label("Files of stat blocks").set_input_files(upload(name, files))


def visit(page, address):
    page.evaluate(f"async (address) => {script('navigation.js')}.visit(address)", address)


def test_import_a_zip_and_fight_one_of_its_creatures(page):
    packs = []
    page.on("request", lambda request: request.url.endswith(".pack") and packs.append(request.url))
    page.goto("monsters/import/")
    button(page, "Try an example").tap()
    expect(figure(page, "dc")).to_have_text("17")
    assert not [pack for pack in packs if "chardet" in pack or "collection" in pack]

    choose(page, "<b>Fen.zip", FEN)
    card = page.locator("[data-cards] article")
    expect(card).to_contain_text("Found 32 creatures in 4 files. 1 file holds no stat block: map.png.")
    expect(card).to_contain_text("1 needs an answer")
    expect(card.locator("[data-skipped] li")).to_contain_text(["torn.json, Line 2"])
    assert [pack for pack in packs if "chardet" in pack]

    card.get_by_role("link", name="Browse").tap()
    expect(page.locator("[data-count]")).to_have_text("32 found")
    expect(page.get_by_label("Collection")).to_have_value("<b>Fen")

    visit(page, "fight/")
    page.locator(READY).get_by_role("button", name="From the bestiary").tap()
    picker = page.get_by_role("dialog")
    picker.get_by_label("Collection").select_option("<b>Fen")
    expect(picker.locator("li b")).to_have_text(["Fén Gripper"])
    picker.get_by_text("Fén Gripper").tap()
    button(picker, "Done").tap()
    grapple(page, "Fén Gripper", 8)
    expect(page.locator("#ledger li:has([aria-label='Fén Gripper']) .measure")).to_contain_text("8/36")


def test_a_collection_is_corrected_replaced_removed_and_restored_as_one(page, tmp_path):
    for path, content in FEN.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    page.goto("monsters/import/")
    page.get_by_label("A folder of stat blocks").set_input_files(tmp_path / "fen")
    card = page.locator("[data-cards] article")
    page.get_by_text("Its creatures (32)").tap()
    names(page, "cards").first.tap()
    card.locator("[name=hit_dice]").fill("4+1")
    expect(card.locator("[data-attention] .tag")).to_have_text(["1 has a guess"])

    choose(page, "fen (1).zip", FEN)
    expect(page.locator(".toast")).to_contain_text("fen is saved already")
    choose(page, "fen.zip", FEN | {"fen/gripper.md": b"Gone."})
    button(page, "Replace").tap()
    expect(card).to_contain_text("Its creatures (31)")
    expect(card.locator("[data-attention] .tag")).to_have_text(["1 has a guess"])

    button(card, "Remove").tap()
    expect(card).to_have_count(0)
    assert page.evaluate(STORED) == 0
    button(page, "Undo").tap()
    expect(card).to_contain_text("Its creatures (31)")

    visit(page, "backup/")
    expect(page.locator("[data-contents]")).to_contain_text("1 collection of monsters")
    with page.expect_download() as download:
        button(page, "Save a backup").tap()
    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator("main[data-mounted] [type=file]").set_input_files(download.value.path())
    button(page, "Restore").tap()
    button(page, "Bring back: fen, before it was replaced").tap()
    expect(page.locator("[data-contents]")).to_contain_text("2 collections of monsters")
    visit(page, "monsters/?game=all&collection=fen")
    expect(page.locator("[data-count]")).to_have_text("63 found")


def test_an_import_that_is_cancelled_or_refused_saves_nothing(page):
    held = []
    page.route("**/chardet-*.pack", lambda route: held.append(route))
    page.goto("monsters/import/")
    choose(page, "fen.zip", FEN)
    button(page, "Cancel").tap()
    expect(page.locator(".toast")).to_contain_text("nothing was saved")
    page.unroute("**/chardet-*.pack")
    choose(page, "notes.zip", {"notes.md": "Buy dice."})
    expect(page.locator("[data-problems]")).to_contain_text("notes.zip: No creature could be read. 1 file holds no")
    assert page.evaluate(STORED) == 0


def test_a_long_save_that_stops_leaves_the_earlier_one_and_no_clutter(page):
    page.goto("legal/")
    found = page.evaluate(f"""async () => {{
        const {{ Shelf, tidyUnfinished, notes }} = {script("store.js")};
        const {{ keysUnder, write }} = {script("storage.js")};
        const shelf = new Shelf("collection", 2);
        const log = (word) => Array.from({{ length: 110 }}, () => ({{ text: word.repeat(60_000) }}));
        await shelf.open("a").saveLong({{ name: "first" }}, log("a"), new AbortController().signal, () => {{}});
        const stop = new AbortController();
        const midway = (fraction) => fraction && stop.abort();
        const second = shelf.open("a").saveLong({{ name: "second" }}, log("b"), stop.signal, midway);
        const ended = await second.catch((error) => error.name);
        write("gripbook:collection:a:stray-0", "[]");
        notes.set("writing-x", {{ key: "gripbook:collection:a", began: 1 }});
        tidyUnfinished();
        const kept = shelf.open("a");
        const batch = await {script("bin.js")}.discard([[kept, "first"]]);
        await {script("bin.js")}.bringBack(batch);
        const back = shelf.open("a");
        const whole = back.log().filter(({{ text }}) => text[0] === "a");
        return [ended, back.data.name, whole.length, keysUnder(shelf.prefix).length];
    }}""")
    # It is more than localStorage holds: a head and four pages.
    assert found == ["AbortError", "first", 110, 5]
