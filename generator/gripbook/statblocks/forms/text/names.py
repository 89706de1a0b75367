"""Finds the name above a creature's figures."""

import re
from itertools import takewhile
from typing import NamedTuple

from gripbook.engine.creatures.creature import Note
from gripbook.engine.games import Game
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.statblocks.forms.text import old_school
from gripbook.statblocks.forms.text.block_ends import bars_names, is_field
from gripbook.statblocks.forms.text.page import Page
from gripbook.statblocks.forms.text.splitting import Cluster
from gripbook.statblocks.forms.text.wrapped_names import may_wrap, must_wrap
from gripbook.statblocks.games.draft import COUNT_WORDS, quoted

_MOST_LINES = 40
# A shorter name fits on one line of most columns.
_SHORTEST_WRAPPED = 20
_CHALLENGE = re.compile(
    r"[(\[]?(?<![A-Za-z])(?:CR|Challenge) ?[:=.]? ?(?:[0-9][0-9/. ]{0,5}|-+)[)\]]? ?(?:[/(]? ?MR ?[0-9]+\)? ?)?"
    r"(?:(?:[a-z]+ ?)?(?:\([0-9,]+ XP\))?$|\(?XP|Source)",
    re.I,
)
_CLASS_LINE = re.compile(
    r".*\b(?:adept|alchemist|antipaladin|arcanist|aristocrat|barbarian|bard|bloodrager|brawler|cavalier|cleric|commoner"
    r"|druid|expert|fighter|gunslinger|hunter|inquisitor|magus|monk|ninja|oracle|paladin|ranger|rogue|samurai|shaman"
    r"|skald|slayer|sorcerer|summoner|swashbuckler|warpriest|warrior|witch|wizard|abjurer|conjurer|diviner|enchanter"
    r"|evoker|illusionist|necromancer|transmuter)(?: of [A-Z][\w ]{1,30}| \([^()]{1,40}\))? [0-9]{1,2}\b"
)
_EXPERIENCE = re.compile(r"XP:? ?[0-9][0-9,. ]*+(?:each)?$")
_LEVELLED = re.compile(r"(.+?) ?(?:Creature|CREATURE) -?[0-9]+$")
_NAMED = re.compile(r"(?:name|monster|creature|title) ?: ?(.+)", re.I)
_NOT_A_NAME = re.compile(
    r"(?:legacy|learn more|defen[cs]es?|offen[cs]e|statistics|stats|stat ?block|combat|description|attributes"
    r"|(?:bonus |legendary |lair |re)?actions|traits|contents|cr|xp|copy|edit|monsters?|[\W\d_]*"
    r"|(?:.{1,30} )?(?:page|pg?)\.? ?[0-9]+|(?-i:[A-Z]{2,4})'[0-9]+|(?:fe)?male .* [0-9]+\b.*"
    rf"|{old_school.KIND}|treasure type\b.*|alignment (?:lawful|chaotic|neutral|any)\b.*|[0-9]/day.*"
    r"|.{1,60} [0-9]{1,2}d[0-9][0-9 +]*|[lnc][gne]? or"
    r"|system reference document.*|[a-z ()]{3,40}, (?:unaligned|(?:lawful|chaotic|neutral) (?:good|neutral|evil)))$"
    r"|(?:xp|source|init|senses|aura|speed|size|type|at will"
    r"|alignment|layout|subtype|image|frequency|climate|challenge|cr|tags|no\. [a-z.]+)(?: ?:| ?[0-9+-])|source ",
    re.I,
)
_NUMBER_MET = re.compile(r"^[0-9]+(?:d[0-9]+)?[.)]? (?:x )?(?=[A-Za-z]{3})| ?\((?:x?[0-9]+|[0-9]+d[0-9]+)\)$", re.I)
# What comes before a creature that is named in the course of a sentence.
_LEAD_IN = re.compile(rf"^.*\b(?:an?|the|are|is|{'|'.join(COUNT_WORDS)}|[0-9]+) (?=[a-z]{{3}})", re.I)
_CAPITALS_AT_END = re.compile(r"[A-Z][\w'-]*+(?: [A-Z][\w'-]*+)*+$")
_BRACKETED = re.compile(r"\([^()]*+\)?")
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
    above = [(page.text[line_start : cluster.start].rstrip(), line_start, False)]
    above += [(page.lines[i].text, page.starts[i], page.lines[i].heading) for i in range(index - 1, first - 1, -1)]
    shared = line_start > page.starts[index]
    found = _labelled(above, game)
    own = [above[0], *takewhile(lambda line: not bars_names(page, page.index(line[1]), game), above[1:])]
    above = own if cluster.kind or floor else above
    found = found or (None if game == OLD_SCHOOL else _beside_challenge(own, game))
    found = found or _same_line(*above[0][:2], game, shared)
    found = found or (_in_capitals(above[1:]) if "level" in cluster.marks else None)
    rest = _without_class(above[1:]) if game == PATHFINDER else above[1:]
    found = found or _nearest(rest, bool(cluster.kind) and game != OLD_SCHOOL)
    if not found:
        # Its challenge and experience are still its own.
        heads = (start for text, start, _ in own[:5] if _CHALLENGE.match(text) or _EXPERIENCE.match(text))
        return Heading("", min(heads, default=line_start) if game == PATHFINDER else line_start)
    return _with_first_line(page, _with_second_line(page, found, index), first)


