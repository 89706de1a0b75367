"""Foundry VTT's actors. They store no totals, so a dnd5e monster's bonuses are added up here."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import floor

from gripbook.engine.control.control_maximum import proficiency_by_challenge
from gripbook.engine.creatures.creature import Creature, Note
from gripbook.engine.errors import InputError
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.scores import modifier
from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.forms.characters import foundry_fifth, foundry_pathfinder
from gripbook.statblocks.forms.records.foundry_items import Owner, action
from gripbook.statblocks.forms.records.picking import (
    Json,
    at,
    items,
    number,
    present,
    spelled_out,
    system_of,
    text,
    unwrapped,
)
from gripbook.statblocks.games.draft import quoted

_SKILLS = {"athletics": ("ath", "str"), "acrobatics": ("acr", "dex")}
_CHANGED = re.compile(r"abilities\.(str|dex)\.value|skills\.(ath|acr)\.(?:value|bonuses\.check)|traits\.(size)")


def recognises(record: Json) -> bool:
    return isinstance(at(system_of(record), "abilities"), dict) and "attributes" in system_of(record)


def read(place: str, record: Json) -> Block | Creature:
    match _game(record):
        case "dnd5e":
            return foundry_fifth.character(record) if record.get("type") == "character" else _block(place, record)
        case "pf1":
            return foundry_pathfinder.character(record)
        case other:
            game = {"pf2e": "PF2", "D35E": "D&D 3.5"}.get(other, f"the system {quoted(other)}")
            raise InputError(f"This Foundry actor is for {game}. Only dnd5e and pf1 actors can be read.")


def _block(place: str, record: Json) -> Block:
    actor = _Actor(record)
    system = actor.system
    kind = at(system, "details", "type")
    fields = {
        "name": text(record.get("name")),
        "source": text(at(system, "source", "book")) or text(at(system, "details", "source")),
        "edition": text(at(system, "source", "rules")),
        "size": text(unwrapped(at(system, "traits", "size"))),
        "type": ("swarm of " if at(kind, "swarm") else "") + (text(kind) or text(at(kind, "value"))),
        "challenge": text(unwrapped(at(system, "details", "cr"))),
        "proficiency": str(actor.proficiency) if actor.level else "",
        "ac": actor.armour_class(),
        "armour": ", ".join(text(at(item, "name")) for item in actor.worn),
        "hp": text(at(system, "attributes", "hp", "max")),
        "skills": ", ".join(f"{name} {bonus}" for name in _SKILLS if (bonus := actor.skill(name)) is not None),
        "saves": ", ".join(f"{key} {actor.save(key)}" for key in ("str", "dex", "con", "wis")),
        "immunities": spelled_out(at(system, "traits", "ci")),
        **{key: text(at(system, "abilities", key, "value")) for key in ("str", "dex", "con")},
    }
    return Block(place, FIFTH, present(fields), actor.actions(), [*actor.notes, *_effects(record)])


def _game(record: Json) -> str:
    """Foundry's id for its system. Pathfinder's second edition has modifiers and no scores."""
    system = system_of(record)
    strength = at(system, "abilities", "str")
    named = text(at(record, "_stats", "systemId") or at(record, "flags", "exportSource", "system"))
    if (at(strength, "mod") is not None and at(strength, "value") is None) or at(system, "saves", "fortitude"):
        return "pf2e"
    if named == "pf1" or any(at(system, "attributes", key) for key in ("cmd", "bab", "cmbAbility")):
        has_grapple = at(system, "attributes", "grapple") and not at(system, "attributes", "cmd")
        return named or ("D35E" if has_grapple else "pf1")
    # The monsters of games that grew from dnd5e have its shape, but their classes are their own.
    return named if named and record.get("type") == "character" else "dnd5e"


def _effects(record: Json) -> Iterator[Note]:
    """An export holds the figures from before any active effect."""
    carried = (
        effect for item in items(record.get("items")) for effect in items(at(item, "effects")) if at(effect, "transfer")
    )
    for effect in (*items(record.get("effects")), *carried):
        keys = " ".join(text(at(change, "key")) for change in items(at(effect, "changes")))
        if not at(effect, "disabled") and (changed := _CHANGED.search(keys)):
            name = quoted(text(at(effect, "name") or at(effect, "label")))
            key = {"ath": "athletics", "acr": "acrobatics"}.get(part := "".join(changed.groups("")), part)
            yield Note("warning", key, f"In Foundry, the effect {name} changes this figure. That change was left out.")


class _Actor:
    def __init__(self, record: Json) -> None:
        self.system = system_of(record)
        self.items = items(record.get("items"))
        self.notes: list[Note] = []
        self.names = {text(at(item, "_id")): text(at(item, "name")) for item in self.items}
        self.level = sum(
            int(number(at(system_of(item), "levels"))) for item in self.items if at(item, "type") == "class"
        )
        rating = Fraction(number(unwrapped(at(self.system, "details", "cr"))))
        self.proficiency = proficiency_by_challenge(Fraction(self.level) or rating)
        self.worn = [
            item
            for item in self.items
            if at(item, "type") == "equipment"
            and at(system_of(item), "equipped")
            and at(system_of(item), "armor", "value")
        ]

    def modifier(self, ability: str) -> int:
        return modifier(int(number(at(self.system, "abilities", ability, "value")) or 10))

    def save(self, ability: str) -> int:
        trained = number(at(self.system, "abilities", ability, "proficient"))
        return self.modifier(ability) + floor(trained * self.proficiency)

    def skill(self, name: str) -> int | None:
        key, usual = _SKILLS[name]
        skill = at(self.system, "skills", key)
        ability = text(at(skill, "ability")) or usual
        holders = (
            at(skill, "bonuses"),
            at(self.system, "abilities", ability, "bonuses"),
            at(self.system, "bonuses", "abilities"),
        )
        extras = [*(text(at(holder, "check")) for holder in holders), text(at(holders[-1], "skill"))]
        trained, extra = number(at(skill, "value")), sum(map(number, extras))
        if any(each.strip("+0 ") and not number(each) for each in extras):
            self.notes.append(
                Note("warning", name, f"Its {name.title()} has a formula for a bonus, which was left out.")
            )
        return self.modifier(ability) + floor(trained * self.proficiency + extra) if trained or extra else None

    def armour_class(self) -> str:
        ac = at(self.system, "attributes", "ac")
        method = at(ac, "calc")
        if method not in ("default", "natural"):
            return text(at(ac, "flat") if method == "flat" else at(ac, "value"))
        base, shield = 10 + self.modifier("dex"), 0.0
        for item in self.worn:
            armour = at(system_of(item), "armor")
            kind = at(system_of(item), "type", "value") or at(armour, "type")
            value = number(at(armour, "value")) + number(at(armour, "magicalBonus"))
            if kind == "shield":
                shield = value
            elif kind in ("light", "medium", "heavy"):
                most = 99 if at(armour, "dex") is None else number(at(armour, "dex"))
                base = int(value + (0 if kind == "heavy" else min(most, self.modifier("dex"))))
        return str(int((number(at(ac, "flat")) or base if method == "natural" else base) + shield))

    def actions(self) -> list[Action]:
        modifiers = {key: self.modifier(key) for key in ("str", "dex", "con", "int", "wis", "cha")}
        owner = Owner(modifiers, self.proficiency, text(at(self.system, "attributes", "spellcasting")), self.names, [])
        usable = (item for item in self.items if at(item, "type") in ("weapon", "feat"))
        found = [action(text(at(item, "name")), system_of(item), owner) for item in usable]
        for formula in owner.doubts[:5]:
            doubt = f"An attack's formula, {quoted(formula)}, couldn't be worked out. Check its bonus and damage."
            self.notes.append(Note("warning", "attacks", doubt))
        return found
