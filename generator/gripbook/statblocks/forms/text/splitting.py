"""Finds where each creature's figures are. A block has one of each mark, so a second one starts the next block."""

import re
from dataclasses import dataclass, field

from gripbook.statblocks.forms.kind_line import KIND

_VALUE = r"\s?[:=.]?\s?(?=[+-]?[0-9])"
_MARKS = re.compile(
    rf"(?<![a-z])(?:(?P<ac>(?:armou?r\s?class|a?ac){_VALUE}|armou?r\s?class:)"
    rf"|(?P<hd>(?:hit\s?dic?e|hd){_VALUE}|(?:hit\s?dice|(?<![0-9] )(?<![0-9])hd):)"
    rf"|(?P<hp>(?:hit\s?points|hp){_VALUE})"
    r"|(?P<scores>s ?tr(?:ength)?[\s:=.(]{0,3}(?:[+-]?[0-9]|-|dex)|stats:\s?\[?[0-9])"
    r"|(?P<cmd>cmd\s?:?\s?[0-9+-]))",
    re.I,
)
_BODY = re.compile(r"(?<![a-z])(?:speed|fort|str)(?![a-z])", re.I)
# How near, in characters, the marks of one block's heading are to each other.
_NEAR = 350


@dataclass
class Cluster:
    """One creature's marks by position. `strays` are figures in it that seem to belong to a block without a heading."""

    start: int
    last: int
    kind: re.Match[str] | None = None
    marks: dict[str, int] = field(default_factory=dict)
    strays: list[int] = field(default_factory=list)


def clusters(text: str) -> list[Cluster]:
    found: list[Cluster] = []
    kinds = (kind for kind in KIND.finditer(text) if _is_heading(text, kind))
    marks = sorted([*kinds, *_MARKS.finditer(text)], key=re.Match.start)
    for index, mark in enumerate(marks):
        at, current = mark.start(), found[-1] if found else None
        if mark.re is KIND:
            if current and not current.kind and current.marks.keys() <= {"ac", "hp"} and at - current.last < 80:
                current.kind = mark
                continue
            if current and not _is_block(current):
                found.pop()
            found.append(Cluster(at, mark.end(), mark))
            continue
        name = mark.lastgroup or ""
        nearby = {other.lastgroup for other in marks[index : index + 8] if other.start() < at + _NEAR}
        if _opens(text, current, name, at, nearby):
            if current and not _is_block(current):
                found.pop()
            found.append(current := Cluster(at, at))
        if current:
            _note(text, current, name, mark)
    return [cluster for cluster in found if _is_block(cluster)]


def _note(text: str, cluster: Cluster, name: str, mark: re.Match[str]) -> None:
    at = mark.start()
    if name == "hd" and (at - cluster.last > _NEAR or not _is_field(text, at)):
        return
    if name not in cluster.marks:
        cluster.marks[name] = at
        # Prose far below may mention a score, and is no part of the figures.
        if cluster.kind or at - cluster.last < _NEAR:
            cluster.last = mark.end()
    elif (
        name == "cmd"
        and "base atk" in text[max(0, at - 60) : at].lower()
        and not _in_tactics(text, cluster.marks[name])
    ):
        cluster.strays.append(at)


def _is_block(cluster: Cluster) -> bool:
    return len(cluster.marks) + bool(cluster.kind) > 1 or "hd" in cluster.marks


def _is_heading(text: str, kind: re.Match[str]) -> bool:
    start, end = kind.span()
    whole_line = (not start or text[start - 1] == "\n") and text[end : end + 1] in ("\n", ",")
    if not (kind["aligned"] or kind["alignment"] or (kind["type"] and whole_line and kind["size"][0].isupper())):
        return False
    return bool(_MARKS.search(text, end, end + 2 * _NEAR))


def _opens(text: str, current: Cluster | None, name: str, at: int, nearby: set[str | None]) -> bool:
    """Prose mentions Armour Class and Hit Dice too, but not in the company that a stat block gives them."""
    if name in ("scores", "cmd", "hp"):
        return current is None
    if current and _is_block(current) and _in_tactics(text, at):
        return False
    if current and name not in current.marks:
        if at - current.last < 2 * _NEAR and not _is_past(text, current, at):
            return False
    if name == "hd":
        return _is_field(text, at) and ("ac" in nearby or (current is None and (not at or text[at - 1] == "\n")))
    body = "hp" in nearby and _BODY.search(text, at, at + _NEAR)
    return "hd" in nearby or current is None or bool(body and (text[at - 1] == "\n" or text[at + 1] in "rR"))


def _is_past(text: str, cluster: Cluster, at: int) -> bool:
    """Whether a d20 game's block is over by here. It may list Hit Dice too, but always as dice."""
    d20 = "scores" in cluster.marks or ("hp" in cluster.marks and "Speed" in text[cluster.last : at])
    return "ac" in cluster.marks and d20 and not re.search("[0-9]d[0-9]", text[at : at + 16])


def _is_field(text: str, at: int) -> bool:
    """Whether this is a label and not words in a sentence."""
    return text[at].isupper() or not at or text[at - 1] == "\n" or text[max(0, at - 2)] in ";,:"


def _in_tactics(text: str, at: int) -> bool:
    """A Pathfinder block may give the creature's figures a second time, without its rage or spells."""
    return "base statistics" in text[max(0, at - 500) : at].lower().replace("\n", " ").rpartition(" base atk")[2]