def stands_as_name(page: Page, index: int) -> bool:
    text = page.lines[index].text
    is_other = _NOT_A_NAME.match(text) or is_field(page, index) or bars_names(page, index, None)
    return not is_other and _is_titled(text) and _could_be_name(text, "", False)


def _without_class(above: list[tuple[str, int, bool]]) -> list[tuple[str, int, bool]]:
    """Pathfinder puts race, class and templates between a creature's experience and its size."""
    after = next((step + 1 for step, line in enumerate(above[:4]) if _EXPERIENCE.match(line[0])), 0)
    if after and (higher := above[after:]) and _nearest(higher[:2], adjacent=False):
        return higher
    return [line for step, line in enumerate(above) if line[2] or step > 2 or not _CLASS_LINE.match(line[0][:150])]


def _in_capitals(above: list[tuple[str, int, bool]]) -> Heading | None:
    """Where a description comes below the name, a short line of it could pass for one."""
    for text, start, marked in above[:8]:
        if (marked or text.isupper()) and not _NOT_A_NAME.match(text) and _could_be_name(text, "", False):
            return Heading(text, start)
    return None


def _with_second_line(page: Page, found: Heading, figures: int) -> Heading:
    """The end of a name can pass for a description, in the layouts that have one."""
    index = page.index(found.start)
    if index + 1 >= figures or page.lines[index].text != found.name:
        return found
    rest = page.lines[index + 1].text
    if re.fullmatch("[A-Za-z' -]{1,30}", rest) and _is_titled(rest) and must_wrap(found.name, rest):
        return found._replace(name=f"{found.name} {rest}")
    return found


def _with_first_line(page: Page, found: Heading, highest: int) -> Heading:
    """A long name wraps in a narrow column."""
    index = page.index(found.start)
    if index <= highest or found.notes or not page.lines[index].text.startswith(found.name):
        return found
    first, second = page.lines[index - 1 : index + 1]
    apart = second.number - first.number > 1 or first.heading != second.heading
    if apart or not _is_titled(first.text) or _NOT_A_NAME.match(first.text) or is_field(page, index - 1):
        return found
    whole = Heading(f"{first.text} {found.name}".replace("- ", "-", first.text.endswith("-")), page.starts[index - 1])
    if must_wrap(first.text, found.name):
        return whole
    if second.heading or not may_wrap(first.text, found.name):
        return found
    if len(whole.name) < _SHORTEST_WRAPPED:
        taken, doubt = found, "a heading, but may be the start of its name"
    else:
        taken, doubt = whole, "the start of its name, but may be a heading"
    return taken._replace(notes=(Note("guess", "name", f"{quoted(first.text)} is taken as {doubt}."),))


def _labelled(above: list[tuple[str, int, bool]], game: Game | None) -> Heading | None:
    """By "Name:", or by the "Creature 3" that follows a name in Pathfinder 2e."""
    for text, start, _ in above[:12]:
        if named := _NAMED.match(text) or (_LEVELLED.match(text[:100]) if game == PATHFINDER else None):
            return Heading(named[1].strip("\"' ;,"), start)
    return None


