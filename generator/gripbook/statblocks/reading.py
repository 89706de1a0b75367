"""The way in: bytes or text in any form, and out come creatures and problems."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from gripbook.engine.creatures.codec import ENTRIES
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.limits import LONGEST_BLOCK
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.statblocks.block import Block, Problem
from gripbook.statblocks.checks import NAMELESS
from gripbook.statblocks.decoding import decode
from gripbook.statblocks.forms import compendium, obsidian, records, spreadsheet, text
from gripbook.statblocks.games import fifth, old_school, pathfinder
from gripbook.statblocks.games.draft import Draft, quoted
from gripbook.statblocks.markup import lines

_FILL = {FIFTH: fifth.fill, PATHFINDER: pathfinder.fill, OLD_SCHOOL: old_school.fill}
NOTHING_FOUND = (
    "No stat block was found. One needs a name and its game's figures: size and ability scores for 5e, "
    "those with CMB and CMD for PF1, or Hit Dice and Armour Class for an old-school game. "
    "A spreadsheet needs headings, with Name among them, and a row for each creature."
)


class Reading(NamedTuple):
    """`places` says where each creature was found, such as "Line 12"."""

    creatures: tuple[Creature, ...]
    problems: tuple[Problem, ...]
    places: tuple[str, ...]

    def named(self, names: Iterable[str]) -> "Reading":
        """With these names given, in order, to the creatures that were found without one."""
        waiting = [ENTRIES["name"].kind.load(name) for name in names][::-1]
        creatures = tuple(
            _named(each, waiting.pop()) if waiting and each.name == NAMELESS else each for each in self.creatures
        )
        if waiting:
            raise InputError(f"Every creature has a name already, so {quoted(waiting[-1])} wasn't used.")
        return self._replace(creatures=creatures)


class Beside(NamedTuple):
    """What a collection's other files hold of this one's creatures: Open5e's tables, and a vault's blocks."""

    tables: Iterable[object]
    originals: obsidian.Originals


def read(data: bytes | str, beside: Beside | None = None) -> Reading:
    """Raises InputError when the input as a whole is refused, or holds nothing like a stat block."""
    if not (source := decode(data)).strip():
        raise InputError("This is empty.")
    return _gathered(_found(source, beside or Beside((), {})))


def read_record(record: object) -> Reading:
    """The same, for JSON that is already parsed."""
    return _gathered(records.walk(record))


def _named(creature: Creature, name: str) -> Creature:
    unanswered = tuple(note for note in creature.notes if (note.kind, note.key) != ("question", "name"))
    return replace(creature, name=name, notes=unanswered)


def _found(source: str, beside: Beside) -> Iterable[Block | Creature | Problem]:
    if records.is_json(source):
        return records.read(source, beside.tables)
    if compendium.is_xml(source):
        return compendium.read(source)
    if (note := obsidian.read(source, _in_text, beside.originals)) is not None:
        return note
    if sheet := list(spreadsheet.read(source) or ()):
        return sheet
    return _in_text(source)


def _in_text(source: str) -> Iterable[Block | Problem]:
    words = lines(source)
    return chain(spreadsheet.tables(words), text.read(words))


def _kept(pasted: str) -> str | None:
    cut = pasted.strip()[:LONGEST_BLOCK]
    return ENTRIES["text"].kind.load(cut) if any(map(str.isalnum, cut)) else None


def _gathered(found: Iterable[Block | Creature | Problem]) -> Reading:
    creatures: list[Creature] = []
    problems: list[Problem] = []
    places: list[str] = []
    for item in found:
        if isinstance(item, Problem):
            problems.append(item)
        elif isinstance(item, Creature):
            creatures.append(item)
            places.append(f"Record {len(creatures) + len(problems)}")
        else:
            draft = Draft(item)
            _FILL[Game.named(item.system)](draft)
            creatures.append(replace(draft.creature(), text=_kept(item.text)))
            places.append(item.place)
    if not creatures and not problems:
        raise InputError(NOTHING_FOUND)
    return Reading(tuple(creatures), tuple(dict.fromkeys(problems)), tuple(places))
