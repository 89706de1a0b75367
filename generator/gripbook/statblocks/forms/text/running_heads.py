"""Takes out what a book prints on every page, which copying leaves in the middle of blocks."""

import re
from itertools import pairwise

from gripbook.statblocks.markup import Line

_NUMBERED = re.compile(r"([A-Z].{7,80}) ([0-9]{1,3})|([0-9]{1,3}) ([A-Z].{7,80})")
_FIELD = re.compile(
    r"(?:armou?r|hit |chall|strength|dexterity|constitution|base atk|skills|saving|prof)|.*\bCR\b", re.I
)
_FEWEST_PAGES = 3
_SHORTEST_PAGE = 20


def without_running_heads(lines: list[Line]) -> list[Line]:
    """They are known by coming back, a page apart, with the next number."""
    sightings: dict[tuple[str, int], list[tuple[int, tuple[int, ...]]]] = {}
    for index, line in enumerate(lines):
        if re.fullmatch("[0-9]{1,3}", line.text):
            for beside in (index - 1, index + 1):
                if 0 <= beside < len(lines) and len(lines[beside].text) > 7:
                    sightings.setdefault((lines[beside].text, beside - index), []).append(
                        (int(line.text), (index, beside))
                    )
        elif found := _NUMBERED.fullmatch(line.text):
            sightings.setdefault((found[1] or found[4], 0), []).append((int(found[2] or found[3]), (index,)))
    dropped = {
        index
        for (words, _), pages in sightings.items()
        if _are_pages(pages) and not _FIELD.match(words) and len(re.findall("[0-9][0-9.]*", words)) < 2
        for _, indexes in pages
        for index in indexes
    }
    return [line for index, line in enumerate(lines) if index not in dropped]


def _are_pages(pages: list[tuple[int, tuple[int, ...]]]) -> bool:
    # "Town Guard 1" is more likely the first of several creatures than a book's first page.
    if len(pages) < _FEWEST_PAGES or (pages[0][0] == 1 and len(pages[0][1]) == 1):
        return False
    in_step = sum(
        0 < later - earlier <= 2 and below[0] - above[0] >= _SHORTEST_PAGE
        for (earlier, above), (later, below) in pairwise(pages)
    )
    # A page here and there may be nearly all picture.
    return in_step >= 0.75 * (len(pages) - 1)
