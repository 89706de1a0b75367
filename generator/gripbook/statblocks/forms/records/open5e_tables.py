"""Open5e v2's data files, which keep creatures, their actions and their traits in three tables."""

from collections.abc import Iterator
from typing import Any

from gripbook.engine.creatures.creature import Note
from gripbook.statblocks.forms.records.picking import Json, at, items, text

NO_ACTIONS = Note(
    "warning",
    "attacks",
    "Open5e's Creature.json has no actions or traits, so this creature has no attacks or grabs. "
    "Paste CreatureAction.json and CreatureTrait.json in with it, or join the three into one file.",
)
_PARTS = {"api_v2.creatureaction": "actions", "api_v2.creaturetrait": "traits"}


def lacks_actions(record: Json) -> bool:
    return "ability_score_strength" in record and "actions" not in record


def joined(documents: Any) -> Any:
    """The same documents, with each creature's actions and traits put into it."""
    rows = list(_rows(documents, 0))
    creatures = {text(row.get("pk")): row["fields"] for row in rows if row["model"] == "api_v2.creature"}
    if any(row["model"] == "api_v2.creatureaction" for row in rows):
        # The books of one table may not be the books of the other.
        books = {text(row["fields"].get("parent")).partition("_")[0] for row in rows}
        for key, creature in creatures.items():
            creature.update({"actions": []} if key.partition("_")[0] in books else {})
    for row in rows:
        if row["model"] in _PARTS and (creature := creatures.get(text(row["fields"].get("parent")))):
            part = _PARTS[row["model"]]
            creature[part] = listed = items(creature.get(part))
            listed.append(row["fields"])
    return documents


def _rows(value: Any, depth: int) -> Iterator[Json]:
    if isinstance(at(value, "model"), str) and isinstance(at(value, "fields"), dict):
        yield value
    elif isinstance(value, list) and depth < 3:
        for item in value:
            yield from _rows(item, depth + 1)
