"""The import page, from a paste to a fight."""

import json
from pathlib import Path

from playwright.sync_api import Dialog, expect

from tests.browser.calculators import output, settled
from tests.browser.scripts import script
from tests.browser.test_monsters import figure, is_accessible_and_fits
from tests.statblocks.blocks import FIFTH, OLD_SCHOOL, PATHFINDER, XML, YAML
from tests.statblocks.characters import KNIGHT

SAVED = Path(__file__).parents[1] / "app/importer/saved-format-1.json"
READY = '[data-stage][aria-busy="false"]'


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def names(page, section):
    return page.locator(f"[data-{section}] .line b")


def tap(page, *action):
    page.click(f"{READY} [data-tap='{json.dumps(action)}']")


def grapple(page, foe, control):
    """Ana joins the fight, and scores so much control on the foe."""
    tap(page, "show", "add")
    tap(page, "show", "custom")
    for field, text in {"name": "Ana", "dc": "14", "cm": "20"}.items():
        page.fill(f"{READY} form [name={field}]", text)
    page.click(f"{READY} form .submit button")
    for name in ("Ana", foe):
        page.click(f"{READY} .who[aria-label='{name}']")
    tap(page, "number", control)


def test_paste_a_block_correct_it_and_fight_with_it(page):
    page.goto("monsters/import/")
    page.get_by_label("Paste a stat block").fill(FIFTH.replace("Large monstrosity, unaligned\n", ""))
    expect(figure(page, "dc")).to_have_text("17")
    expect(page.locator("#asked label")).to_have_text(["Size"])
    expect(button(page, "Save and fight")).to_be_disabled()
    page.get_by_label("Size").select_option("large")
    expect(figure(page, "cm")).to_have_text("36")
    page.get_by_label("Athletics").fill("nine")
    expect(page.get_by_label("Athletics")).to_have_attribute("aria-invalid", "true")
    is_accessible_and_fits(page)
    page.get_by_label("Athletics").fill("+9")
    button(page, "Save and fight").tap()

    gripper = page.locator("#ledger li:has([aria-label='Fen Gripper'])")
    expect(gripper).to_contain_text("DC 19")
    grapple(page, "Fen Gripper", 8)
    # A fifth of 36 is 7, so 8 is the least that grapples it.
    expect(gripper.locator(".measure")).to_contain_text("8/36")
    expect(gripper.locator(".condition")).to_have_text("Grappled", ignore_case=True)


def test_files_are_read_saved_exported_and_offered_elsewhere(page):
    hostile = "<img src=x onerror=alert(1)> Eel"
    files = {
        "foes.txt": (FIFTH + OLD_SCHOOL).replace("Fen", "Fén").encode("cp1252"),
        "mine.json": json.dumps([{"name": hostile, "system": "osr", "hit_dice": "2"}]).encode(),
        "eel.md": PATHFINDER.encode("utf-16"),
        "note.md": f"```statblock\n{YAML.replace('Fen', 'Vault')}```".encode(),
        "club.xml": XML.replace("Fen", "Club").encode(),
        "book.pdf": b"%PDF-1.7",
    }
    page.goto("monsters/import/")
    page.get_by_label("Files of stat blocks").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    expect(page.locator("[data-problems] li")).to_contain_text(["book.pdf: This is a PDF"])
    expect(names(page, "drafts")).to_have_count(6)
    button(page, "Save all").tap()
    everyone = [hostile, "Barrow Ape", "Club Gripper", "Fén Gripper", "Gorge Eel", "Vault Gripper"]
    expect(names(page, "saved")).to_have_text(everyone)

    with page.expect_download() as download:
        button(page.locator("[data-saved]"), "Export").tap()
    page.once("dialog", lambda question: question.accept())
    button(page, "Delete all").tap()
    expect(names(page, "saved")).to_have_count(0)
    page.get_by_label("Files of stat blocks").set_input_files(download.value.path())
    button(page, "Save all").tap()
    expect(names(page, "saved")).to_have_text(everyone)

    page.evaluate(f"async () => {script('navigation.js')}.visit('calculators/control-maximum/')")
    settled(page)
    page.locator("[data-fill]").first.tap()
    picker = page.get_by_role("dialog")
    picker.locator("input").first.fill("fen gripper")
    picker.get_by_text("Fén Gripper").tap()
    expect(output(page, "control_maximum")).to_have_text("36")


