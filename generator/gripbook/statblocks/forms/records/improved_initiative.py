"""Improved Initiative's stat blocks."""

from gripbook.engine.control.games import Game
from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.forms import kind_line
from gripbook.statblocks.forms.records.picking import Json, at, items, present, spelled_out, text


def recognises(record: Json) -> bool:
    return "Name" in record and isinstance(record.get("Abilities"), dict)


def block(place: str, record: Json) -> Block:
    kind = text(record.get("Type"))
    fields = {
        "name": text(record.get("Name")),
        "source": text(record.get("Source")),
        # Its early versions wrote the size as a letter.
        "size": kind.partition(" ")[0] if kind[1:2] in ("", " ") else "",
        "type": kind.partition(",")[0],
        "challenge": text(record.get("Challenge")),
        "ac": text(at(record, "AC", "Value")),
        "armour": text(at(record, "AC", "Notes")),
        "hp": text(at(record, "HP", "Value")),
        "skills": _bonuses(record.get("Skills")),
        "saves": _bonuses(record.get("Saves")),
        "immunities": spelled_out(record.get("ConditionImmunities")),
        **{key: text(at(record, "Abilities", key.title())) for key in ("str", "dex", "con")},
    }
    entries = [entry for key in ("Traits", "Actions", "BonusActions") for entry in items(record.get(key))]
    actions = [Action(text(at(entry, "Name")), text(at(entry, "Content"))) for entry in entries]
    return Block(place, Game.FIFTH, present(fields) | kind_line.fields_of(kind), actions)


def _bonuses(listed: object) -> str:
    return ", ".join(f"{text(at(item, 'Name'))} {text(at(item, 'Modifier'))}" for item in items(listed))
