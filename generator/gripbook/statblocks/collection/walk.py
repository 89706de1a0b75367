"""The walk through a collection, a file at a time, for the command, the build and the browser alike."""

import re
from collections import deque
from collections.abc import Iterable

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.engine.notation import counted, listed
from gripbook.statblocks.block import Problem
from gripbook.statblocks.collection.credit import OURS, is_paperwork, named_after, with_paperwork
from gripbook.statblocks.collection.members import Member, is_hidden
from gripbook.statblocks.decoding import MOST_BYTES, TOO_LARGE, NotText, decode
from gripbook.statblocks.reading import NOTHING_FOUND, Reading, read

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
        shown = (member for member in members if not is_hidden(member.path))
        # The GM's own word on the collection goes last, so that it stands.
        self.waiting = deque(sorted(shown, key=lambda member: (member.path == OURS, member.path)))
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

    def _take(self, member: Member) -> None:
        if not is_opened(member) and not _MEDIA.search(member.path):
            raise InputError(TOO_LARGE)
        if member.path.lower().endswith(".zip"):
            raise InputError("This is another zip. Import it by itself.")
        if not (text := decode(member.content()) if is_opened(member) else "").strip():
            self.others.append(member.path)
        elif is_paperwork(member.path):
            self.credit = with_paperwork(self.credit, member.path, text)
        else:
            reading = read(text)
            self.creatures += reading.creatures
            self.places += (f"{member.path}, {place}" for place in reading.places)
            self.problems += (Problem(f"{member.path}, {place}", cause) for place, cause in reading.problems)
            self._sources += bool(reading.creatures)
