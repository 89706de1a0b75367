"""XML compendiums, as Fight Club 5e and Game Master 5e keep them. Their spells, items and classes are passed over."""

import re
from collections.abc import Iterator
from typing import Any

from gripbook.statblocks.block import Block, Problem
from gripbook.statblocks.forms.compendium.parsing import monsters
from gripbook.statblocks.forms.records import doubting_repeats, open_data
from gripbook.statblocks.forms.records.parsing import keyed
from gripbook.statblocks.forms.records.picking import Json, at, items, text

_START = re.compile(r"(?:[^<\n]{0,200}+\n){0,5}+\s*+<(?:[?!]|\w)")
_SIGN = re.compile(r"<compendium\b|<!ENTITY|<(?:ac|hp|str)(?: [^<>]{0,80}+)?>[^<>]{0,200}+</", re.I)
_LISTS = ("trait", "action", "bonus", "reaction")
# These are saves and kinds of damage, where other records mean something else by the words.
_RENAMED = {"save": "saves", "conditionimmune": "immunities", "immune": "damage_immunities"}
_UNMARKED_HIT = re.compile(r"(?<=\. )(?=[0-9]{1,3} (?:\([0-9]{0,2}d|\w+ damage)|The target)")


def is_xml(source: str) -> bool:
    return bool(_START.match(source) and _SIGN.search(source))


def read(source: str) -> Iterator[Block | Problem]:
    for found in monsters(source):
        if isinstance(found, Problem):
            yield found
        else:
            record = _record(found.fields)
            yield doubting_repeats(open_data.block(f"Line {found.line}", record), record)


def _record(fields: list[tuple[str, Any]]) -> Json:
    passages = [_passage(value) for tag, value in fields if tag in _LISTS]
    single = [(_RENAMED.get(tag, tag), value) for tag, value in fields if tag not in (*_LISTS, "legendary") and value]
    skills = ", ".join(text(value) for tag, value in single if tag == "skill")
    record = keyed([pair for pair in single if pair[0] != "skill"])
    described = (line for line in items(record.get("description")) if isinstance(line, str))
    sources = (found[1] for line in described if (found := re.search(r"^\s*Source:\s(.+)", line, re.M)))
    record.setdefault(
        "source", next(sources, next((each["desc"] for each in passages if each["name"] == "Source"), ""))
    )
    record.setdefault("skills", skills)
    record.setdefault("actions", passages)
    # The oldest files name the book after the type, and write challenge 0 as 00.
    record["type"] = re.sub(r", [^()]*+$", "", text(record.get("type")))
    return record


def _passage(entry: Any) -> dict[str, str]:
    words = " ".join(map(text, items(at(entry, "text"))[:40]))
    # The figures for the app's dice, such as "Bite|+5|1d8+3".
    rolled = re.fullmatch(r"[^|]*\|\+?(-?[0-9]+)\|(.+)", str(next(iter(items(at(entry, "attack"))), "")).strip())
    if rolled and not words:
        words = f"Melee Attack: {int(rolled[1][:3]):+d} to hit. Hit: {text(rolled[2])} damage."
    if re.match("(?:Melee|Ranged) ", words) and "Hit:" not in words:
        words = _UNMARKED_HIT.sub("Hit: ", words, count=1)
    return {"name": text(at(entry, "name")), "desc": words}
