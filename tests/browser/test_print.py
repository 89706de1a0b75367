from io import BytesIO

import pytest
from pypdf import PdfReader

from gripbook.folders import CONTENT
from tests.browser.fonts import each_font

SHEETS = sorted(source.stem for source in (CONTENT / "sheets").glob("[!_]*.md") if source.stem != "index")
# The last is Letter less a centimetre, so that there is room to spare for fonts that aren't tried here.
PAPERS = {"A4": {"format": "A4"}, "Letter": {"format": "Letter"}, "short": {"width": "8.5in", "height": "269mm"}}
# With no game, as when JavaScript is off, all three show.
SET_GAME = (
    "game => game ? (document.documentElement.dataset.game = game) : delete document.documentElement.dataset.game"
)


def printed(page, paper="A4"):
    """The text of each page."""
    return [" ".join(sheet.extract_text().split()) for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_sheet_prints_on_one_page(page, sheet):
    page.goto(f"sheets/{sheet}/")
    pages = {}
    for game in [None, "5e", "pf1", "osr"] if page.locator("main [data-games]").count() else [None]:
        page.evaluate(SET_GAME, game)
        for font in each_font(page):
            for paper, size in PAPERS.items():
                pages[game, font, paper] = len(PdfReader(BytesIO(page.pdf(**size))).pages)
    assert pages == dict.fromkeys(pages, 1)


def test_the_print_button_prints(page):
    page.goto("sheets/monsters/")
    page.wait_for_selector("main[data-mounted]")
    page.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    page.get_by_role("button", name="Print").click()
    assert page.title() == "printed"


def test_a_monster_prints_dark_on_white_without_menus_or_buttons(new_context):
    page = new_context(color_scheme="dark").new_page()
    page.goto("monsters/5e/roper/")
    page.get_by_label("Menu").click()
    text = " ".join(printed(page))
    assert all(words in text for words in ("Roper", "2d6+4", "Restrained", "Tactics"))
    assert [words for words in ("Gripbook", "My card", "Table options", "Add to", "calculator") if words in text] == []
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"


def test_cards_print_whole_and_alone(page):
    names = ["Roper", "Ogre", "Otyugh", "Kobold", "Lion", "Owlbear", "Troll", "Bandit", "Wolf"]
    page.goto("card/print/?" + "&".join(f"monster=5e/{name.lower()}" for name in names))
    page.locator(".printed-card").nth(len(names) - 1).wait_for()
    for paper in ("A4", "Letter"):
        pages = printed(page, paper)
        assert pages[0].startswith("Roper")
        assert sum(text.count("To get free") for text in pages) == len(names)
        assert [text.count("On my foe") - sum(name in text for name in names) for text in pages] == [0] * len(pages)
        assert "Gripbook" not in " ".join(pages)
