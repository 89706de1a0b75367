"""Finds where each creature's figures are. A block has one of each mark, so a second one starts the next block."""

import re
from dataclasses import dataclass, field

from gripbook.statblocks.forms import kind_line
from gripbook.statblocks.forms.kind_line import KIND
from gripbook.statblocks.forms.text.abilities import table_at
from gripbook.statblocks.forms.text.old_school import LEVEL, OPENING

_VALUE = r"\s?[:=.]?\s?(?=[+-]?[0-9])"
_MARKS = re.compile(
    rf"(?<![a-z])(?:(?P<ac>(?:armou?r\s?class|a?ac){_VALUE}|armou?r\s?class(?::|(?=[^\n]{{0,80}}\nhit dice)))"
    rf"|(?P<hd>(?:hit\s?dic?e|hd){_VALUE}|(?:hit\s?dice|(?<![0-9] )(?<![0-9])hd):|hd(?= <))"
    rf"|(?P<level>{LEVEL})|(?P<opening>{OPENING})"
    rf"|(?P<hp>(?:hit\s?points|hp){_VALUE})"
    r"|(?P<scores>s ?tr(?:ength)?[\s:=.(]{0,3}(?:[+-]?[0-9]|-|dex)|stats:\s?\[?[0-9])"
    r"|(?P<cmd>cmd\s?:?\s?[0-9+-]))",
    re.I,
)
_BODY = re.compile(r"(?<![a-z])(?:speed|fort|str)(?![a-z])", re.I)
_ENTRY_SIGN = re.compile(r"[0-9] ?\[[+-]?[0-9]|CL/XP|THAC[0O]|#AT|\b(?:Atk|Att|MV)\b", re.I)
_OLD_SCHOOL_FIELD = re.compile(r"\n(?:Morale|Save As|THAC0)|[;,] (?:CL/XP|THAC0|ML) ")
_TITLE_ABOVE = re.compile(r"\n[A-Z][A-Za-z,'() -]{1,50}\n\Z")
_MID_SENTENCE = re.compile(r" (?:has|have|an?|is|are|of|with|the|and|to)\n\Z")
# Within brackets, or after a word of a sentence.
_MENTIONED = re.compile(r"(?:\([^()]*+|\b[a-z]{1,20}+\s)\Z")
# As in "foes of HD 3 or more flee", where the sentence runs on through the figure.
_HIT_DICE_IN_A_RULE = re.compile(
    r"(?:(?<=\bof\s)|(?<=\bwith\s)|(?<=\bthan\s))(?:HD|[Hh]it [Dd]ice) [0-9]{1,2}\+?\s"
    r"(?:(?:or|and) (?:more|less|fewer|up|above|below|higher|lower)|have|has|are|get|may|can|must)\b"
)
_SENTENCE_END = re.compile(r"[a-z)\]](?<!ft)[.!?]\s|\.\n")
# How near, in characters, the marks of one block's heading are to each other.
_NEAR = 350


@dataclass
class Cluster:
    """One creature's marks by position, with the fields of its `kind` line, which is `aligned` in Pathfinder's way.

    Beside those of _MARKS, a mark may be a whole "table" of scores, or some other "old-school" field.
    `strays` are figures in it that seem to belong to a block without a heading.
    """

    start: int
    last: int
    kind: dict[str, str] = field(default_factory=dict)
    aligned: bool = False
    has_figures: bool = False
    marks: dict[str, int] = field(default_factory=dict)
    strays: list[int] = field(default_factory=list)


def clusters(text: str) -> list[Cluster]:
    found: list[Cluster] = []
    kinds = (kind for kind in KIND.finditer(text) if _is_heading(text, kind))
    figures = (mark for mark in _MARKS.finditer(text) if not _HIT_DICE_IN_A_RULE.match(text, mark.start()))
    marks = sorted([*kinds, *figures], key=re.Match.start)
    for index, mark in enumerate(marks):
        at, current = mark.start(), found[-1] if found else None
        if mark.re is KIND:
            if current and _lacks_only_kind(current, mark):
                current.kind = kind_line.fields(mark)
                continue
            if current and not _is_block(current):
                found.pop()
            found.append(Cluster(at, mark.end(), kind_line.fields(mark), bool(mark["aligned"]), has_figures=True))
            continue
        name = _name(mark)
        if _begins(text, current, marks, index):
            if current and not _is_block(current):
                found.pop()
            found.append(current := Cluster(at, at))
            if name == "scores" and table_at(text, at):
                current.marks["table"] = at
        if current:
            _note(text, current, name, mark)
    return [cluster for cluster in found if _is_block(cluster)]


def _name(mark: re.Match[str]) -> str:
    """A Level stands in for Hit Dice."""
    return "hd" if mark.lastgroup == "level" else mark.lastgroup or ""


def _begins(text: str, current: Cluster | None, marks: list[re.Match[str]], index: int) -> bool:
    mark = marks[index]
    at, name = mark.start(), _name(mark)
    if current and "opening" in current.marks and name not in current.marks and at - current.last < _NEAR:
        return False
    if mark.lastgroup == "level":
        # Dolmenwood's comes first in its block, and Shadowdark's last.
        return text[at] in "Ll"
    if name == "opening":
        return True
    return (
        _begins_entry(text, current, marks[max(0, index - 1) : index + 3], at)
        or _follows_title(text, current, marks[index : index + 2])
        or _opens(text, current, name, at, _company(text, marks[index : index + 8]))
    )


