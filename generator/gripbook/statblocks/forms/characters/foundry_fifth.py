"""A character of Foundry VTT's dnd5e system, versions 2 to 5."""

import re
from collections.abc import Iterator
from math import ceil, floor
from typing import Any

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.games.fifth import FIFTH
from gripbook.statblocks.forms.characters.fifth import HALF, PROFICIENT, SAVES, SKILLS, FifthSheet, weapon_kind
from gripbook.statblocks.forms.characters.foundry_effects import Affected, is_attuned, name_of, on_actor, on_item
from gripbook.statblocks.forms.characters.sheet import SCORES, Wielded, is_bare_handed, label
from gripbook.statblocks.forms.records.picking import (
    Json,
    at,
    items,
    of_type,
    system_of,
    text,
    unwrapped,
    values,
    verbatim,
)
from gripbook.statblocks.games.draft import quoted

_PROPERTIES = {"fin": "finesse", "hvy": "heavy", "lgt": "light", "rch": "reach", "two": "two-handed"}
_USUAL_AC = "@attributes.ac.armor + @attributes.ac.dex"
_AC_FORMULAS = {
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
_MOST_DEXTERITY = {"light": 99, "medium": 2, "heavy": 0, "natural": 99}


def character(record: Json) -> Creature:
    return _Actor(record).creature()


class _Actor:
    def __init__(self, record: Json) -> None:
        self.record, self.system = record, system_of(record)
        first = text(at(self.system, "details", "originalClass"))
        self.class_items = sorted(of_type(record, "class"), key=lambda item: text(at(item, "_id")) != first)
        rules = [text(at(system_of(item), "source", "rules")) for item in self.class_items]
        self.edition = "2024" if "2024" in rules else "2014"
        size = unwrapped(at(self.system, "traits", "size"))
        self.sheet = FifthSheet(FIFTH, name=record.get("name"), size=size, edition=self.edition)
        self.known: dict[str, float] = {}
        effects = list(on_actor(record))
        self.sheet.abilities["rage"] = any(name_of(each) == "Rage" for each in effects)
        self.actor = Affected(record, (each for each in effects if name_of(each) != "Rage"), self.sheet, self.known)

    def creature(self) -> Creature:
        self._classes()
        self._scores()
        self._size()
        self._feats()
        self._hit_points()
        self._armour_class()
        for name in SKILLS:
            self._skill(name)
        self._saves()
        self.sheet.wield(self._weapons())
        return self.sheet.creature()

    def _classes(self) -> None:
        for item in self.class_items:
            system = system_of(item)
            # A translated class keeps its English identifier.
            identifier = text(at(system, "identifier"))
            name = identifier if identifier in FIFTH.hit_dice() else at(item, "name")
            die = at(system, "hd", "denomination") or at(system, "hitDice")
            levels = self.sheet.add_class(name, at(system, "levels"), die)
            self.known[f"classes.{identifier or levels.name}.levels"] = levels.level
        self.known |= dict.fromkeys(("prof", "attributes.prof"), self.sheet.proficiency)
        self.known["details.level"] = self.sheet.level

    def _scores(self) -> None:
        for key in SCORES:
            if (base := self.sheet.base_score(key, at(self.system, "abilities", key, "value"))) is not None:
                self.sheet.score(key, self.actor.figure(f"system.abilities.{key}.value", key, "the score", base))
            self.known[f"abilities.{key}.value"] = self.sheet.all_scores[key]
            self.known[f"abilities.{key}.mod"] = self.sheet.modifier(key)

    def _size(self) -> None:
        if "system.traits.size" in self.actor.changes:
            self.sheet.block.fields["size"] = self.actor.word("system.traits.size", "size")
            self.sheet.size()

    def _feats(self) -> None:
        kinds = [
            (text(at(item, "name")), at(system_of(item), "type", "value")) for item in of_type(self.record, "feat")
        ]
        # The oldest files don't tell feats from class features.
        self.sheet.feats(name for name, kind in kinds if kind == "feat" or (not kind and name == "Grappler"))
        self.sheet.extra_attacks(1 + any(name.startswith("Extra Attack") for name, _ in kinds))

    def _hit_points(self) -> None:
        path, source = "system.attributes.hp", "the hit points"
        total = self.sheet.amount(at(self.system, "attributes", "hp", "max"), "hp", source)
        if not total:
            total = sum(map(self._class_hit_points, self.class_items, self.sheet.classes))
            total += self.actor.figure(f"{path}.bonuses.level", "hp", source) * self.sheet.level
            total += self.actor.figure(f"{path}.bonuses.overall", "hp", source)
        self.sheet.put("hp", floor(self.actor.figure(f"{path}.max", "hp", source, total)))

    def _class_hit_points(self, item: Any, levels: ClassLevels) -> int:
        steps = values(at(system_of(item), "advancement"))
        rolls = next((at(each, "value") for each in steps if at(each, "type") == "HitPoints"), None)
        die, total = self.sheet.die(levels), 0
        named = {"max": die, "avg": die // 2 + 1}
        for level in range(1, levels.level + 1):
            roll = at(rolls, str(level))
            gained = named.get(text(roll)) or self.sheet.whole(roll, "hp", "the hit points")
            if not gained:
                self.sheet.guess_hit_points()
                gained = named["max" if level == 1 and levels is self.sheet.classes[0] else "avg"]
            total += max(1, gained + self.sheet.modifier("con"))
        return total

    def _worn(self, *kinds: str) -> tuple[Any, str, float]:
        """The first equipped item of those kinds, its kind and its Armour Class."""
        for item in of_type(self.record, "equipment"):
            system, name = system_of(item), quoted(text(at(item, "name")))
            kind = text(at(system, "type", "value") or at(system, "armor", "type"))
            if kind in kinds and at(system, "equipped"):
                armour = Affected(item, on_item(item), self.sheet, self.known)
                magic = armour.figure("system.armor.magicalBonus", "ac", name) * is_attuned(item)
                return item, kind, armour.figure("system.armor.value", "ac", name) + magic
        return None, "", 0

    def _armour_class(self) -> None:
        sheet, actor, path, source = self.sheet, self.actor, "system.attributes.ac", "the Armour Class"
        (suit, kind, armour), (shield, _, cover) = self._worn(*_MOST_DEXTERITY), self._worn("shield")
        sheet.wears(text(at(suit, "name")) if suit and kind != "natural" else None, shield=shield is not None)
        limit = at(system_of(suit), "armor", "dex")
        most = _MOST_DEXTERITY.get(kind, 99) if limit is None else sheet.amount(limit, "ac", source)
        dexterity = 0 if kind == "heavy" else min(most, sheet.modifier("dex"))
        parts = {"armor": armour or 10, "base": armour or 10, "dex": dexterity, "shield": cover}
        self.known |= {f"attributes.ac.{name}": value for name, value in parts.items()}
        method = actor.word(f"{path}.calc", "ac")
        formula = actor.word(f"{path}.formula", "ac") if method == "custom" else _AC_FORMULAS.get(method)
        if method in ("flat", "natural"):
            base = actor.figure(f"{path}.flat", "ac", source)
        else:
            base = sheet.amount(formula, "ac", source, self.known)
        if not base and method not in ("default", ""):
            sheet.guess("ac", "The file's way of finding Armour Class isn't clear, so armour and Dexterity are used.")
        if not base or method != "flat":
            base = base or sheet.amount(_USUAL_AC, "ac", source, self.known)
            base += cover + actor.figure(f"{path}.bonus", "ac", source, 0)
        sheet.total("ac", base)

    def _bonuses(self, key: str, source: str, *paths: str) -> float:
        return sum(self.actor.figure(f"system.{path}", key, source) for path in paths)

    def _skill(self, name: str) -> None:
        path, source, bonus = f"skills.{name[:3]}", f"the {name.title()} skill", self.sheet.proficiency
        score = self.actor.word(f"system.{path}.ability", name) or SKILLS[name]
        training = self._bonuses(name, source, f"{path}.value")
        trained = floor(training * bonus)
        if training < PROFICIENT and self.edition == "2014" and self.actor.flag("remarkableAthlete", name):
            trained = ceil(HALF * bonus)
        elif training < PROFICIENT and self.actor.flag("jackOfAllTrades", name):
            trained = floor(HALF * bonus)
        everywhere = ("bonuses.abilities.check", "bonuses.abilities.skill", f"abilities.{score}.bonuses.check")
        more = self._bonuses(name, source, f"{path}.bonuses.check", *everywhere)
        self.sheet.skill(name, training, self.sheet.modifier(score) + trained + more)

    def _saves(self) -> None:
        sheet, source = self.sheet, "the saving throws"
        for score in SAVES:
            key, path = f"{score}_save", f"abilities.{score}"
            training = max(self._bonuses(key, source, f"{path}.proficient"), self.actor.flag("diamondSoul", key))
            more = self._bonuses(key, source, f"{path}.bonuses.save", "bonuses.abilities.save")
            sheet.total(key, sheet.modifier(score) + training * sheet.proficiency + more)
        more = self._bonuses("concentration", "concentration", "attributes.concentration.bonuses.save")
        sheet.total("concentration", (sheet.played().con_save or 0) + more)

    def _weapons(self) -> Iterator[Wielded]:
        sheet = self.sheet
        for item in of_type(self.record, "weapon"):
            system, name = system_of(item), label(at(item, "name"), 60)
            activity = next((each for each in values(at(system, "activities")) if at(each, "type") == "attack"), None)
            ranged = text(at(system, "type", "value") or at(system, "weaponType")).endswith("R")
            if not name or is_bare_handed(name) or ranged or at(system, "actionType") == "rwak":
                continue
            rolled, added = _base_damage(system)
            if not (dice := sheet.weapon_dice(name, rolled)):
                continue
            properties, source = _properties(system), quoted(name)
            named = text(at(activity, "attack", "ability") or at(system, "ability"))
            named = text(at(self.system, "attributes", "spellcasting")) if named == "spellcasting" else named
            score = sheet.modifier(named) if named else sheet.weapon_modifier(properties)
            weapon = Affected(item, on_item(item), sheet, self.known)
            magic = weapon.figure("system.magicalBonus", "attacks", source) * is_attuned(item)
            own = at(activity, "attack", "bonus") or at(system, "attack", "bonus") or at(system, "attackBonus")
            bonus = sheet.amount(own, "attacks", source, self.known)
            if not (at(activity, "attack", "flat") or at(system, "attack", "flat")):
                bonus += score + magic + sheet.proficiency * (at(system, "proficient") not in (0, False))
                bonus += self._bonuses("attacks", "the bonus to melee attacks", "bonuses.mwak.attack")
            more = sheet.amount(added, "attacks", source, self.known | {"mod": score}) + magic
            more += self._bonuses("attacks", "the bonus to melee damage", "bonuses.mwak.damage")
            equipped = bool(at(system, "equipped"))
            yield Wielded(name, equipped, floor(bonus), dice.bare + floor(more), weapon_kind(properties))


def _base_damage(system: Any) -> tuple[str, str]:
    """Its dice, and the sum that is added to them."""
    base = at(system, "damage", "base")
    if at(base, "denomination") and not at(base, "custom", "enabled"):
        bonus = verbatim(at(base, "bonus")) or "0"
        dice = f"{text(at(base, 'number'))}d{text(at(base, 'denomination'))}"
        return dice, bonus if "@mod" in bonus else f"@mod + {bonus}"
    older = [verbatim(formula) for part in items(at(system, "damage", "parts")) for formula in items(part)[:1]]
    formula = verbatim(at(base, "custom", "formula")) or next(iter(older), "")
    found = re.fullmatch(r"([0-9]{0,2}d[0-9]{1,3})(.*)", formula)
    return (found[1], found[2]) if found else (formula, "@mod")


def _properties(system: Any) -> list[str]:
    """Version 2 has an object of switches where later ones have a list."""
    given = at(system, "properties")
    return [name for key, name in _PROPERTIES.items() if at(given, key) or key in items(given)]
