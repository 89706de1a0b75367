"""JSON. Creatures are looked for inside whatever lists and wrappers hold them, and each is known by its keys."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gripbook.engine.creatures.codec import ENTRIES, SHORTHANDS, WORKED_OUT, read_creature
from gripbook.engine.creatures.creature import Creature, Note
from gripbook.engine.creatures.figures import as_played
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.statblocks.block import Block, Problem
from gripbook.statblocks.checks import NEEDED
from gripbook.statblocks.forms import columns
from gripbook.statblocks.forms.characters import beyond
from gripbook.statblocks.forms.records import (
    five_etools,
    foundry,
    improved_initiative,
    open5e_tables,
    open_data,
    tetra_cube,
)
from gripbook.statblocks.forms.records.parsing import Repeating, is_json, loads, parse, repeated_keys, too_deep
from gripbook.statblocks.forms.records.picking import Json, at, text
from gripbook.statblocks.games.draft import quoted

__all__ = ["creatures_in", "doubting_repeats", "is_json", "read", "walk"]

_SIGNS = {"str", "dex", "scores", "hit_dice", "cmd", "challenge", "ac", "hp"}
# 5etools keeps these beside its monsters, under the same names.
_NOT_CREATURES = {"monsterFluff", "legendaryGroup", "monsterTemplate"}


def read(source: str) -> Iterator[Block | Creature | Problem]:
    return walk(open5e_tables.joined(list(parse(source))))


def walk(value: object) -> Iterator[Block | Creature | Problem]:
    records = list(_records(value, 0))
    originals = five_etools.Originals(record for record in records if isinstance(record, dict))
    for number, record in enumerate(records, 1):
        if isinstance(record, Problem):
            yield record
            continue
        place = f"Record {number}"
        try:
            found = _one(place, record, originals)
            yield _without_repeats(found, record) if isinstance(found, Creature) else doubting_repeats(found, record)
        except InputError as error:
            name = text(record.get("name"))[:60]
            yield Problem(f"{place} ({name})" if name else place, str(error))


def creatures_in(value: object) -> list[Json]:
    return [record for record in _records(value, 0) if isinstance(record, dict)]


def _one(place: str, record: Json, originals: five_etools.Originals) -> Block | Creature | Problem:
    if foundry.recognises(record):
        return foundry.read(place, record)
    if beyond.recognises(record):
        return beyond.character(record)
    if improved_initiative.recognises(record):
        return improved_initiative.block(place, record)
    if five_etools.recognises(record):
        return five_etools.block(place, originals.completed(record))
    if tetra_cube.recognises(record):
        return tetra_cube.block(place, record)
    if _is_ours(record):
        return _ours(record)
    return open_data.block(place, record)


def _ours(record: Json) -> Creature:
    creature = read_creature(record, ignoring=WORKED_OUT)
    # `gripbook import --json` reports an Armour Class that was worked out, and it must go on following the scores.
    blank = replace(creature, ac=None)
    return blank if "grapple_dc" in record and as_played(blank.at_rest).ac == creature.ac else creature


def _is_ours(record: Json) -> bool:
    """Other tools use `abilities` for the six scores, or for a list of traits in words."""
    listed = record.get("abilities") or []
    keyed = isinstance(listed, list) and all(isinstance(each, dict) and "key" in each for each in listed)
    return keyed and record.get("system") in Game.all() and record.keys() <= {*ENTRIES, *SHORTHANDS, *WORKED_OUT}


def _given_twice(name: str) -> str:
    return f"The key {quoted(name)} is given twice, with different values."


def _without_repeats(found: Creature, record: Json) -> Creature:
    for name in repeated_keys(record):
        raise InputError(_given_twice(name))
    return found


def doubting_repeats(found: Block | Problem, record: Json) -> Block | Problem:
    for name in list(dict.fromkeys(repeated_keys(record)))[:10]:
        cause = _given_twice(name)
        if isinstance(found, Block):
            key = columns.key_of(name) or ""
            if key in NEEDED[found.system]:
                found.fields.pop(key, None)
                found.notes.append(Note("question", key, f"{cause} Which is right?"))
            else:
                found.notes.append(Note("warning", key if key in ENTRIES else "name", f"{cause} The last was used."))
    return found


def _records(value: Any, depth: int) -> Iterator[Json | Problem]:
    if isinstance(value, Problem) or (isinstance(value, dict) and _is_creature(value)):
        yield value
    elif depth > 12:
        return
    elif isinstance(value, dict):
        for key, item in (*(value.earlier if isinstance(value, Repeating) else ()), *value.items()):
            if key in _NOT_CREATURES:
                continue
            # Some files key their creatures by name.
            nameless = isinstance(item, dict) and "name" not in item and "Name" not in item and _has_figures(item, 3)
            yield from _records({"name": key} | item if nameless else item, depth + 1)
    elif isinstance(value, list):
        among_creatures = any(isinstance(item, dict) and _is_creature(item) for item in value)
        for item in value:
            if among_creatures and isinstance(item, dict) and ("name" in item or "Name" in item):
                yield item
            else:
                yield from _records(item, depth + 1)
    elif isinstance(value, str) and value.startswith('{"') and not too_deep(value):
        # Improved Initiative's backups hold each creature as JSON within JSON.
        try:
            yield from _records(loads(value), depth + 1)
        except ValueError:
            return


def _is_creature(record: Json) -> bool:
    if beyond.recognises(record) or (foundry.recognises(record) and record.get("type") == "character"):
        return True
    if foundry.recognises(record) or "_copy" in record or record.get("system") in ("5e", "pf1", "osr"):
        return bool(at(record, "name")) and "images" not in record and "entries" not in record
    return _has_figures(record, 1 if "name" in record or "Name" in record else 4)


def _has_figures(record: Json, least: int) -> bool:
    return len(_SIGNS.intersection(map(columns.key_of, record))) >= least
