"""The walk through a collection, a file at a time, for the command, the build and the browser alike."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from gripbook.engine.creatures.creature import Creature, Note
from gripbook.engine.creatures.limits import MOST_NOTES
from gripbook.engine.errors import InputError
from gripbook.engine.notation import counted, listed
from gripbook.statblocks.block import Problem
from gripbook.statblocks.checks import NAMELESS
from gripbook.statblocks.collection.credit import OURS, is_paperwork, named_after, with_paperwork
from gripbook.statblocks.collection.members import Member, is_hidden, printable
from gripbook.statblocks.decoding import MOST_BYTES, TOO_LARGE, NotText, decode
from gripbook.statblocks.forms import obsidian, records
from gripbook.statblocks.forms.records.open5e_tables import companions
from gripbook.statblocks.reading import NOTHING_FOUND, Beside, Reading, read

MOST_CREATURES = 25_000
# These are never opened, so a vault's maps and music cost nothing however large they are.
_MEDIA = re.compile(
    r"\.(avif|bmp|gif|heic|ico|jpe?g|png|psd|svg|tiff?|webp|flac|m4a|mov|mp[34]|ogg|wav|webm|[ot]tf|woff2?"
    r"|pdf|db|sqlite3?)$",
    re.IGNORECASE,
)


def is_opened(member: Member) -> bool:
    return member.size <= MOST_BYTES and not _MEDIA.search(member.path)


class Walk:
    """`problems` are what looked like a stat block and gave no creature. `others` are the files that held none."""

    def __init__(self, file_name: str, members: Iterable[Member]) -> None:
        shown = [member for member in members if not is_hidden(member.path)]
        self._companions = companions(member.path for member in shown)
        self._tables: dict[str, list[object]] = {}
        self._originals: obsidian.Originals = {}
        self._put_off: set[Member] = set()
        self.waiting = deque(sorted(shown, key=self._turn))
        self.total = len(self.waiting)
        self.credit = named_after(file_name)
        self.creatures: list[Creature] = []
        self.places: list[str] = []
        self.problems: list[Problem] = []
        self.others: list[str] = []
        self._sources = 0

    def step(self) -> None:
        """Reads the next file. In the browser this may be stopped to fetch code, and it can then be taken again."""
        member = self.waiting[0]
        try:
            self._take(member)
        except InputError as error:
            if isinstance(error, NotText) or error.message == NOTHING_FOUND:
                self.others.append(member.path)
            else:
                self.problems.append(Problem(member.path, error.message))
        self.waiting.popleft()
        if len(self.creatures) > MOST_CREATURES:
            raise InputError(f"This has more than {MOST_CREATURES:,} creatures. Split it into smaller collections.")

    def reading(self) -> Reading:
        return Reading(tuple(self.creatures), tuple(self.problems), tuple(self.places))

    def summary(self) -> str:
        found = f"Found {counted(len(self.creatures), 'creature')} in {counted(self._sources, 'file')}."
        return " ".join(filter(None, (found if self.creatures else "No creature could be read.", self.about_others())))

    def about_others(self) -> str:
        count = counted(len(self.others), "file holds", "files hold")
        return f"{count} no stat block: {listed(self.others, 4)}." if self.others else ""

    def _turn(self, member: Member) -> tuple[bool, str, bool]:
        """A companion goes just before the file that needs it. The GM's own credit goes last, so that it stands."""
        return member.path == OURS, self._companions.get(member.path, member.path), member.path not in self._companions

    def _take(self, member: Member) -> None:
        if not is_opened(member) and not _MEDIA.search(member.path):
            raise InputError(TOO_LARGE)
        if member.path.lower().endswith(".zip"):
            raise InputError("This is another zip. Import it by itself.")
        if not (text := decode(member.content()) if is_opened(member) else "").strip():
            self.others.append(member.path)
        elif is_paperwork(member.path):
            self.credit = with_paperwork(self.credit, member.path, text)
        elif table := self._companions.get(member.path):
            parsed = list(records.parse(text))
            self._tables.setdefault(table, []).extend(each for each in parsed if not isinstance(each, Problem))
            self._report(member, (each for each in parsed if isinstance(each, Problem)))
        elif member not in self._put_off and obsidian.may_name_another(text):
            # The block that it names may be in a note that hasn't been read yet.
            self._put_off.add(member)
            self.waiting.append(member)
        else:
            reading = read(text, Beside(self._tables.get(member.path, ()), self._originals))
            places = [f"{member.path}, {place}" for place in reading.places]
            self.creatures += map(_traceable, reading.creatures, places)
            self.places += places
            self._report(member, reading.problems)
            self._sources += bool(reading.creatures)
            self._tables.pop(member.path, None)

    def _report(self, member: Member, problems: Iterable[Problem]) -> None:
        self.problems += (Problem(f"{member.path}, {place}", cause) for place, cause in problems)


def _traceable(creature: Creature, place: str) -> Creature:
    """Among many files, nobody can name a creature without knowing where it came from."""
    if creature.name != NAMELESS:
        return creature
    asked = Note("question", "name", f"No name was found in {printable(place)[-200:]}. What is this creature called?")
    return replace(creature, notes=(asked, *creature.notes)[:MOST_NOTES])
