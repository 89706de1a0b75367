from io import BytesIO

import pytest
from pypdf import PdfReader

SET_GAME = (
    "game => game ? (document.documentElement.dataset.game = game) : delete document.documentElement.dataset.game"
)


@pytest.mark.parametrize(
    ("sheet", "games"),
    [
        ("how-to-grapple", [None, "5e", "pf1", "osr"]),
        ("techniques", [None, "5e", "pf1", "osr"]),
        ("monsters", [None, "5e", "pf1", "osr"]),
        ("thresholds", [None]),
    ],
)
def test_a_sheet_prints_on_one_page(page, sheet, games):
    page.goto(f"sheets/{sheet}/")
    pages = {}
    for game in games:
        page.evaluate(SET_GAME, game)
        for paper in ("A4", "Letter"):
            pages[game, paper] = len(PdfReader(BytesIO(page.pdf(format=paper))).pages)
    assert pages == dict.fromkeys(pages, 1)


def test_the_print_button_prints(page):
    page.goto("sheets/monsters/", wait_until="networkidle")
    page.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    page.get_by_role("button", name="Print").click()
    assert page.title() == "printed"
