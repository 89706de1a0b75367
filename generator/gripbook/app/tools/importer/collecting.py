"""Reads a collection for the page in short turns, so that it can show progress and stop at any moment.

A turn that is stopped to fetch code runs again from its start, so every request here is safe to repeat.
"""

from binascii import a2b_base64, crc32
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from itertools import islice

from gripbook.app.bridge import Json
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.statblocks.collection.members import Member, in_zip
from gripbook.statblocks.collection.walk import Walk, is_opened

_IN_A_TURN = 40
_BYTES_IN_A_TURN = 1_000_000
_MOST_PROBLEMS = 200


@dataclass
class _Import:
    zip: BytesIO = field(default_factory=BytesIO)
    walk: Walk | None = None
    # A folder's files stay with the page, which sends those that are asked for. It knows them by their numbers.
    numbers: dict[Member, int] = field(default_factory=dict)
    sent: dict[str, str | None] = field(default_factory=dict)
    keys: list[str] = field(default_factory=list)
    namesakes: Counter[str] = field(default_factory=Counter)


_imports: dict[str, _Import] = {}


def respond(request: Json, as_monster: Callable[[Creature], Json]) -> Json:
    """The page sends a zip's `part`s and then its `name`, or a folder's `name` and `listing`.

    It then asks for turns, saying how many monsters it `has` and giving the `files` that the last turn wanted.
    """
    if "close" in request:
        _imports.pop(request["collection"], None)
        return {}
    held = _imports.setdefault(request["collection"], _Import())
    if "part" in request:
        held.zip.seek(request["at"])
        held.zip.write(a2b_base64(request["part"]))
        return {}
    if "listing" in request:
        listed = enumerate(request["listing"])
        held.numbers = {Member(path, size, partial(_sent, held, place)): place for place, (path, size) in listed}
        held.walk = Walk(request["name"], held.numbers)
    elif "name" in request:
        held.walk = Walk(request["name"], in_zip(held.zip))
    if not held.walk:
        raise InputError("Reading stopped part of the way through, and nothing was saved. Choose it again.")
    held.sent = request.get("files", {})
    return _turn(held, held.walk, request.get("has", 0), as_monster)


def _turn(held: _Import, walk: Walk, has: int, as_monster: Callable[[Creature], Json]) -> Json:
    for member in _next_files(walk):
        if len(walk.creatures) >= has + _IN_A_TURN or _is_missing(held, member):
            break
        walk.step()
    held.keys += (_key(each, held.namesakes) for each in walk.creatures[len(held.keys) :])
    turn = slice(has, has + _IN_A_TURN)
    monsters = [
        {"key": key, "monster": as_monster(creature)}
        for key, creature in zip(held.keys[turn], walk.creatures[turn], strict=True)
    ]
    unsent = len(walk.creatures) - has - len(monsters)
    # One file may hold a whole book, so the last one counts as far as its creatures have been sent.
    done = walk.total - len(walk.waiting) - unsent / max(len(walk.creatures), 1)
    wanted = [held.numbers[each] for each in _next_files(walk) if each in held.numbers and is_opened(each)]
    reply = {"monsters": monsters, "progress": done / max(walk.total, 1), "wanted": [] if unsent else wanted}
    return reply if walk.waiting or unsent else reply | {"report": _report(walk)}


def _next_files(walk: Walk) -> list[Member]:
    files, room = [], _BYTES_IN_A_TURN
    for member in islice(walk.waiting, _IN_A_TURN):
        files.append(member)
        if (room := room - member.size * is_opened(member)) <= 0:
            break
    return files


def _is_missing(held: _Import, member: Member) -> bool:
    return member in held.numbers and is_opened(member) and str(held.numbers[member]) not in held.sent


def _sent(held: _Import, number: int) -> bytes:
    if (content := held.sent[str(number)]) is None:
        raise InputError("The browser couldn't open this file. It may have been moved or changed.")
    return a2b_base64(content)


def _key(creature: Creature, namesakes: Counter[str]) -> str:
    """It comes from the name, so that links to a creature still work when its collection is replaced."""
    mark = f"{crc32(f'{creature.system} {creature.name}'.encode(errors='replace')):08x}"
    namesakes[mark] += 1
    return mark if namesakes[mark] == 1 else f"{mark}{namesakes[mark]}"


def _report(walk: Walk) -> Json:
    problems = list(map(str, walk.problems[:_MOST_PROBLEMS]))
    return {"name": walk.credit.name, "summary": walk.summary(), "problems": problems, "skipped": len(walk.problems)}
