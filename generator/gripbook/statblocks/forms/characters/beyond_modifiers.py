"""D&D Beyond keeps every bonus as a modifier, and lists many that aren't in force."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from gripbook.statblocks.forms.records.picking import Json, at, items, number, text, verbatim

# Other restrictions name a circumstance, such as "while raging".
_ALWAYS = re.compile(r"$|.*\b(?:maximum|already)", re.I)


class Modifier(NamedTuple):
    """`kind` is such as "bonus" or "set", and `of` such as "strength-score". `levels` are its own class's."""

    kind: str
    of: str
    value: Any
    stat: str
    restriction: str
    by_proficiency: bool
    levels: int | None

    @property
    def always(self) -> bool:
        return bool(_ALWAYS.match(self.restriction))


def modifier_of(entry: Any, levels: int | None = None) -> Modifier:
    value = next((each for each in (at(entry, "value"), at(entry, "fixedValue")) if each is not None), None)
    kind, of, stat, restriction = (text(at(entry, key)) for key in ("type", "subType", "statId", "restriction"))
    return Modifier(kind, of, value, stat, restriction, 1 in items(at(entry, "bonusTypes")), levels)


def in_force(record: Json) -> Iterator[Modifier]:
    listed = at(record, "modifiers")
    # A 2024 background's increases take the place of the species' own.
    replaced = any("__INITIAL_ASI" in tags_of(feat) for feat in items(record.get("feats")))
    for each in map(modifier_of, items(at(listed, "race"))):
        if not (replaced and each.kind == "bonus" and each.of.endswith("-score")):
            yield each
    for group in ("background", "feat", "condition"):
        yield from map(modifier_of, items(at(listed, group)))
    yield from _of_classes(record)
    yield from _of_items(record)


def tags_of(feat: Any) -> list[str]:
    return [verbatim(at(each, "tagName")) for each in items(at(feat, "definition", "categories"))]


def is_attuned(item: Any) -> bool:
    """True too for one that needs no attuning."""
    return bool(at(item, "isAttuned") or not at(item, "definition", "canAttune"))


def features_of(taken: Any) -> list[Any]:
    """All that a class and its subclass have, at any level."""
    listed = (at(taken, "definition", "classFeatures"), at(taken, "subclassDefinition", "classFeatures"))
    chosen = [at(each, "definition") for each in items(at(taken, "classFeatures"))]
    return [*chosen, *items(listed[0]), *items(listed[1])]


def _of_classes(record: Json) -> Iterator[Modifier]:
    classes = items(record.get("classes"))
    owners = {text(at(each, "id")): (taken, each) for taken in classes for each in features_of(taken) if at(each, "id")}
    for entry in items(at(record, "modifiers", "class")):
        taken, feature = owners.get(text(at(entry, "componentId")), (None, None))
        level = int(number(at(taken, "level")))
        # A second class doesn't bring its saving throws.
        later = len(classes) > 1 and at(taken, "isStartingClass") is False
        basic = re.match("Proficiencies|Core ", text(at(feature, "name")))
        barred = later and basic and at(entry, "availableToMulticlass") is False
        if number(at(feature, "requiredLevel")) <= level and not barred:
            yield modifier_of(entry, level or None)


def _of_items(record: Json) -> Iterator[Modifier]:
    listed: dict[str, list[Any]] = {}
    for entry in items(at(record, "modifiers", "item")):
        listed.setdefault(text(at(entry, "componentId")), []).append(entry)
    carried, counted = set(), set()
    for item in items(record.get("inventory")):
        definition = at(item, "definition")
        key = text(at(definition, "id")) or f"named {text(at(definition, 'name'))}"
        carried.add(key)
        used = at(item, "equipped") or (at(definition, "canEquip") is False and at(item, "isAttuned"))
        if used and is_attuned(item) and not at(definition, "isConsumable") and key not in counted:
            counted.add(key)
            entries = listed.get(key) or items(at(definition, "grantedModifiers"))
            yield from (
                modifier_of(each) for each in entries if at(item, "isAttuned") or not at(each, "requiresAttunement")
            )
    # Nothing says that these aren't in force.
    yield from (modifier_of(each) for key, entries in listed.items() if key not in carried for each in entries)
