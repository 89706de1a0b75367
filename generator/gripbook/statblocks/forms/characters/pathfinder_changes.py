"""The bonuses that items give in Foundry's pf1 system, which calls them changes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from math import floor
from typing import Any, NamedTuple

from gripbook.statblocks.forms.characters.sheet import Sheet
from gripbook.statblocks.forms.records.picking import at, items, system_of, text
from gripbook.statblocks.games.draft import quoted

_STACKING = ("untyped", "untypedPerm", "dodge", "racial", "circumstance", "penalty")
# The engine counts these feats for everyone, and these features for a monk.
COUNTED_FEATS = re.compile(r"Dodge$|Agile Man|Defensive Combat Training|(?:Improved|Greater) Grapple", re.I)
_COUNTED_FOR_MONKS = re.compile(r"AC Bonus(?! \(B)|Maneuver Training(?! \(B)", re.I)


class Bonus(NamedTuple):
    """`kind` is such as "enh" or "dodge". One that `sets` a figure replaces it."""

    kind: str
    value: int
    sets: bool = False


def stacked(bonuses: Iterable[Bonus], start: int = 0) -> int:
    """Of most kinds only the best counts. Penalties all do."""
    best: dict[str, int] = {}
    total = 0
    for kind, value, sets in bonuses:
        if sets:
            start = value
        elif kind in _STACKING or value < 0:
            total += value
        else:
            best[kind] = max(value, best.get(kind, 0))
    return start + total + sum(best.values())


def is_active(item: Any) -> bool:
    system = system_of(item)
    if at(item, "type") == "buff":
        return at(system, "active") is True
    # Foundry leaves out a value that is the usual one, and things are usually equipped.
    stowed = at(system, "equipped") is False or at(system, "carried") is False or at(system, "quantity") == 0
    return not stowed and not at(system, "disabled")


class Changes:
    def __init__(self, active: Iterable[Any], sheet: Sheet, known: Mapping[str, float]) -> None:
        self.sheet, self.known = sheet, known
        self.by_target: dict[str, list[tuple[Any, Any]]] = {}
        for item in active:
            name = text(at(item, "name"))
            counted = COUNTED_FEATS.match(name) or (sheet.levels_in("monk") and _COUNTED_FOR_MONKS.match(name))
            if not (counted and at(item, "type") == "feat"):
                for change in items(at(system_of(item), "changes")):
                    # Before version 10, `target` was only the group that `subTarget` is in.
                    target = text(at(change, "subTarget") or at(change, "target"))
                    self.by_target.setdefault(target, []).append((item, change))

    def total(self, key: str, *targets: str, start: int = 0) -> int:
        """`key` is the one that they bear on."""
        return stacked(self.bonuses(key, *targets), start)

    def bonuses(self, key: str, *targets: str) -> Iterator[Bonus]:
        for item, change in (each for target in targets for each in self.by_target.get(target, ())):
            name, formula = quoted(text(at(item, "name"))), at(change, "formula")
            value = floor(self.sheet.amount(formula, key, name, {**self.known, **self._own(item)}))
            if value and at(item, "type") == "buff" and subtype_of(item) != "perm":
                self.sheet.guess(key, f"{name} is counted, though it may since have worn off.")
            if value:
                kind = text(at(change, "modifier") or at(change, "type")) or "untyped"
                yield Bonus(kind, value, at(change, "operator") in ("set", "="))

    def _own(self, item: Any) -> dict[str, float]:
        """What a formula means by its own item and its own class."""
        system = system_of(item)
        level = self.sheet.amount(at(system, "level"), "classes", quoted(text(at(item, "name"))))
        named = [at(system, "class"), *items(at(system, "associations", "classes"))]
        tags = (text(name).lower() for each in named for name in items(each))
        found = (self.known.get(f"classes.{tag}.level") or self.sheet.levels_in(tag) for tag in tags)
        of_class = level if at(item, "type") == "class" else next(filter(None, found), self.sheet.classes[0].level)
        return {"item.level": level, "level": level, "class.level": of_class, "class.unlevel": of_class}


def subtype_of(item: Any) -> str:
    """Each kind of item once had its own name for it."""
    system = system_of(item)
    return text(at(system, "subType") or at(system, f"{text(at(item, 'type'))}Type"))
