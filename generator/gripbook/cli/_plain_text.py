"""A calculator's result as text, so that the terminal shows what the page shows."""

from html.parser import HTMLParser

_LINES = {"p", "div", "li", "tr", "dt", "summary", "caption", "figcaption", "br", "ol", "ul", "table", "dl"}
_HEADINGS = {"h2", "h3", "h4", "summary"}
_CELLS = {"td", "th", "dd"}
_PICTURES_AND_CONTROLS = {"svg", "button", "template"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines = [""]
        self.skipping: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        marks = dict(attrs)
        if self.skipping:
            if tag == self.skipping[0]:
                self.skipping.append(tag)
        elif "data-page-only" in marks or (tag in _PICTURES_AND_CONTROLS and "data-in-text" not in marks):
            self.skipping.append(tag)
        elif tag in _HEADINGS:
            self.lines += ["\n", ""]
        elif tag in _LINES:
            self.lines.append("")
        elif tag in _CELLS and self.lines[-1].strip():
            self.lines[-1] += " | "

    def handle_endtag(self, tag: str) -> None:
        if self.skipping:
            if tag == self.skipping[-1]:
                self.skipping.pop()
        elif tag in _LINES | _HEADINGS and tag != "dt":
            self.lines.append("")

    def handle_data(self, data: str) -> None:
        if not self.skipping:
            self.lines[-1] += data.replace("\n", " ")


def plain_text(html: str) -> str:
    """Pictures, buttons and anything marked data-page-only are left out; data-in-text keeps a button's words."""
    reader = _Reader()
    reader.feed(html)
    return "\n".join(" ".join(line.split()) for line in reader.lines if line == "\n" or line.strip()).strip()
