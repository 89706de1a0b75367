"""A Pathfinder block's special attacks and special abilities, and the saves and sizes in their words."""

import re
from typing import NamedTuple

from gripbook.engine.creatures.save import Save
from gripbook.engine.sizes import Size
from gripbook.statblocks.games.draft import COUNT_WORDS, SIZE_WORDS, Draft
from gripbook.statblocks.games.passages import MOST_PASSAGES, described, number

_ENTRY = re.compile(r"([^(0-9+]*+)(.*)")
_KINDS = {"fort": "con", "ref": "dex", "will": "wis"}
_KIND = re.compile(r"\b(Fort|Ref|Will)(?:itude|lex)?\b|\b(fort|ref|will)(?:itude|lex)?(?= save| DC)")
_STATED_SIZE = re.compile(rf"\b({SIZE_WORDS})(?: size)? or smaller|up to ({SIZE_WORDS})\b|^\(({SIZE_WORDS})\b", re.I)
_SMALLER = re.compile(r"\b(one|two|three) sizes?(?: categor(?:y|ies))? smaller", re.I)


class Special(NamedTuple):
    """`figures` follow its name on the Special Attacks line, if it is `listed` there. `text` describes it."""

    name: str
    figures: str = ""
    text: str = ""
    listed: bool = False

    @property
    def words(self) -> str:
        return f"{self.figures} {self.text}"


def split(text: str, separator: str) -> list[str]:
    """Split, except inside brackets."""
    parts, start = [], 0
    for found in re.finditer(rf"\([^()]*+\)|({separator})", text):
        if found[1]:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def specials(draft: Draft) -> list[Special]:
    """One for each name, whether it is listed, described or both."""
    found: dict[str, Special] = {}
    for entry in split(draft.text("special")[:2000], "[,;]")[:MOST_PASSAGES]:
        if (parts := _ENTRY.match(entry)) and (name := parts[1].strip().lower()):
            found.setdefault(name, Special(name, parts[2], listed=True))
    for title, text in described(draft):
        name = title.partition("(")[0].strip().lower()
        if name and not found.get(name, Special(name)).text:
            found[name] = found.get(name, Special(name))._replace(text=text)
    return list(found.values())


def dc_in(text: str) -> int | None:
    return number(r"\bDC ?([0-9]{1,2})\b", text)


def save_in(text: str, usual: str = "con", condition: str | None = None) -> Save | None:
    """The first save with a DC. It is of the `usual` kind unless the words beside the DC name another."""
    if not (found := re.search(r"\bDC ?([0-9]{1,2})\b", text, re.I)):
        return None
    named = _KIND.search(text[max(0, found.start() - 20) : found.end() + 20])
    return Save(_KINDS[(named[1] or named[2]).lower()] if named else usual, int(found[1]), condition=condition)


def largest_in(draft: Draft, text: str, steps: int | None) -> Size | None:
    """The size limit that the text states, or else the one that is so many `steps` from the creature's own."""
    if re.search(r"\bany size", text, re.I):
        return Size.COLOSSAL
    if stated := _STATED_SIZE.search(text):
        return Size(stated[stated.lastindex or 0].lower())
    if smaller := _SMALLER.search(text):
        steps = -COUNT_WORDS[smaller[1].lower()]
    elif re.search(r"its (?:own )?size or smaller", text, re.I):
        steps = 0
    own = draft.values.get("size")
    return Size(own).shifted(steps) if own and steps is not None else None