def _company(text: str, marks: list[re.Match[str]]) -> set[str]:
    """The marks that go with the first of these, as opposed to those of a block that happens to come next."""
    first, names = marks[0], {_name(marks[0])}
    line_start = text.rfind("\n", max(0, first.start() - 200), first.start()) + 1
    in_prose = _MENTIONED.search(text, max(line_start - 12, first.start() - 200, 0), first.start())
    for mark in marks[1:]:
        ended = in_prose and _SENTENCE_END.search(text, first.end(), mark.start() + 1)
        if ended or mark.start() >= first.start() + _NEAR or _name(mark) in (_name(first), "cmd", "opening"):
            break
        names.add(_name(mark))
    return names


def _note(text: str, cluster: Cluster, name: str, mark: re.Match[str]) -> None:
    at = mark.start()
    if name == "hd" and (at - cluster.last > _NEAR or not _is_field(text, at)):
        return
    if mark.lastgroup == "level":
        cluster.marks.setdefault("level", at)
    if name not in cluster.marks:
        cluster.marks[name] = at
        if name == "ac" and _is_field(text, at) and _OLD_SCHOOL_FIELD.search(text, at, at + _NEAR):
            cluster.marks["old-school"] = at
        # The rules for a template have the labels too, but words and adjustments for values.
        cluster.has_figures |= bool(re.search(r"(?<![+0-9])[0-9]|dex", text[at : mark.end() + 3], re.I))
        # Prose far below may mention a score, and is no part of the figures.
        if cluster.kind or at - cluster.last < _NEAR:
            cluster.last = mark.end()
    elif name == "cmd" and all(_follows_base_attack(text, each) for each in (at, cluster.marks[name])):
        cluster.strays.append(at)


def _follows_base_attack(text: str, at: int) -> bool:
    return "base atk" in text[max(0, at - 80) : at].lower() and not _in_tactics(text, at)


def _is_block(cluster: Cluster) -> bool:
    return cluster.has_figures and (
        len(cluster.marks) + bool(cluster.kind) > 1 or bool(cluster.marks.keys() & {"hd", "table"})
    )


def _lacks_only_kind(cluster: Cluster, kind: re.Match[str]) -> bool:
    """Copying can leave a 5e block's size and type below its AC and hit points."""
    near = kind.start() - cluster.last < 80
    return near and not cluster.kind and not kind["aligned"] and cluster.marks.keys() <= {"ac", "hp"}


def _begins_entry(text: str, current: Cluster | None, around: list[re.Match[str]], at: int) -> bool:
    """A one-line entry begins a creature whatever the one before it lacked, so that one gap doesn't shift them all."""
    if current is None or not current.marks or (current.kind and "scores" not in current.marks):
        return False
    if any(mark.start() < at and "\n" not in text[mark.start() : at] for mark in around[:1]):
        return False
    line = text[at : at + _NEAR].partition("\n")[0]
    names = {_name(mark) for mark in around if mark.re is _MARKS and at <= mark.start() < at + len(line)}
    if "ac" not in names or not _is_field(text, at) or _in_tactics(text, at) or _is_levels_own(current, at):
        return False
    named = text[at - 1] != "\n"
    # An entry may wrap between its marks.
    if not named and names.isdisjoint(current.marks):
        return False
    if "hd" in names:
        return True
    if "hp" in names:
        return bool(_ENTRY_SIGN.search(line))
    return named and "ac" in current.marks and bool(_OLD_SCHOOL_FIELD.search(line))


def _is_levels_own(cluster: Cluster, at: int) -> bool:
    return "ac" not in cluster.marks and at - cluster.marks.get("level", -_NEAR) < 20


def _follows_title(text: str, current: Cluster | None, pair: list[re.Match[str]]) -> bool:
    """Whether a name, then AC and Hit Dice together, begin a block below one that lacked either."""
    if current is None or current.kind or {mark.lastgroup for mark in pair} != {"ac", "hd"}:
        return False
    at = pair[0].start()
    together = text.count("\n", at, pair[1].start()) < 2
    return together and pair[1].lastgroup in current.marks and bool(_TITLE_ABOVE.search(text[max(0, at - 60) : at]))


def _is_heading(text: str, kind: re.Match[str]) -> bool:
    start, end = kind.span()
    whole_line = (not start or text[start - 1] == "\n") and text[end : end + 1] in ("\n", ",")
    if not (kind["aligned"] or kind["alignment"] or (kind["type"] and whole_line and kind["size"][0].isupper())):
        return False
    return bool(_MARKS.search(text, end, end + 2 * _NEAR)) and not _MID_SENTENCE.search(text[max(0, start - 9) : start])


def _opens(text: str, current: Cluster | None, name: str, at: int, nearby: set[str]) -> bool:
    """Prose mentions Armour Class and Hit Dice too, but not in the company that a stat block gives them."""
    if name == "scores" and current and _is_another_table(text, current, at):
        return True
    if name in ("scores", "cmd", "hp"):
        return current is None
    if current and _is_block(current) and _in_tactics(text, at):
        return False
    if current and name not in current.marks and at - current.last < 2 * _NEAR and not _is_past(text, current, at):
        return False
    if name == "hd":
        return _is_field(text, at) and ("ac" in nearby or (current is None and (not at or text[at - 1] == "\n")))
    body = "hp" in nearby and _BODY.search(text, at, at + _NEAR) and not _MID_SENTENCE.search(text[max(0, at - 9) : at])
    return "hd" in nearby or current is None or bool(body and (text[at - 1] == "\n" or text[at + 1] in "rR"))


def _is_another_table(text: str, cluster: Cluster, at: int) -> bool:
    """Whether a 5e block is followed by different ability scores. Some web pages hold the same ones twice."""
    if "scores" not in cluster.marks or cluster.aligned or cluster.marks.keys() & {"cmd", "hd"}:
        return False
    return bool(
        (second := table_at(text, at)) and (first := table_at(text, cluster.marks["scores"])) and first != second
    )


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
