"""Pasted text as one tidy string, with broken words joined and labels back beside their values."""

import re
from bisect import bisect_right
from itertools import accumulate, groupby

from gripbook.statblocks.forms.text.running_heads import without_running_heads
from gripbook.statblocks.forms.text.side_by_side import unrolled
from gripbook.statblocks.markup import CELL, Line

_LABEL = re.compile(
    r"(?:armou?r class|a?ac|hit points|hp|hit dice|hd|speed|move(?:ment)?|mv|initiative|init|challenge(?: rating)?|cr"
    r"|xp|skills|senses|languages|saving throws?|saves?(?: as)?|(?:no\. of )?attacks?|att|damage|thac0|morale|ml|size"
    r"|type|alignment|special|base atk|bab|cmb|cmd|proficiency(?: bonus)?|pb|no\. appearing|treasure type"
    r"|challenge level/xp|(?:damage|condition) (?:immunities|resistances|vulnerabilities)) ?:?",
    re.I,
)
# Copying from a web page can drop the space or line end before a label.
_RUN_TOGETHER = re.compile(
    # Most places in a text are ruled out at once.
    r"(?<=\S)(?=[A-Z]|(?<=[0-9)sed])[a-z])(?:"
    r"(?<=[a-z0-9.)\]])(?=Armou?r ?Class|Hit ?(?:Points|Dice)|Speed|Skills|Senses|Languages|Challenge|Saving|Condition"
    r"|Proficiency|Melee|Feats|Base ?Atk|Init\b|Actions|Attacks?:|Special|Damage:|Move(?:ment)?:|Morale"
    r"|(?:AC|HP|HD|CR|XP|CMB|CMD|STR|Str)(?![a-z]))"
    r"|(?<=[0-9)])(?=(?i:dex|con|int|wis|cha|hp ?[0-9]))|(?<=[a-z])(?=(?:Tiny|Small|Medium|Large|Huge|Gargantuan) )"
    r"|(?:(?<=Immunities)|(?<=Melee)|(?<=Ranged)|(?<=Skills)|(?<=Special Attacks))(?=[a-z]{3})|(?<=SAVE)(?=Str)"
    r"|(?<=STR)(?=DEX)|(?<=DEX)(?=CON)|(?<=CON)(?=INT)|(?<=INT)(?=WIS)|(?<=WIS)(?=CHA)"
    r"|(?<=[A-Z]{5})(?=[A-Z][a-z]|AC ?[0-9])|(?<=[0-9])(?=(?:[LNC][GNE]|N) ?[A-Z]))"
)
_DICE_FIRST = re.compile(r"(?<![0-9+/-])([0-9][0-9+/-]{0,6}) ?HD(?=(?:[;,] ?(?:[0-9]{1,3} ?)?| )(?:AC|hp)\b)")
# Justified text comes out of a PDF with spaces and hyphens inside words. These are the words that must not be missed.
_SPLIT_WORD = re.compile(
    "|".join(
        "(?:-? )?".join(word) for word in ("athletics", "acrobatics", "skills", "challenge", "proficiency", "grappl")
    ),
    re.I,
)
# Dots or a spaced dash between a label and its value. An Armour Class may be a little below zero.
_LEADER = re.compile(
    r"\b((?:Points|Dice|Challenge|CR|CMD|HD|HP|hp|Throw|Save|XP|Reach|Str|Dex|Con|Athletics|Acrobatics)"
    r"(?=:? - \+?[0-9])"
    r"|(?:Atk|BAB|CMB|Fort|Ref|Will)(?=:? - [+-][0-9])"
    r"|(?:Class|AC)(?=:? - (?:1[1-9]|[2-9][0-9]|[0-9] ?\[1[0-9])))(:?) - "
    r"|\.{3,}+ ?(?=[+-]?[0-9])"
)
_SPELLED_OUT = re.compile(r"Combat Man(?:eu|oeu)v(?:er|re) (?:(B)onus|(D)efen[cs]e)(?: \(CM[BD]\))?", re.I)
_SLASHED = re.compile(r"\b((?:BAB|CMB)(?: ?/ ?CM[BD]){1,2}):? ?([+-]?[0-9]{1,3}(?: ?/ ?[+-]?[0-9]{1,3}){1,2})")
_LONGEST_CELL = 4


