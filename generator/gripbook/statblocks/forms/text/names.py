"""Finds the name above a creature's figures."""

import re
from typing import NamedTuple

from gripbook.engine.control.games import Game
from gripbook.statblocks.creature import Note
from gripbook.statblocks.forms.text import old_school
from gripbook.statblocks.forms.text.page import Page
from gripbook.statblocks.forms.text.splitting import Cluster

_MOST_LINES = 40
_CHALLENGE = re.compile(
    r"[(\[]?(?<![A-Za-z])CR ?:? ?(?:[0-9][0-9/. ]{0,5}|-+)[)\]]? ?(?:[/(]? ?MR ?[0-9]+\)? ?)?"
    r"(?:(?:[a-z]+)?$|\(?XP|Source)",
    re.I,
)
_NAMED = re.compile(r"(?:name|monster|creature) ?: ?(.+)", re.I)
_NOT_A_NAME = re.compile(
    r"(?:legacy|learn more|defen[cs]es?|offen[cs]e|statistics|stats|stat ?block|combat|description|attributes|actions"
    r"|traits|contents|cr|xp|copy|edit|monsters?|page [0-9]+|[^a-z]*)$|(?:xp|source|init|senses|aura|speed|size|type"
    r"|alignment|layout|subtype|image|frequency|climate|challenge|cr|tags|no\. [a-z.]+)(?: ?:| ?[0-9+-])|source ",
    re.I,
)
_MINOR = {"of", "the", "and", "or", "in", "a", "with", "on", "from"}


class Heading(NamedTuple):
    """`start` is where the creature's text begins."""

    name: str
    start: int
    notes: tuple[Note, ...] = ()


def heading(page: Page, cluster: Cluster, game: Game | None, floor: int) -> Heading:
    """Looks no further up than `floor`, where the last creature's figures end."""
    index = page.index(cluster.start)
    line_start = max(page.starts[index], floor, cluster.start - 300)
    first = max(index - _MOST_LINES, page.index(floor) + 1 if floor else 0)
    # Nearest first, beginning with what is on the figures' own line.
    above = [(page.text[line_start : cluster.start].strip(), line_start, False)]
    above += [(page.lines[i].text, page.starts[i], page.lines[i].heading) for i in range(index - 1, first - 1, -1)]
    found = _labelled(above) or _beside_challenge(above, game) or _same_line(*above[0][:2], game)
    return found or _nearest(above[1:], bool(cluster.kind) and game is not Game.OLD_SCHOOL) or Heading("", line_start)


def _labelled(above: list[tuple[str, int, bool]]) -> Heading | None:
    for text, start, _ in above[:10]:
        if named := _NAMED.match(text):
            return Heading(named[1].strip("\"' ;,"), start)
    return None


def _beside_challenge(above: list[tuple[str, int, bool]], game: Game | None) -> Heading | None:
    """Pathfinder's name comes just before its CR, and experience, source and class come between that and its size."""
    for step, (text, start, _) in enumerate(above[: 8 if game is Game.PATHFINDER else 2]):
        if challenge := _CHALLENGE.search(text) or re.search(r"\bCR$", text):
            if name := _last_sentence(text[: challenge.start()]):
                return Heading(name, start)
            return _nearest(above[step + 1 :], adjacent=True)
    return None


def _same_line(text: str, start: int, game: Game | None) -> Heading | None:
    if game is Game.OLD_SCHOOL and (label := old_school.LABELS.pattern.search(text + " 0")):
        text = text[: label.start()]
    name = _last_sentence(text)
    if game is Game.OLD_SCHOOL:
        # Adventures give the number met, as "3 Orcs" or "Orcs (3)".
        name = re.sub(r"^[0-9]+(?:d[0-9]+)?[.)]? (?:x )?(?=[A-Za-z]{3})| ?\((?:x?[0-9]+|[0-9]+d[0-9]+)\)$", "", name)
    return Heading(name, start) if name and not _NOT_A_NAME.match(name) else None


def _last_sentence(text: str) -> str:
    text = text.strip(" :;,.-([")
    return (re.split(r"[.!?)] ", text)[-1] if len(text) > 50 else text)[-100:].strip()


def _nearest(above: list[tuple[str, int, bool]], adjacent: bool) -> Heading | None:
    """`adjacent` is for layouts that put the name on the line before. In the others a description may come between."""
    lines = [line for line in above if not _NOT_A_NAME.match(line[0]) and not old_school.LABELS.pattern.match(line[0])]
    for step, (text, start, marked) in enumerate(lines):
        name = text.rstrip(": ")
        short = len(name) <= 60 and not name.endswith((".", ",", ";", "!", "?", '"'))
        if marked or (short and (_is_titled(name) or (not step and (adjacent or len(name.split()) <= 4)))):
            sure = marked or not step or (not adjacent and step < 4)
            doubt = Note("guess", "name", "The name was taken from some lines above the figures.")
            return Heading(name, start, () if sure else (doubt,))
    return None


def _is_titled(text: str) -> bool:
    words = [word for word in re.findall(r"[^\W\d_][\w'-]*", text.partition("(")[0]) if word not in _MINOR]
    return bool(words) and ":" not in text and words[0][0].isupper() and (len(words) < 3 or words[-1][0].isupper())
