"""5e-database, both versions of Open5e, and any other JSON whose keys say what they hold."""

import json
from typing import Any

from gripbook.engine.creatures.creature import Note
from gripbook.statblocks.block import Action, Block, Problem
from gripbook.statblocks.forms import columns
from gripbook.statblocks.forms.records import open5e_tables, psrd
from gripbook.statblocks.forms.records.parsing import too_deep
from gripbook.statblocks.forms.records.picking import Json, at, items, present, spelled_out, text, values
from gripbook.statblocks.forms.text.abilities import ORDER
from gripbook.statblocks.games.draft import is_dash
from gripbook.statblocks.markup import lines

_LISTS = ("skills", "saves", "immunities", "feats", "special", "defences")


def block(place: str, record: Json) -> Block | Problem:
    # Open5e's own data files keep lists as JSON within JSON.
    record = record | {key[:-5]: _inner(value) for key, value in record.items() if key.endswith("_json")}
    # Some files keep every figure one level down.
    if isinstance(stats := record.get("stats"), dict):
        record = stats | record
    record, actions = psrd.flattened(record)
    fields: dict[str, str] = {}
    notes = []
    for name, value in record.items():
        key = columns.key_of(name)
        if key in columns.PASSAGES and isinstance(value, str):
            fields[key] = "\n".join(line.text for line in lines(value[:20_000]))
        elif key in columns.PASSAGES:
            actions += passages(value)
        elif key == "scores":
            fields.setdefault(key, _scores(value))
            notes += _miscounted(value)
        elif key and not fields.get(key):
            fields[key] = spelled_out(value) if key in _LISTS else _single(value)
        elif key in ("str", "dex", "size", "cmb", "cmd") and _single(value).lower() not in ("", fields[key].lower()):
            notes.append(columns.disagreement(key))
    found = columns.block(place, present(fields) | present(_nested(record)))
    if isinstance(found, Block):
        found.actions += actions
        found.notes += [*notes, open5e_tables.NO_ACTIONS] if open5e_tables.lacks_actions(record) else notes
    return found


def passages(value: Any) -> list[Action]:
    """Traits or actions, in a list or by number. Each has a name and a description, or is a pair of them."""
    found = []
    for each in [value] if at(value, "name") else values(value):
        if isinstance(each, list) and len(each) == 2:
            found.append(Action(*map(text, each)))
        elif at(each, "action_type") != "LEGENDARY_ACTION":
            found.append(Action(text(at(each, "name")), text(at(each, "desc") or at(each, "description"))))
    return found


def _inner(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) and not too_deep(value) else None
    except ValueError:
        return None


def _single(value: Any) -> str:
    """A value may be wrapped, as [{"type": "natural", "value": 14}] or {"name": "Large", "key": "large"}."""
    first = next(iter(items(value)), None)
    wrapped = (at(first, key) for key in ("value", "score", "average", "rating", "name"))
    return text(first) or next(filter(None, map(text, wrapped)), "")


def _scores(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{text(name)} {_single(score)}" for name, score in value.items())
    if not _is_bare_list(value):
        return spelled_out(value)
    # An undead or a construct has no score in some places.
    scores = ("-" if is_dash(score := text(each) or "-") else score for each in value)
    return ", ".join(map(" ".join, zip(ORDER, scores, strict=True))) if len(value) == len(ORDER) else ""


def _is_bare_list(value: Any) -> bool:
    """Of scores without their names."""
    return isinstance(value, list) and any(text(each).lstrip("+-")[:1].isdigit() for each in value[:12])


def _miscounted(value: Any) -> list[Note]:
    if not _is_bare_list(value) or len(value) == len(ORDER):
        return []
    doubt = f"There are {len(value)} ability scores in place of six, so it isn't clear which is which."
    return [Note("question", key, doubt) for key in ("str", "dex")]


def _trained(item: Any) -> str:
    """Such as "Skill: Athletics 5". Older versions of 5e-database name it one level up."""
    name = at(item, "proficiency", "name") or at(item, "proficiency", "index") or at(item, "name")
    return f"{text(name).capitalize()} {text(at(item, 'value'))}"


def _nested(record: Json) -> dict[str, str]:
    trained = [_trained(item) for item in items(record.get("proficiencies"))]
    worn = (text(at(piece, "name")) for ac in items(record.get("armor_class")) for piece in items(at(ac, "armor")))
    origin = f"{text(record.get('url'))} {text(at(record, 'document', 'key'))}"
    return {
        "skills": ", ".join(each for each in trained if each.startswith("Skill")),
        "saves": ", ".join(each for each in trained if each.startswith("Saving")),
        "armour": ", ".join(worn),
        "immunities": spelled_out(at(record, "resistances_and_immunities", "condition_immunities")),
        "source": text(at(record, "document", "name")),
        "edition": next((year for year in ("2014", "2024") if year in origin), ""),
    }
