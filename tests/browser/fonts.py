"""The site uses the reader's own fonts, so layout is checked in wide ones and in narrow ones."""

from pathlib import Path

CONFIGURATION = Path(__file__).with_name("fonts.conf")
FONTS = {
    "wide": {"--sans": "DejaVu Sans", "--serif": "DejaVu Serif"},
    "narrow": {"--sans": "Roboto", "--serif": "Tinos"},
}
_SET = """variables => Object.entries(variables).forEach(
    ([name, family]) => document.documentElement.style.setProperty(name, family))"""


def each_font(page):
    """Shows the page in each pair of fonts in turn, yielding the pair's name, and then in its own again."""
    for name, variables in FONTS.items():
        page.evaluate(_SET, variables)
        yield name
    page.evaluate(_SET, dict.fromkeys(FONTS["wide"], ""))
