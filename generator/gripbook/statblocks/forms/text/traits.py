"""The special abilities that are described below a Pathfinder or an old-school block."""

import re
from itertools import islice

from gripbook.engine.games import Game
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.statblocks.block import Action
from gripbook.statblocks.games.passages import LONGEST_PASSAGE, MOST_PASSAGES

_TYPED = re.compile(
    r"(?:^|(?<=[.;] )|(?<=save )|(?<=saves ))(?:Special Abilities )?"
    r"([A-Z][A-Za-z'-]{1,25}(?: [A-Za-z'-]{1,25}){0,3}) ?\((?i:Ex|Su|Sp)\)[:.]?",
    re.M,
)
_NAMED = re.compile(r"([A-Za-z]{1,25}(?: [A-Za-z]{1,25}){0,2}):")
_STOPPED = re.compile(r"([A-Z][A-Za-z'-]{1,25}(?: [A-Z][A-Za-z'-]{1,25}){0,2})[.:](?= |$)")
_ALWAYS_FREE = re.compile(r"Constant ?[-:](?:(?!At will|/day)[^.]){0,200}?freedom\sof\smovement", re.I)
# No column of print is this wide, so a longer line is a whole paragraph.
_WIDEST = 140


def is_always_free(spells: str) -> bool:
    """Whether freedom of movement is among its constant spell-like abilities."""
    return bool(_ALWAYS_FREE.search(spells))


def pathfinder(text: str) -> list[Action]:
    """Each begins with a title such as "Engulf (Ex)"."""
    titles = list(islice(_TYPED.finditer(text), MOST_PASSAGES))
    ends = [*(title.start() for title in titles[1:]), len(text)]
    return [Action(title[1], _paragraph(text[title.end() : end])) for title, end in zip(titles, ends, strict=False)]


def _paragraph(text: str) -> str:
    first, *rest = text[:LONGEST_PASSAGE].strip().split("\n")
    wrapped = next((at for at, line in enumerate(rest) if len(line) > _WIDEST), len(rest))
    return " ".join([first, *(rest[:wrapped] if len(first) <= _WIDEST else ())])


def old_school(text: str, labels: re.Pattern[str] | None = None, stopped: bool = False) -> list[Action]:
    """From "Hug: if both paws hit". A description has no name, and a line that starts with a label is neither.

    Where names are `stopped`, they end in a full stop.
    """
    found: list[Action] = []
    ended = True
    for line in text[:20_000].split("\n"):
        if labels and labels.match(line):
            ended = True
            continue
        if named := _NAMED.match(line) or (_STOPPED.match(line) if stopped and (ended or not found[-1].name) else None):
            found.append(Action(named[1], line[named.end() :].strip()))
        elif found and not ended:
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {line}"[:LONGEST_PASSAGE])
        else:
            found.append(Action("", line))
        ended = line.endswith((".", ")"))
    return found[:MOST_PASSAGES]


def in_field(game: Game, fields: dict[str, str]) -> list[Action]:
    """From a spreadsheet's column of special abilities."""
    text = fields.get("traits", "")
    return [] if not text else pathfinder(text) if game == PATHFINDER else old_school(text)
