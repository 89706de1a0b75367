"""Fights, parties and encounters as files and as links."""

import json
from binascii import a2b_base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from gripbook.app.kit.forms import clean_name
from gripbook.app.kit.options import HOUSE_OPTIONS, OPTION_FIELDS, read_options
from gripbook.app.kit.saves.entries import is_id, read_log, read_member, write_entry, write_member
from gripbook.app.kit.stored import LONGEST_FILE
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Fight, Member, Side
from gripbook.engine.fight.log import MOST_COMBATANTS, Entry
from gripbook.engine.games import Game

Document = dict[str, Any]

FORMAT = 2


@dataclass(frozen=True)
class Cast:
    """Creatures that are saved together under a name, to join any fight."""

    kind: ClassVar[str]
    called: ClassVar[str]

    name: str
    game: Game
    members: tuple[Member, ...]

    def document(self) -> Document:
        members = list(map(write_member, self.members))
        return {"gripbook": self.kind, "format": FORMAT, "name": self.name, "game": self.game, "members": members}

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        _check_keys(document, "name", "game", "members")
        name, members = document.get("name"), document.get("members")
        if not isinstance(name, str) or not (name := clean_name(name)):
            raise InputError(f"{cls.called} needs a name.")
        if not isinstance(members, list) or not 1 <= len(members) <= MOST_COMBATANTS:
            raise InputError(f"{cls.called} has 1 to {MOST_COMBATANTS} members.")
        game = Game.named(document.get("game"))
        return cls(name, game, tuple(read_member(member, game) for member in members))


class Party(Cast):
    kind, called = "party", "A party"

    @classmethod
    def of_one(cls, character: Creature) -> Self:
        """How a character is sent to someone."""
        return cls(character.name, character.game, (Member("", character.at_rest, Side.PARTY),))


class Encounter(Cast):
    """The foes of a fight, prepared ahead."""

    kind, called = "encounter", "An encounter"


_CASTS: dict[str, type[Cast]] = {each.kind: each for each in (Party, Encounter)}


def fight_document(
    origin: str, options: Mapping[str, str], entries: Sequence[Entry], undone: int = 0, revision: int = 0
) -> Document:
    """`revision` counts the changes made to it, undoing among them, so that the later of two copies can be told."""
    document = {"gripbook": "fight", "format": FORMAT, "id": origin, "options": dict(options), "undone": undone}
    return document | ({"revision": revision} if revision else {}) | {"log": list(map(write_entry, entries))}


def likeness(document: Document, log: object) -> str:
    """Whether a checked fight stands the "same" as a log ends, as that log did "earlier", or is "different"."""
    arrived = read_log(document["log"])
    arrived.go_to(len(arrived.entries) - document["undone"])
    try:
        here = read_log(log)
    except InputError:
        return "different"
    return "same" if here.fight == arrived.fight else "earlier" if here.has_stood(arrived.fight) else "different"


def snapshot(fight: Fight) -> Entry:
    """One entry that stands for a whole log."""
    return Entry("The fight is taken up as it stood.", fight.facts())


def read_file(encoded: str) -> Document:
    """The same as `read_document`, for a file's bytes in base 64."""
    # The decoder is a large download, which a link doesn't need.
    from gripbook.statblocks.decoding import from_bytes

    return read_document(from_bytes(a2b_base64(encoded)))


def read_document(text: str) -> Document:
    """A fight, a party or an encounter, checked all through and written afresh."""
    document = _parsed(text)
    cast = _CASTS.get(document["gripbook"])
    try:
        return cast.read(document).document() if cast else _read_fight(document)
    except InputError as error:
        raise InputError(f"This {document['gripbook']} is damaged. {error}") from None


def _parsed(text: str) -> Document:
    if len(text) > LONGEST_FILE:
        raise InputError(f"This file is larger than {LONGEST_FILE // 1_000_000} MB, which no fight is.")
    if not text.strip():
        raise InputError("This file is empty.")
    try:
        document = json.loads(text.removeprefix("\ufeff"), parse_float=_whole)
    except json.JSONDecodeError as error:
        raise InputError(f"This isn't a Gripbook file: it stops being JSON on line {error.lineno}.") from None
    except (ValueError, RecursionError):
        document = None
    if isinstance(document, dict) and (document.get("gripbook") == "backup" or _has_stored_keys(document)):
        raise InputError("This is a backup, so restore it on the Backup page, which is in the site's menu.")
    if not isinstance(document, dict) or document.get("gripbook") not in ("fight", *_CASTS):
        raise InputError("This isn't a fight, a party or an encounter exported from Gripbook.")
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise InputError(f"This {document['gripbook']} is damaged. Its format should be a number, such as {FORMAT}.")
    if version > FORMAT:
        raise InputError(f"This {document['gripbook']} comes from a newer version of Gripbook. Reload to update.")
    return document


def _has_stored_keys(document: Document) -> bool:
    return any(key.startswith("gripbook:") for key in document)


def _whole(text: str) -> int | float:
    """Some tools write 15 as 15.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _read_fight(document: Document) -> Document:
    _check_keys(document, "id", "options", "undone", "revision", "log")
    origin, options, undone = document.get("id"), document.get("options", {}), document.get("undone", 0)
    if not is_id(origin):
        raise InputError("Its id should be up to 32 lower-case letters, digits and hyphens.")
    if not isinstance(options, dict):
        raise InputError("Its options should be an object.")
    try:
        # From format 2, one that this site lacks may be a house rule of the table that sent it.
        read_options({name: text for name, text in options.items() if not _is_foreign(name, text, document["format"])})
    except InputError as error:
        raise InputError(f"Its option “{str(error.field)[:40]}” is wrong. {error.message}") from None
    entries = read_log(document.get("log")).entries
    if type(undone) is not int or not 0 <= undone <= len(entries):
        raise InputError(f"Its count of undone entries should be from 0 to {len(entries)}.")
    if type(revision := document.get("revision", 0)) is not int or not 0 <= revision < 10**9:
        raise InputError("Its revision should be a whole number.")
    return fight_document(str(origin), options, entries, undone, revision)


def _is_foreign(name: str, text: object, version: int) -> bool:
    return version > 1 and (name not in OPTION_FIELDS or name in HOUSE_OPTIONS) and isinstance(text, str)


def _check_keys(document: Mapping[str, Any], *known: str) -> None:
    for key in document:
        if key not in ("gripbook", "format", *known):
            raise InputError(f"It has a key, “{key[:40]}”, that no format has.")
