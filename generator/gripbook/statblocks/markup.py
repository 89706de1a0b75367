"""Takes Markdown, Homebrewery and HTML away, and leaves the words in lines."""

import re
from html import unescape
from typing import NamedTuple

from gripbook.statblocks.decoding import plain

# Starts a line without disturbing the count of the file's own lines. Decoding leaves none in the text.
BREAK = "\v"
CELL = "|"

_HIDDEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)|<sup>[a-z, ]{1,9}</sup>"
    # The link to a heading, which a documentation site puts beside it.
    r'|<a\b(?=[^<>]{0,300}?class="[^"<>]{0,80}?(?:headerlink|permalink|hash-link))[^<>]*+>[^<>]{0,30}</a>'
    # A terminal's colours.
    r"|\x1b\[[0-9;]{0,20}m"
    # What is struck out has been replaced by what follows it.
    r"|<(s|del|strike)>[^<\n]{1,80}</\2>|(?<!~)~~[^~\n]{1,80}~~(?!~)",
    re.I | re.S,
)
_TAG = re.compile(r"<(/?)([a-z][a-z0-9-]*+)[^<>]*+>", re.I)
_BLOCK_TAGS = {"p", "div", "br", "hr", "li", "tr", "table", "dt", "dd", "section", "title"}
_TARGET = r"\((?:[^()\n]|\([^()\n]*+\)){0,500}+\)"
_FORMULA = r"[0-9]{0,3}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3})?+"
# "Hit dice: 2d8" is a label.
_DICE = r"(?<![Hh]it )\bdice: ?"
_ROLLER = _DICE + _FORMULA
_FLAGS = r"(?:\|(?:avg|(?:no)?(?:form|parens|dice|render)))*+"
_REWRITES = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"!\[[^\[\]\n]*+\]{_TARGET}|\[\^\w{{1,9}}\]", ""),
        # An old-school "6 [13](in water)" is not a link.
        (rf"\[(?![0-9+-]+\]\([a-z ]+\))([^\[\]\n]*+)\]{_TARGET}", r"\1"),
        (r"\[\[(?:[^\[\]|\n]*+\|)?([^\[\]\n]*+)\]\]", r"\1"),
        (r"\[([A-Za-z][^\[\]\n]*+)\]\[\w{0,30}\]|\{@\w++ ([^{}|\n]*+)[^{}\n]*+\}", r"\1\2"),
        (r"(?i)[¶🔗]|\[ ?edit(?: ?\| ?edit source| source)? ?\]|§(?= *+(?:$|[\n\v]))", " "),
        # The markup of forums and wikis.
        (r"\[/?(?:[biu]|(?:url|size|color)(?:=[^\[\]\n]{0,200})?)\]|'{2,}", ""),
        (r"(?m)^={2,6}([^=\n]++)=++", r"## \1"),
        (r"\(https?://[^\s|)]*+\)|https?://[^\s|)]*+", ""),
        (r"\{\{[\w,:#%-]*+|\}\}|\{[^{}\n]*+\}|\\(?:page|column)\w*+|::++", " "),
        (r"[*`\\]|~~", ""),
        # Obsidian's Dice Roller, as in "dice:1d20+6|noform|text(+6)". It shows its text, or else its formula.
        (rf"{_ROLLER}{_FLAGS}\|text\(([^()\n]{{0,30}})\){_FLAGS}", r"\1"),
        (rf"{_ROLLER}{_FLAGS} ?\(([+-][0-9]{{1,2}})\)", r"\1"),
        (rf"{_DICE}1?d20 ?([+-]) ?([0-9]{{1,2}}){_FLAGS}", r"\1\2"),
        (rf"{_ROLLER}{_FLAGS} ?\(({_FORMULA})\)", r"\1"),
        (rf"{_DICE}({_FORMULA}){_FLAGS}", r"\1"),
        ("_", " "),
        # Homebrewery's way to type a minus sign.
        (r"(?<![\w-])--(?=[0-9])", "-"),
    )
)
_LEAD = re.compile(r"[>\s]*+(?:\[!\w+\][+-]?\s*+)?(?:[-+•·▪●◦▶►■]\s++(?![0-9]++(?! \()))?(#++\s)?")
_RULE = re.compile(r"(?=.*[-=:|@~]{2})[-=:|@~+\s]*+|[:|\s]*+")


class Line(NamedTuple):
    """A table's row has `cells`, which were set apart by bars or tabs. Bars stay in its `text`."""

    number: int
    text: str
    heading: bool = False
    cells: tuple[str, ...] = ()


def lines(text: str) -> list[Line]:
    """The lines that say something."""
    found = []
    for number, whole in enumerate(_unmarked(text).split("\n"), 1):
        for part in whole.split(BREAK):
            lead = _LEAD.match(part)
            assert lead
            words = " ".join(part[lead.end() :].split())
            if not _RULE.fullmatch(words):
                found.append(Line(number, words.strip("#| "), bool(lead[1]), _cells(words, part)))
    return found


def _cells(words: str, as_typed: str) -> tuple[str, ...]:
    if CELL in words:
        return tuple(cell.strip() for cell in words.removeprefix(CELL).removesuffix(CELL).split(CELL))
    return tuple(" ".join(cell.split()) for cell in as_typed.rstrip().split("\t")) if "\t" in as_typed else ()


def words(text: str) -> str:
    """A field's text on one line."""
    return " ".join(line.text for line in lines(text))


def _unmarked(text: str) -> str:
    text = _HIDDEN.sub(lambda hidden: "\n" * hidden[0].count("\n"), text)
    # Entities first, so that they are made plain too. One with hundreds of digits would overflow.
    # The Pathfinder Bestiary's JSON ends some values with a dash that has lost its semicolon.
    text = re.sub(r"&(#?\w{1,10}(?=;)|[mn]dash\b);?", lambda name: unescape(f"&{name[1]};"), _TAG.sub(_untagged, text))
    text = plain(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _untagged(tag: re.Match[str]) -> str:
    closing, name = tag[1], tag[2].lower()
    kept = "\n" * tag[0].count("\n")
    if re.fullmatch("h[1-6]", name):
        return kept + (BREAK if closing else f"{BREAK}## ")
    if name in ("td", "th"):
        return kept + (CELL if closing else "")
    return kept + (BREAK if name in _BLOCK_TAGS else "")