def _beside_challenge(above: list[tuple[str, int, bool]], game: Game | None) -> Heading | None:
    """Pathfinder's name comes just before its CR, and experience, source and class come between that and its size."""
    for step, (text, start, _) in enumerate(above[: 8 if game == PATHFINDER else 2]):
        if challenge := _CHALLENGE.search(text) or re.search(r"\bCR$", text):
            # With much after it, this is the last block's challenge, on a line that runs on.
            if game != PATHFINDER and len(text) - challenge.end() > 12:
                return None
            if name := _last_sentence(text[: challenge.start()]):
                return Heading(_NUMBER_MET.sub("", name), start + max(0, text.rfind(name)))
            return _nearest(above[step + 1 :], adjacent=True)
    return None


def _same_line(text: str, start: int, game: Game | None, shared: bool) -> Heading | None:
    """A `shared` line begins with other matter, such as the end of the creature before."""
    if game == OLD_SCHOOL and not shared and (label := old_school.LABELS.pattern.search(text + " 0")):
        # "Hydra, 5 HD" is a name.
        text = text if re.search("[0-9] HD:$", text) else text[: label.start()]
    name = _last_sentence(text, shared)
    notes: tuple[Note, ...] = ()
    if game == OLD_SCHOOL:
        # Adventures give the number met, as "3 Orcs" or "Orcs (3)".
        name = _NUMBER_MET.sub("", name)
        # The name of a room may come first.
        if _is_titled(after_room := re.split(r"(?<=[a-z]{4})\. ", name)[-1]):
            name = after_room
    wordy = len(re.findall(r"(?<= )[a-z]{2,}", name.partition("(")[0])) > 2 or name.startswith(("and ", "with "))
    if wordy and not _is_titled(name):
        name = capitals[0] if (capitals := _CAPITALS_AT_END.search(name)) else _LEAD_IN.sub("", name)
        notes = (Note("guess", "name", "The name was picked out of a sentence, so check it."),)
    return Heading(name, start + text.rfind(name), notes) if name and not _NOT_A_NAME.match(name) else None


def _last_sentence(text: str, shared: bool = False) -> str:
    text = text.strip(" :;,.-([").removeprefix('"' if text.count('"') == 1 else "")
    return (re.split(r"[.!?)] |(?<=[a-z)])[.!?](?=[A-Z])", text)[-1] if shared or len(text) > 50 else text)[
        -100:
    ].strip(" @=~")


def _nearest(above: list[tuple[str, int, bool]], adjacent: bool) -> Heading | None:
    """`adjacent` is for layouts that put the name on the line before. In the others a description may come between."""
    lines = [line for line in above if not _NOT_A_NAME.match(line[0]) and not old_school.LABELS.pattern.match(line[0])]
    for step, (text, start, marked) in enumerate(lines):
        name = text.rstrip(": ")
        before = lines[step + 1][0] if step + 1 < len(lines) else ""
        if marked or (_could_be_name(name, before, adjacent and not step) and (not step or _is_titled(name))):
            sure = marked or not step or (not adjacent and step < 6)
            doubt = Note("guess", "name", "The name was taken from some lines above the figures.")
            return Heading(name, start, () if sure else (doubt,))
    return None


def _could_be_name(text: str, line_before: str, in_its_place: bool) -> bool:
    if len(text) > 60 or text.endswith((",", ";", "!", "?")) or re.match(r"[\w ]{2,20}: [a-z0-9+]", text):
        return False
    # The end of a sentence, or the start of an action.
    if re.match(r"(?=[a-z])(?!.*\bof the ).*\b(?:the|its?|is|to)\b|.{3,}[a-z)]\. [A-Z][a-z]* [a-z]", text):
        return False
    if text.endswith("."):
        return in_its_place and bool(re.search(r" [A-Z][a-z]?\.$", text))
    # The last line of a description may be as short as a name.
    carries_on = line_before.endswith(",") or line_before.rpartition(" ")[2] in _MINOR
    carries_on |= text[0].islower() and line_before[-1:].islower() and not line_before.islower()
    return in_its_place or (not carries_on and (_is_titled(text) or len(text.split()) <= (4 if text.islower() else 3)))


def _is_titled(text: str) -> bool:
    words = [word for word in re.findall(r"[^\W\d_][\w'-]*", _BRACKETED.sub("", text)) if word not in _MINOR]
    capitals = sum(word[0].isupper() for word in words)
    return bool(words) and ":" not in text and words[0][0].isupper() and (len(words) < 3 or 2 * capitals > len(words))
