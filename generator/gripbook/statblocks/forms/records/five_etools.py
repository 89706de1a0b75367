"""5etools' bestiary records."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from gripbook.engine.creatures.creature import Note
from gripbook.engine.errors import InputError
from gripbook.engine.games.fifth import FIFTH
from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.forms.records.picking import Json, at, items, present, spelled_out, text
from gripbook.statblocks.games.draft import SHORT_SIZES, quoted

_MOST_COPIES = 10
_USED = (
    "size",
    "type",
    "cr",
    "str",
    "dex",
    "con",
    "ac",
    "hp",
    "skill",
    "save",
    "conditionImmune",
    "trait",
    "action",
    "bonus",
    "reaction",
)
_TAG = re.compile(r"\{@(\w++) ?([^{}|]*+)[^{}]*+\}")
_TAG_WORDS = {"h": "Hit: ", "actSaveSuccess": "Success: ", "actSaveFail": "Failure: ", "recharge": ""}


def recognises(record: Json) -> bool:
    lettered = isinstance(size := next(iter(items(record.get("size"))), None), str) and len(size) == 1
    return "_copy" in record or (lettered and bool(record.keys() & {"source", "action", "skill"}) and "str" in record)


class Originals:
    """The records of one file, for those that are written as a copy of another with changes."""

    def __init__(self, records: Iterable[Json]) -> None:
        self.by_name = {_identity(record): record for record in records}

    def completed(self, record: Json) -> Json:
        merged, link = dict(record), record
        for _ in range(_MOST_COPIES):
            if "_copy" not in link:
                return merged
            original = self.by_name.get(_identity(link["_copy"]))
            if original is None:
                name = quoted(text(at(link, "_copy", "name")))
                raise InputError(f"This is a copy of {name}, which isn't in the file. Export the creature whole.")
            merged, link = {key: original[key] for key in _USED if key in original} | merged, original
        raise InputError("This is a copy of a copy, and the chain never reaches an original.")


def _identity(record: Any) -> tuple[str, str]:
    return text(at(record, "name")).lower(), text(at(record, "source")).lower()


def block(place: str, record: Json) -> Block:
    kind, ac = record.get("type"), next(iter(items(record.get("ac"))), None)
    sizes = [SHORT_SIZES.get(text(size).lower(), text(size)) for size in items(record.get("size"))]
    fields = {
        "name": text(record.get("name")),
        "source": text(record.get("source")),
        "size": " or ".join(dict.fromkeys(sizes[:1] + sizes[-1:])),
        "type": ("swarm of " if at(kind, "swarmSize") else "") + (text(kind) or text(at(kind, "type"))),
        "challenge": text(record.get("cr")) or text(at(record, "cr", "cr")),
        "ac": text(ac) or text(at(ac, "ac")),
        "armour": _prose(at(ac, "from")),
        "hp": text(at(record, "hp", "average")),
        "skills": spelled_out(record.get("skill")),
        "saves": spelled_out(record.get("save")),
        "immunities": spelled_out(record.get("conditionImmune")),
        **{key: text(record.get(key)) for key in ("str", "dex", "con")},
    }
    entries = [entry for key in ("trait", "action", "bonus", "reaction") for entry in items(record.get(key))]
    actions = [Action(_prose(at(entry, "name")), _prose(at(entry, "entries"))) for entry in entries]
    found = Block(place, FIFTH, present(fields), actions)
    if any(at(record, "_copy", key) for key in ("_mod", "_templates", "_trait")):
        changed = f"This is a changed copy of {quoted(text(at(record, '_copy', 'name')))}."
        found.notes.append(Note("warning", "name", f"{changed} Its templates and edits weren't applied: check it."))
    return found


def _prose(entries: Any) -> str:
    """With tags such as {@hit 6} written out. They nest, though never far."""
    prose = " ".join(_paragraphs(entries))[:4000]
    for _ in range(3):
        prose = _TAG.sub(_written_out, prose)
    return text(prose)


def _paragraphs(entries: Any) -> Iterator[str]:
    for entry in items(entries):
        if isinstance(entry, str):
            yield entry
        elif isinstance(entry, dict):
            yield from _paragraphs(entry.get("entries") or entry.get("items") or entry.get("entry"))


def _written_out(tag: re.Match[str]) -> str:
    name, body = tag[1], tag[2]
    if name in ("atk", "atkr"):
        return "Melee Attack:" if "m" in body else "Ranged Attack:"
    if name == "actSave":
        return f"{body.title()} Saving Throw: "
    if name == "hit":
        return body if body.startswith(("+", "-")) else f"+{body}"
    return f"DC {body}" if name == "dc" else _TAG_WORDS.get(name, body)