class Page:
    def __init__(self, lines: list[Line]) -> None:
        lines = _labels_rejoined(_words_rejoined(unrolled(without_running_heads(lines))))
        self._untidied = [line.text for line in lines]
        self.lines = [line._replace(text=_tidied(line.text)) for line in lines]
        self.starts = [0, *accumulate(len(line.text) + 1 for line in self.lines)]
        self.text = "".join(f"{line.text}\n" for line in self.lines)

    def index(self, position: int) -> int:
        """Of the line that holds this position in `text`."""
        return min(bisect_right(self.starts, position), len(self.lines)) - 1

    def line_number(self, position: int) -> int:
        return self.lines[self.index(position)].number

    def as_pasted(self, start: int, end: int) -> str:
        """That part of the text for a person to read, with the bars still between a table's cells."""
        first, last = self.index(start), self.index(end - 1)
        # Two creatures may share a line.
        if start > self.starts[first] or end < self.starts[last + 1] - 1:
            return self.text[start:end]
        # A table of scores may have come out as one cell to a line.
        runs = groupby(self._untidied[first : last + 1], lambda line: len(line) <= _LONGEST_CELL)
        return "\n".join((" " if short else "\n").join(run) for short, run in runs)


def _tidied(text: str) -> str:
    text = " ".join(_RUN_TOGETHER.sub(" ", text.replace(CELL, " ")).split())
    text = _SPLIT_WORD.sub(lambda word: re.sub("[- ]", "", word[0]), text)
    text = " ".join(_LEADER.sub(r"\1\2 ", text).split())
    text = _SPELLED_OUT.sub(lambda label: f"CM{(label[1] or label[2]).upper()}", text)
    return _DICE_FIRST.sub(r"HD \1", _SLASHED.sub(_paired, text))


def _paired(slashed: re.Match[str]) -> str:
    """Each label of "CMB/CMD +5/17" with its own value. If they don't pair off, none gets a value."""
    labels, values = slashed[1].split("/"), slashed[2].split("/")
    return "; ".join(map(" ".join, zip(labels, values, strict=True))) if len(labels) == len(values) else ""


def _words_rejoined(found: list[Line]) -> list[Line]:
    """A word that was hyphenated over two lines moves, whole, to the first."""
    joined: list[Line] = []
    for line in found:
        last = joined[-1].text if joined else ""
        if last.endswith("-") and last[-2:-1].isalpha() and line.text[:1].islower() and len(last) < 500:
            joined[-1] = joined[-1]._replace(text=last[:-1] + line.text)
        else:
            joined.append(line)
    return joined


def _labels_rejoined(found: list[Line]) -> list[Line]:
    """Tables copy out as a row or a column of labels, and then their values in the same order."""
    joined: list[Line] = []
    index = 0
    while index < len(found):
        line, end = found[index], index
        while end < len(found) and _LABEL.fullmatch(found[end].text):
            end += 1
        labels = [label.text for label in found[index:end]]
        values = [value.text for value in found[end : end + len(labels)]]
        after = end + len(labels)
        if not labels and line.cells and index + 1 < len(found):
            labels, values, after = list(line.cells), list(found[index + 1].cells), index + 2
        if _are_columns(labels, values):
            joined += [Line(line.number, f"{label} {value}") for label, value in zip(labels, values, strict=True)]
            index = after
        elif line.text.lower().rstrip(": ") in ("name", "size", "type", "alignment") and index + 1 < len(found):
            joined.append(line._replace(text=f"{line.text.rstrip(': ')}: {found[index + 1].text}"))
            index += 2
        else:
            joined += found[index : max(end, index + 1)]
            index = max(end, index + 1)
    return joined


def _are_columns(labels: list[str], values: list[str]) -> bool:
    """Labels that were merely left blank are followed by prose, or by other labels."""
    return (
        1 < len(labels) == len(values)
        and all(map(_LABEL.fullmatch, labels))
        and not any(re.match(rf"(?:{_LABEL.pattern})(?![a-z])", value, re.I) for value in values)
        and 2 * sum(bool(re.search(r"[0-9]", value)) for value in values) > len(values)
    )
