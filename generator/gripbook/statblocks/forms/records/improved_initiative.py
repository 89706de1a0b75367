"""Improved Initiative's stat blocks."""

from gripbook.engine.games.fifth import FIFTH
from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.forms import kind_line
from gripbook.statblocks.forms.records.picking import Json, at, items, present, spelled_out, text
from gripbook.statblocks.games.draft import SIZE_WORDS


def recognises(record: Json) -> bool:
    return "Name" in record and isinstance(record.get("Abilities"), dict)


def block(place: str, record: Json) -> Block:
    kind = text(record.get("Type"))
    first = kind.partition(" ")[0]
    fields = {
        "name": text(record.get("Name")),
        "source": text(record.get("Source")),
        # The size may stand alone, and early versions wrote it as a letter.
        "size": first if len(first) == 1 or first.lower() in SIZE_WORDS.split("|") else "",
        "type": kind.partition(",")[0],
        "challenge": text(record.get("Challenge")),
        "ac": text(at(record, "AC", "Value")),
        "armour": text(at(record, "AC", "Notes")),
        "hp": text(at(record, "HP", "Value")),
        "skills": spelled_out(record.get("Skills")),
        "saves": spelled_out(record.get("Saves")),
        "immunities": spelled_out(record.get("ConditionImmunities")),
        **{key: text(at(record, "Abilities", key.title())) for key in ("str", "dex", "con")},
    }
    entries = [entry for key in ("Traits", "Actions", "BonusActions", "Reactions") for entry in items(record.get(key))]
    actions = [Action(text(at(entry, "Name")), text(at(entry, "Content"))) for entry in entries]
    return Block(place, FIFTH, present(fields) | kind_line.fields_of(kind), actions)
