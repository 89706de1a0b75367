"""The Pathfinder reference document as JSON, which keeps a creature's special abilities in nested sections."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from gripbook.statblocks.block import Action
from gripbook.statblocks.forms.records.picking import Json, at, items, spelled_out, text
from gripbook.statblocks.forms.text.traits import is_always_free
from gripbook.statblocks.games.passages import MOST_PASSAGES


def flattened(record: Json) -> tuple[Json, list[Action]]:
    """The record with plain keys, and its special abilities. A record of another kind comes back as it was."""
    # A dragon's record has only the figures that its ages start from, and no type.
    is_theirs = "creature_type" in record or text(record.get("url")).startswith("pfsrd:")
    if record.get("type") != "creature" or not is_theirs:
        return record, []
    plain = record | {"type": record.get("creature_type"), "system": "pf1"}
    if is_always_free(spelled_out(record.get("spells"))):
        plain["defensive_abilities"] = f"{text(record.get('defensive_abilities'))}, freedom of movement"
    return plain, list(islice(_abilities(record, 0), MOST_PASSAGES))


def _abilities(section: Any, depth: int) -> Iterator[Action]:
    for part in items(at(section, "sections")) if depth < 4 else ():
        if at(part, "type") == "ability":
            # A poison or a disease has its save one level down.
            saves = (text(at(affliction, "save")) for affliction in items(at(part, "sections"))[:4])
            yield Action(text(at(part, "name")), " ".join([*saves, text(at(part, "body"))]).strip())
        else:
            yield from _abilities(part, depth + 1)
