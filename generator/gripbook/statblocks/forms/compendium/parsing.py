"""Parses XML within limits, and keeps only the elements that are creatures."""

import re
from collections import Counter
from collections.abc import Iterator
from html import escape, unescape
from typing import Any, NamedTuple
from xml.parsers import expat

from gripbook.engine.errors import InputError
from gripbook.statblocks.block import Problem
from gripbook.statblocks.decoding import MOST_BYTES
from gripbook.statblocks.forms.records.parsing import MOST_DEPTH, nested_too_deep, straightened

_REFERENCE = re.compile(r"&([^\s&;#<>]{1,200}+);")
_BUILT_IN = dict.fromkeys(("amp", "lt", "gt", "quot", "apos"), 1)
_REFUSED = re.compile("[\0-\x08\x0b-\x1f\xa0\ud800-\udfff\ufffe\uffff]")
_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?:#?\w{1,10};)?", re.S)
_MONSTER = re.compile(r"<!--.*?(?:-->|\Z)|(<monster[ >].*?(?:</monster>|(?=<monster[ >])|\Z))", re.S | re.I)
_FIGURES = {"ac", "hp", "str", "cr", "hd"}
_INLINE = {"i", "b", "em", "strong", "u", "a", "span", "p", "br"}


class Monster(NamedTuple):
    """`fields` are its elements' tags in small letters, each with its text or with the elements within it."""

    line: int
    fields: list[tuple[str, Any]]


class _Open(NamedTuple):
    line: int
    fields: list[tuple[str, Any]]
    text: list[str]


def monsters(source: str) -> Iterator[Monster | Problem]:
    """If the file is broken, each monster is tried alone, so that one fault costs one creature."""
    source = re.sub(r"<\?xml[^<>]*+>", "", _REFUSED.sub(" ", straightened(source)), count=1)
    try:
        yield from _Parser(source, 1).monsters()
        return
    except expat.ExpatError as error:
        fault: Problem | None = _problem(error, 1, "")
    line, counted = 1, 0
    found = [each for each in _MONSTER.finditer(source) if each[1]]
    for each in found:
        line, counted = line + source.count("\n", counted, each.start()), each.start()
        try:
            yield from _Parser(_AMPERSAND.sub(_escaped, each[1]), line).monsters()
        except expat.ExpatError as error:
            name = re.search(r"<name>([^<>\n]{1,60})<", each[1])
            yield _problem(error, line, name[1] if name else "")
            fault = None
    cut_short = "<compendium" in source and "</compendium>" not in source
    if fault and (cut_short or not found):
        yield fault


def _escaped(found: re.Match[str]) -> str:
    """People type a bare ampersand, and HTML's entities."""
    return found[1] or escape(unescape(found[0]))


def _problem(error: expat.ExpatError, line: int, name: str) -> Problem:
    cause = expat.errors.messages[error.code]
    cause = "it stops before its end" if cause.startswith(("no element", "unclosed")) else cause
    place = f"Line {line + error.lineno - 1}"
    return Problem(f"{place} ({name})" if name else place, f"The XML is broken here: {cause}.")


class _Parser:
    def __init__(self, source: str, line: int) -> None:
        self.source, self.line = source, line
        self.found: list[Monster] = []
        self.open = [_Open(line, [], [])]
        self.size, self.sizes = len(source), dict(_BUILT_IN)
        self.uses = Counter(_REFERENCE.findall(source))
        self.expat = expat.ParserCreate()
        self.expat.buffer_text = self.expat.specified_attributes = True
        self.expat.EntityDeclHandler = self._declared
        self.expat.StartElementHandler = self._start
        self.expat.EndElementHandler = self._end
        self.expat.CharacterDataHandler = lambda text: self.open[-1].text.append(text)

    def monsters(self) -> list[Monster]:
        self.expat.Parse(self.source, True)
        return self.found

    def _declared(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Adds up what each entity will come to, before any is expanded."""
        within = _REFERENCE.findall(value or "")
        if is_parameter or value is None or len(name) > 200 or not all(map(self.sizes.__contains__, within)):
            raise InputError("This XML takes its text from entities that are defined elsewhere, so it can't be read.")
        self.sizes[name] = len(value) + sum(map(self.sizes.__getitem__, within))
        self.size += self.sizes[name] * self.uses[name]
        if max(self.size, self.sizes[name]) > MOST_BYTES:
            raise InputError(f"This XML's entities expand it past {MOST_BYTES // 1_000_000} MB, so it wasn't read.")

    def _start(self, tag: str, _: object) -> None:
        if len(self.open) > MOST_DEPTH:
            raise nested_too_deep("XML")
        self.open.append(_Open(self.line + self.expat.CurrentLineNumber - 1, [], []))

    def _end(self, tag: str) -> None:
        line, fields, text = self.open.pop()
        tag, tags = tag.lower(), {name for name, _ in fields}
        if tag in _INLINE and not fields:
            self.open[-1].text.extend([*text, " " * (tag in ("p", "br"))])
        # A suit of armour has a name and an AC, but no more.
        elif len(tags & _FIGURES) > 1 or (tag == "monster" and "name" in tags):
            self.found.append(Monster(line, fields))
        else:
            self.open[-1].fields.append((tag, _grouped(fields) if fields else "".join(text).strip()))


def _grouped(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    """A tag that is repeated gives a list."""
    groups: dict[str, list[Any]] = {}
    for tag, value in fields:
        groups.setdefault(tag, []).append(value)
    return {tag: group if len(group) > 1 else group[0] for tag, group in groups.items()}
