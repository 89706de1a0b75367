"""Finds the YAML in a note."""

import re
from collections.abc import Iterator
from typing import NamedTuple

KEY = re.compile(r"""(?P<quote>["']?)(?P<key>[A-Za-z][\w +-]{0,40})(?P=quote) ?:(?:\s|$)""")

_SIGN = re.compile(
    r"""^[ \t-]*+["']?(?:(?:pf1e_)?stats["']?:|statblock: ["']?true|layout:.*+\n(?=(?:.*+\n){0,9}ac:))""", re.M
)
_NAMED = re.compile(r"""^[ \t-]*+["']?(?:name|size|layout)["']?:""", re.M)
_FIGURES = re.compile(r"""^[ \t-]*+["']?(?:(?:pf1e_)?stats|hit_dice|ac|str|strength)["']?:""", re.M | re.I)
# A fence may be indented in a list, or stand within a callout.
_FENCE = re.compile(r"(?P<margin>[>\s]*+)(?:`{3,}+|~{3,}+)\s*+(?P<language>[\w-]*+)\s*+$")
_OPENS = re.compile(r"(?:```|~~~)[^\S\n]{0,9}statblock", re.I)


class Piece(NamedTuple):
    """One that isn't `fenced` as a stat block is front matter, or was pasted bare."""

    line: int
    text: str
    fenced: bool


def pieces(source: str) -> tuple[list[Piece], str]:
    """The YAML that may hold creatures, and the note with blank lines in its place."""
    if not (_OPENS.search(source) or _SIGN.search(source)):
        return [], source
    lines = source.split("\n")
    found: list[Piece] = []
    at = 0
    while at < len(lines):
        fence, end = _FENCE.match(lines[at]), at + 1
        if fence and fence["language"].lower() in ("statblock", "encounter", "encounter-table"):
            end = next((each for each in range(end, len(lines)) if _FENCE.match(lines[each])), len(lines))
            margin = re.compile(rf"^(?:\s*+> ?){{0,{min(fence['margin'].count('>'), 20)}}}")
            if fence["language"].lower() == "statblock":
                found.append(Piece(at + 2, "\n".join(margin.sub("", line) for line in lines[at + 1 : end]), True))
            lines[at:end] = [""] * (end - at)
        elif KEY.match(lines[at].removeprefix("- ")):
            end = _end_of_run(lines, at)
            run = "\n".join(lines[at:end]) + "\n"
            holds_creature = _SIGN.search(run) and _NAMED.search(run) and _FIGURES.search(run)
            if holds_creature:
                found += _each_creature(lines, at, end)
            if holds_creature or (at == 1 and lines[0].rstrip() == "---"):
                lines[at:end] = [""] * (end - at)
        at = end
    return found, "\n".join(lines)


def _end_of_run(lines: list[str], start: int) -> int:
    """At a rule or a fence, or where a paragraph of something else begins."""
    for at in range(start + 1, len(lines)):
        line = lines[at]
        other = line.strip() and not (line[0].isspace() or line.startswith("- ") or KEY.match(line))
        if other and (line.startswith(("---", "...", "```", "~~~")) or not (lines[at - 1].strip() or line[0] == "#")):
            return at
    return len(lines)


def _each_creature(lines: list[str], start: int, end: int) -> Iterator[Piece]:
    """Blocks may be pasted one below another, so the first key's return begins the next."""
    first = KEY.match(lines[start])
    starts = [at for at in range(start, end) if first and lines[at].startswith(first[0].rstrip())] or [start]
    for begin, stop in zip(starts, [*starts[1:], end], strict=True):
        yield Piece(begin + 1, "\n".join(lines[begin:stop]), False)
