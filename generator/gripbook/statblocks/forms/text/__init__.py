"""Text as it is copied from a PDF or a web page, or written in Markdown."""

import re
from collections.abc import Iterator

from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.statblocks.block import Block, Problem, of_another_game
from gripbook.statblocks.forms import kind_line
from gripbook.statblocks.forms.text import fifth, old_school, pathfinder
from gripbook.statblocks.forms.text.names import Heading, heading, stands_as_name
from gripbook.statblocks.forms.text.page import Page
from gripbook.statblocks.forms.text.splitting import Cluster, clusters
from gripbook.statblocks.markup import Line

# Signs of a game are looked for this far into a block, which is before most prose.
_HEAD = 1500
_PATHFINDER = re.compile(r"\bCMB|Base\s?Atk|flat.?\s?footed\s?:?\s?[0-9]|\bFort\s[+-][0-9]+[,;]\sRef", re.I)
_FIFTH = re.compile(r"Challenge|\bCR\b|Proficiency|passive Perception", re.I)
_OLD_SCHOOL = re.compile(r"THAC[0O]|Morale|\bML\b|Save As|CL/XP|Level/XP|Appearing|[0-9]\s?\[[+-]?[0-9]", re.I)
_OTHER_GAMES = {
    "Starfinder": re.compile(r"\bEAC\s?[0-9]"),
    "D&D 3.5": re.compile(
        r"Base\sAttack\s?/\s?Grapple|\bGrp\s?[+-][0-9]|Atk\s[+-][0-9]+;\sGrapple|Face/Reach|\bListen\s\+[0-9]+,", re.I
    ),
    "D&D 4th edition": re.compile(r"Fortitude\s[0-9]+[,;]\sReflex\s[0-9]|\bBloodied\s[0-9]++(?!\))"),
    "PF2": re.compile(
        r"(?:Creature|CREATURE)\s-?[0-9]+\n(?s:.{0,300}?)Perception\s\+|"
        r"(?i:\bAC\s?[0-9]+[^\n;]{0,60}[;,]\s?Fort\s?[+-][^\n]{0,120}\sHP\s?[0-9])"
    ),
}
_READERS = {FIFTH: fifth.fill, PATHFINDER: pathfinder.fill, OLD_SCHOOL: old_school.fill}


def has_block(lines: list[Line]) -> bool:
    return any(len(cluster.marks) > 1 for cluster in clusters(Page(lines).text))


def read(lines: list[Line]) -> Iterator[Block | Problem]:
    page = Page(lines)
    found = clusters(page.text)
    limits = [*(cluster.start for cluster in found[1:]), len(page.text)]
    games = [_game(cluster, page.text[cluster.start : limit]) for cluster, limit in zip(found, limits, strict=False)]
    floors = [0, *(cluster.last for cluster in found)]
    for cluster, game, floor in zip(found, games, floors, strict=False):
        if not cluster.kind and game in (FIFTH, PATHFINDER):
            _seek_kind(page, cluster, floor)
    headings = [heading(page, *each) for each in zip(found, games, floors, strict=False)]
    ends = [*(above.start for above in headings[1:]), len(page.text)]
    for cluster, game, above, end in zip(found, games, headings, ends, strict=False):
        yield from _blocks(page, cluster, game, above, end)


def _seek_kind(page: Page, cluster: Cluster, floor: int) -> None:
    """Its size and type may be just above its figures in a wording of their own, if there is room for a name too."""
    index = page.index(cluster.start)
    for above in range(index - 1, max(index - 4, page.index(floor)), -1):
        if kind := kind_line.in_any_order(page.lines[above].text):
            cluster.kind, cluster.start = kind, page.starts[above]
            return
    if index > (page.index(floor) + 1 if floor else 0):
        is_named = index > 1 and stands_as_name(page, index - 2)
        if kind := kind_line.of_a_people(page.lines[index - 1].text, is_named):
            cluster.kind, cluster.start = kind, page.starts[index - 1]


def _game(cluster: Cluster, text: str) -> Game | None:
    marks = cluster.marks
    if "level" in marks or marks.keys() >= {"opening", "hd"}:
        return OLD_SCHOOL
    if "cmd" in marks or ("scores" in marks and _PATHFINDER.search(text, 0, _HEAD)):
        return PATHFINDER
    if "hd" in marks and ("scores" not in marks or _OLD_SCHOOL.search(text, 0, _HEAD // 3)):
        return OLD_SCHOOL
    if _PATHFINDER.search(text, 0, _HEAD) or cluster.aligned:
        return PATHFINDER
    if "hd" in marks and not _FIFTH.search(text, 0, _HEAD) and not cluster.kind:
        return OLD_SCHOOL
    if "scores" in marks or cluster.kind:
        return FIFTH
    return OLD_SCHOOL if _OLD_SCHOOL.search(text, 0, _HEAD // 3) else None


def _blocks(page: Page, cluster: Cluster, game: Game | None, above: Heading, end: int) -> Iterator[Block | Problem]:
    text = page.text[above.start : end]
    place = f"Line {page.line_number(above.start)}"
    named = f"{place} ({above.name})" if above.name else place
    head = page.text[above.start : min(end, cluster.last + _HEAD)]
    other = next((name for name, sign in _OTHER_GAMES.items() if sign.search(head)), None)
    if other and not re.search(r"\bCMD", head):
        yield of_another_game(place, above.name, other)
    elif game is None:
        yield Problem(
            named, "This has neither ability scores nor Hit Dice, so it may be cut short or for another game."
        )
    else:
        block = Block(place, game, {"name": above.name}, notes=list(above.notes), text=page.as_pasted(above.start, end))
        if game != OLD_SCHOOL:
            block.fields |= cluster.kind
        _READERS[game](block, text, max(0, cluster.start - above.start))
        yield block
        for stray in cluster.strays:
            where = f"Line {page.line_number(stray)}"
            yield Problem(where, "Another creature seems to begin here, but its size and Armour Class are missing.")
