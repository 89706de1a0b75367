"""Foundry's active effects. An export holds the figures from before them, so they are applied here."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from gripbook.statblocks.forms.characters.sheet import Sheet
from gripbook.statblocks.forms.records.picking import at, items, number, system_of, text, verbatim
from gripbook.statblocks.games.draft import quoted

# In the order of Foundry's numbers for them, which is also the order that it applies them in.
_MODES: dict[str, Callable[[float, float], float]] = {
    "custom": lambda was, by: was + by,
    "multiply": lambda was, by: was * by,
    "add": lambda was, by: was + by,
    "downgrade": min,
    "upgrade": max,
    "override": lambda was, by: by,
}
_NEEDS_ATTUNING = ("required", "1")


class _Change(NamedTuple):
    priority: float
    mode: str
    value: Any
    effect: str
    passing: bool


class Affected:
    """An actor or an item under its effects. A path is such as "system.abilities.str.value"."""

    def __init__(self, document: Any, effects: Iterable[Any], sheet: Sheet, known: Mapping[str, float]) -> None:
        self.document = {"system": system_of(document), "flags": at(document, "flags")}
        self.sheet, self.known = sheet, known
        self.changes: dict[str, list[_Change]] = {}
        for effect in effects:
            passing = any(number(at(effect, "duration", unit)) for unit in ("seconds", "rounds", "turns", "value"))
            for change in items(at(effect, "changes") or at(effect, "system", "changes")):
                rank = int(number(at(change, "mode")))
                mode = text(at(change, "type")) or dict(enumerate(_MODES)).get(rank, "")
                if mode in _MODES:
                    priority = number(at(change, "priority")) or 10 * list(_MODES).index(mode)
                    found = _Change(priority, mode, at(change, "value"), quoted(name_of(effect)), passing)
                    self.changes.setdefault(re.sub(r"^data\.", "system.", text(at(change, "key"))), []).append(found)

    def _changes(self, path: str, key: str) -> Iterator[_Change]:
        for change in sorted(self.changes.get(path, ()), key=lambda each: each.priority):
            if change.passing:
                self.sheet.guess(key, f"{change.effect} is counted, though it may since have worn off.")
            yield change

    def figure(self, path: str, key: str, source: str, start: float | None = None) -> float:
        """`key` is the one that it bears on, and `source` says where a player would find it."""
        value = (
            self.sheet.amount(at(self.document, *path.split(".")), key, source, self.known) if start is None else start
        )
        for change in self._changes(path, key):
            by = self.sheet.amount(change.value, key, f"the effect {change.effect}", self.known)
            # One that can't be read comes back as 0, which mustn't wipe out a score.
            if by or text(change.value) == "0":
                value = max(-9999, min(_MODES[change.mode](value, by), 9999))
        return value

    def word(self, path: str, key: str) -> str:
        changed = [verbatim(change.value) for change in self._changes(path, key)]
        return changed[-1] if changed else verbatim(at(self.document, *path.split(".")))

    def flag(self, name: str, key: str) -> bool:
        changed = [str(change.value).lower() in ("true", "1") for change in self._changes(f"flags.dnd5e.{name}", key)]
        return changed[-1] if changed else at(self.document, "flags", "dnd5e", name) is True


def name_of(effect: Any) -> str:
    return text(at(effect, "name") or at(effect, "label"))


def is_attuned(item: Any) -> bool:
    """True too for one that needs no attuning."""
    return text(at(system_of(item), "attunement")) not in _NEEDS_ATTUNING or at(system_of(item), "attuned") is True


def on_actor(actor: Any) -> Iterator[Any]:
    """Before Foundry 11 an item's effects were copied to its owner, and the copy is the one that counts."""
    owned = items(at(actor, "items"))
    idle = {text(at(item, "_id")) for item in owned if at(system_of(item), "equipped") is False or not is_attuned(item)}
    idle.discard("")
    copied = set()
    for effect in items(at(actor, "effects")):
        origin = re.search(r"Item\.(\w+)", text(at(effect, "origin")))
        source = origin[1] if origin else None
        copied.add((source, name_of(effect)))
        if not at(effect, "disabled") and source not in idle:
            yield effect
    for item in owned:
        if at(system_of(item), "equipped") is not False and is_attuned(item):
            for effect in items(at(item, "effects")):
                fresh = (text(at(item, "_id")), name_of(effect)) not in copied
                if fresh and at(effect, "transfer") and not at(effect, "disabled") and not _enchants(effect):
                    yield effect


def on_item(item: Any) -> Iterator[Any]:
    """An enchantment with no origin is one that the item can lay on others."""
    for effect in items(at(item, "effects")):
        if _enchants(effect) and at(effect, "origin") and not at(effect, "disabled"):
            yield effect


def _enchants(effect: Any) -> bool:
    return "enchantment" in (at(effect, "type"), at(effect, "flags", "dnd5e", "type"))