def test_saves_of_the_first_format_fight_and_damaged_ones_are_kept(page):
    page.goto("monsters/")
    page.evaluate(
        """(saves) => {
            saves.forEach((data, index) => localStorage.setItem(
                `gripbook:monster:old${index}`,
                JSON.stringify({format: 1, revision: "a", saved: 1, data, pages: [], tail: []}),
            ));
            localStorage.setItem("gripbook:monster:torn", '{"format": 1, "da');
        }""",
        json.loads(SAVED.read_text(encoding="utf-8")),
    )
    page.goto("monsters/import/#old1")
    expect(figure(page, "cm")).to_have_text("52")
    expect(page.locator("[data-unreadable]")).to_contain_text("damaged")
    page.evaluate(f"async () => {script('navigation.js')}.visit('fight/?add=mine/old0')")
    expect(page.locator("#ledger li")).to_contain_text(["DC 17"])
    assert page.evaluate("localStorage['gripbook:monster:torn']") == '{"format": 1, "da'


def test_a_character_is_read_and_its_figures_follow_a_correction(page):
    page.goto("monsters/import/")
    page.get_by_label("Paste a stat block").fill(json.dumps(KNIGHT))
    expect(page.locator("#calling")).to_contain_text("Fighter 6, with Armour Class 21.")
    expect(figure(page, "dc")).to_have_text("25")
    page.get_by_label("Strength", exact=True).fill("20")
    expect(figure(page, "dc")).to_have_text("26")
    is_accessible_and_fits(page)


def test_a_corrected_draft_outlasts_a_reload_a_new_paste_and_a_mended_name(page):
    page.goto("monsters/import/")
    box = page.get_by_label("Paste a stat block")
    box.fill(FIFTH.replace("Fen Gripper", "Fen Griper"))
    page.get_by_label("Athletics").fill("+9")
    expect(figure(page, "dc")).to_have_text("19")
    box.fill(FIFTH)
    expect(names(page, "drafts")).to_have_text(["Fen Gripper"])
    expect(figure(page, "dc")).to_have_text("19")

    page.reload()
    box.fill(OLD_SCHOOL)
    expect(names(page, "drafts")).to_have_text(["Barrow Ape", "Fen Gripper"])
    button(page, "Clear").tap()
    button(page, "Undo").tap()
    expect(names(page, "drafts")).to_have_count(2)

    horde = [{"name": f"Eel {number}", "system": "osr", "hit_dice": "2"} for number in range(101)]
    box.fill(json.dumps(horde))
    expect(page.locator("[data-drafts] h2")).to_have_text("Not yet saved (103)")
    page.reload()
    expect(page.locator("[data-drafts] h2")).to_have_text("Not yet saved (103)")


def test_a_monster_imported_again_can_be_skipped_replaced_or_kept_twice(page):
    def save(athletics, *answer):
        page.get_by_label("Paste a stat block").fill(FIFTH.replace("Athletics +7", f"Athletics +{athletics}"))
        for name in ("Save", *answer):
            button(page, name).tap()
        expect(page.locator("[data-drafts]")).to_be_hidden()

    def saved():
        rows = f"async () => {script('my-monsters.js')}.myMonsters().map(({{ row }}) => row.dc).sort()"
        return page.evaluate(rows)

    page.goto("monsters/import/")
    save(7)
    for athletics, answer, kept in ((8, "Skip", [17]), (9, "Replace", [19]), (5, "Keep both", [15, 19])):
        save(athletics, answer)
        assert saved() == kept

    for answer, left in ((Dialog.dismiss, 2), (Dialog.accept, 0)):
        page.once("dialog", lambda question, answer=answer: answer(question))
        button(page, "Delete all").tap()
        expect(names(page, "saved")).to_have_count(left)
    page.reload()
    button(page, "Restore 2 monsters").tap()
    expect(names(page, "saved")).to_have_count(2)
