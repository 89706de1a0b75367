"""A character of Foundry VTT's pf1 system, for Pathfinder's first edition."""

import re
from collections.abc import Iterator
from typing import Any

from gripbook.engine.characters.pathfinder import SIZE_BONUS, resized
from gripbook.engine.creatures.attack import Weapon
from gripbook.engine.creatures.creature import DRAINABLE, Creature
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.errors import InputError
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.sizes import Size
from gripbook.statblocks.forms.characters.pathfinder_changes import (
    COUNTED_FEATS,
    Bonus,
    Changes,
    is_active,
    stacked,
    subtype_of,
)
from gripbook.statblocks.forms.characters.sheet import SCORES, Sheet, Wielded, is_bare_handed, label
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

_BASE_ATTACK = {"high": "@level", "med": "@level * 3 / 4", "low": "@level / 2"}
_BASE_SAVE = {"high": "2 + @level / 2", "low": "@level / 3"}
_PRESTIGE_SAVE = {"high": "(1 + @level) / 2", "low": "(1 + @level) / 3"}
_SAVES = {"fort": "con", "ref": "dex", "will": "wis"}
# Bonuses to Armour Class of these kinds add to CMD too, as all penalties do.
_GUARDING = ("dodge", "haste", "deflection", "circumstance", "insight", "luck", "morale", "profane", "sacred")
# Buffs that are one tap to end here.
_TEMPORARY = {
    "rage": "rage",
    "bloodrage": "rage",
    "enlarge person": "enlarge",
    "reduce person": "reduce",
    "bull's strength": "bulls-strength",
    "cat's grace": "cats-grace",
}
_ENHANCING = {"bulls-strength": "str", "cats-grace": "dex"}
_CASTERS = {
    "int": ("alchemist", "arcanist", "investigator", "magus", "witch", "wizard"),
    "wis": ("cleric", "druid", "hunter", "inquisitor", "ranger", "shaman", "warpriest"),
    "cha": ("antipaladin", "bard", "bloodrager", "oracle", "paladin", "skald", "sorcerer", "summoner"),
}
_LATE_CASTERS = dict.fromkeys(("antipaladin", "paladin", "ranger"), 3)
_COMBAT_CASTING = 4
_CLASS_SKILL = 3
_ARMOUR_TYPES = {"lightArmor": 1, "mediumArmor": 2, "heavyArmor": 3}


def character(record: Json) -> Creature:
    classes = [item for item in of_type(record, "class") if subtype_of(item) != "mythic"]
    if record.get("type") != "character" and (not classes or "racial" in map(subtype_of, classes)):
        raise InputError(
            "This Foundry actor is a PF1 monster, whose figures and holds can't be read reliably from its "
            "export. Paste its stat block instead."
        )
    return _Actor(record, [item for item in classes if at(system_of(item), "level") != 0]).creature()


class _Actor:
    def __init__(self, record: Json, classes: list[Any]) -> None:
        self.record, self.system = record, system_of(record)
        self.attributes = at(self.system, "attributes")
        self.active = [item for item in items(record.get("items")) if is_active(item)]
        self.sheet = Sheet(PATHFINDER, name=record.get("name"), size=self._size())
        self.known: dict[str, float] = {"attributes.encumbrance.level": 0}
        self.classes = [(item, self._class(item)) for item in classes]
        self.size = self.sheet.creature().size or Size.MEDIUM
        self.known |= {"attributes.hd.total": self.sheet.level, "size": self.size.rank}
        self.changes = Changes(self._lasting(), self.sheet, self.known)

    def creature(self) -> Creature:
        sheet = self.sheet
        if self.record.get("type") != "character":
            sheet.guess("classes", "This non-player character has only class levels, so it is read as a character.")
        if sheet.amount(at(self.attributes, "energyDrain"), "classes", "the negative levels"):
            sheet.warn("classes", "This character has negative levels, which were left out.")
        feats = (item for item in self.active if at(item, "type") == "feat")
        kinds = ((text(at(item, "name")), subtype_of(item)) for item in feats)
        sheet.feats(name for name, kind in kinds if kind in ("feat", "") or COUNTED_FEATS.match(name))
        for key in SCORES:
            self._score(key)
        self._base_attack()
        self._armour_class()
        self._maneuvers()
        self._hit_points()
        for name, score in _SAVES.items():
            self._save(name, score)
        self._escape_artist()
        self._concentration()
        sheet.wield(self._weapons())
        return sheet.creature()

    def _size(self) -> Any:
        """A spell that changes it is applied here, so the size that the spell changed is wanted."""
        size = at(self.system, "traits", "size")
        size = at(size, "base") or unwrapped(size)
        races = next((at(system_of(item), "size") for item in of_type(self.record, "race")), None)
        changed = {"enlarge", "reduce"} & set(map(_temporary, self.active))
        return (races or size) if changed else (size or races)

    def _class(self, item: Any) -> ClassLevels:
        system = system_of(item)
        names = [
            re.sub(r"\(?unchained\)?", "", text(each).lower()).strip() for each in (at(item, "name"), at(system, "tag"))
        ]
        plain = (name.partition("(")[0].strip() for name in names)
        name = next((each for each in plain if each in PATHFINDER.hit_dice()), names[0])
        levels = self.sheet.add_class(name, at(system, "level"), at(system, "hd"))
        for tag in (text(at(system, "tag")), levels.name):
            self.known |= {f"classes.{each}.level": levels.level for each in (tag, tag.lower())}
        return levels

    def _lasting(self) -> Iterator[Any]:
        """The active items, less the buffs that the engine knows, which are switched on instead."""
        others = Changes((item for item in self.active if not _temporary(item)), self.sheet, self.known)
        rages = self.sheet.levels_in("barbarian") or self.sheet.levels_in("bloodrager")
        for item in self.active:
            # Anyone else's rage is the spell, which is weaker.
            key = "" if _temporary(item) == "rage" and not rages else _temporary(item)
            # A belt's bonus doesn't stack with the spell's, and the engine knows nothing of belts.
            rivals = others.by_target.get(_ENHANCING.get(key, "none"), ())
            if key and not any("enh" in (at(change, "modifier"), at(change, "type")) for _, change in rivals):
                self.sheet.abilities[key] = True
            else:
                yield item

    def _score(self, key: str) -> None:
        sheet, given = self.sheet, at(self.system, "abilities", key)
        if (base := sheet.base_score(key, at(given, "value"))) is not None:
            drain, *harms = (
                abs(sheet.whole(at(given, each), key, "the score")) for each in ("drain", "damage", "userPenalty")
            )
            # Damage and penalties take 1 from the modifier for every 2 points.
            lost = drain + sum(each // 2 * 2 for each in harms)
            sheet.score(key, max(0, self.changes.total(key, key, start=base) - lost * (key not in DRAINABLE)))
            if lost and key in DRAINABLE:
                sheet.put(f"{key}_lost", lost)
                if lost > drain:
                    name = Creature.score_name(key)
                    sheet.guess(f"{key}_lost", f"Damage to {name} is counted as drain. Restore it when it heals.")
        self.known[f"abilities.{key}.total"] = sheet.all_scores[key]
        self.known[f"abilities.{key}.mod"] = sheet.modifier(key)

    def _by_level(self, formula: Any, key: str, levels: ClassLevels) -> int:
        known = {"level": levels.level, "hitDice": levels.level}
        return self.sheet.whole(formula, key, f"the class {quoted(levels.name)}", known)

    def _usual(self, levels: ClassLevels) -> Creature:
        """What the engine gives for that class alone, with average scores."""
        return PATHFINDER.completed(Creature("", PATHFINDER, classes=(levels,)))

    def _base_attack(self) -> None:
        total = 0
        for item, levels in self.classes:
            rate = text(at(system_of(item), "bab"))
            formula = at(system_of(item), "babFormula") if rate == "custom" else _BASE_ATTACK.get(rate)
            total += self._by_level(formula, "bab", levels) if formula else self._usual(levels).bab or 0
        self.sheet.total("bab", self.changes.total("bab", "bab", start=total))
        self.known["attributes.bab.total"] = self.bab = self.sheet.played().bab or 0

    def _save(self, name: str, score: str) -> None:
        key, given = f"{score}_save", at(self.attributes, "savingThrows", name)
        total = self.sheet.whole(at(given, "base"), key, "the saving throws")
        for item, levels in self.classes:
            save = at(system_of(item), "savingThrows", name)
            rates, rate = _PRESTIGE_SAVE if subtype_of(item) == "prestige" else _BASE_SAVE, text(unwrapped(save))
            formula = at(save, "custom") if rate == "custom" else rates.get(rate)
            total += self._by_level(formula, key, levels) if formula else getattr(self._usual(levels), key)
        total += self.sheet.modifier(at(given, "ability") or score)
        self.sheet.total(key, self.changes.total(key, name, "allSavingThrows", start=total))

    def _hit_points(self) -> None:
        sheet = self.sheet
        total = sheet.whole(at(self.attributes, "hp", "base"), "hp", "the hit points")
        for item, levels in self.classes:
            given, favoured = (at(system_of(item), *path) for path in (("hp",), ("fc", "hp", "value")))
            rolled = sheet.whole(given, "hp", "the hit points")
            # When Foundry is set to work out hit points itself, the class keeps its first level's.
            if rolled < levels.level or (levels.level > 2 and rolled == sheet.die(levels)):
                sheet.guess_hit_points()
                rolled = sheet.average_hit_points(levels)
            total += rolled + sheet.whole(favoured, "hp", "the favoured class bonus")
        total += sheet.modifier(at(self.attributes, "hpAbility") or "con") * sheet.level
        sheet.put("hp", max(sheet.level, self.changes.total("hp", "mhp", start=total)))

    def _worn(self, kind: str) -> list[Any]:
        """Foundry leaves out the subtype of armour, as the usual one."""
        worn = (item for item in self.active if at(item, "type") == "equipment")
        return [item for item in worn if (subtype_of(item) or "armor" * bool(self._armour(item, "value"))) == kind]

    def _armour(self, item: Any, part: str) -> int:
        return self.sheet.whole(at(system_of(item), "armor", part), "ac", quoted(text(at(item, "name"))))

    def _protection(self, target: str, worn: list[Any], base: int = 0) -> int:
        own = (
            Bonus(kind, self._armour(item, part)) for item in worn for kind, part in (("base", "value"), ("enh", "enh"))
        )
        return stacked((Bonus("base", base), *own, *self.changes.bonuses("ac", target)))

    def _armour_class(self) -> None:
        sheet, suits, shields = self.sheet, self._worn("armor"), self._worn("shield")
        sheet.wears(text(at(suits[0], "name")) if suits else None, shield=bool(shields))
        weights = (_ARMOUR_TYPES.get(text(at(system_of(item), "equipmentSubtype")), 1) for item in suits)
        self.known |= {"armor.type": max(weights, default=0), "shield.type": 2 * bool(shields)}
        limits = (
            self._armour(item, "dex") + self.changes.total("ac", target)
            for worn, target in ((suits, "mDexA"), (shields, "mDexS"))
            for item in worn
            if text(at(system_of(item), "armor", "dex"))
        )
        played, dexterity = sheet.played(), sheet.modifier("dex")
        bare = played.ac or 10 + dexterity + played.has("dodge-feat") - SIZE_BONUS[self.size]
        counted = min([sheet.modifier(at(self.attributes, "ac", "normal", "ability") or "dex"), *limits])
        hide = sheet.whole(at(self.attributes, "naturalAC"), "ac", "the natural armour")
        worn = self._protection("aac", suits) + self._protection("sac", shields) + self._protection("nac", [], hide)
        sheet.total("ac", bare - dexterity + counted + worn + self.changes.total("ac", "ac"))

    def _maneuvers(self) -> None:
        """What the engine doesn't count is kept apart, so that CMB and CMD still follow the character's level."""
        sheet = self.sheet
        guarding = (each for each in self.changes.bonuses("ac", "ac") if each.kind in _GUARDING or each.value < 0)
        sheet.put("more_dc", stacked((*guarding, *self.changes.bonuses("more_dc", "cmd"))))
        more = self.changes.total("more_attack", "cmb", "attack")
        nimble = sheet.played().has("agile-maneuvers") or self.size.rank <= Size.TINY.rank
        if not nimble and (score := at(self.attributes, "cmbAbility")):
            more += sheet.modifier(score) - sheet.modifier("str")
        sheet.put("more_attack", more)

    def _escape_artist(self) -> None:
        sheet, key, skill = self.sheet, "escape_artist", at(self.system, "skills", "esc")
        ranks = sheet.whole(at(skill, "rank"), key, "the Escape Artist skill")
        taught = any(at(system_of(item), "classSkills", "esc") is True for item in self.active)
        more = (
            ranks + _CLASS_SKILL * (taught and ranks > 0) + self.changes.total(key, "skill.esc", "dexSkills", "skills")
        )
        for kind, target in (("armor", "acpA"), ("shield", "acpS")):
            for item in self._worn(kind):
                eased = bool(at(system_of(item), "masterwork")) + abs(self.changes.total(key, target))
                more -= max(0, abs(self._armour(item, "acp")) - eased)
        if more or ranks:
            sheet.put(key, sheet.modifier("dex") + more)

    def _concentration(self) -> None:
        sheet, key = self.sheet, "concentration"
        books = [book for book in values(at(self.attributes, "spells", "spellbooks")) if at(book, "inUse") is not False]
        bonuses = []
        for item, levels in self.classes:
            tags = (text(at(system_of(item), "tag")) or levels.name, levels.name)
            book = next((each for each in books if at(each, "class") in tags), None)
            usual = next((score for score, names in _CASTERS.items() if levels.name in names), None)
            level = levels.level - _LATE_CASTERS.get(levels.name, 0)
            if level > 0 and (score := at(book, "ability") or at(system_of(item), "casting", "ability") or usual):
                formulas = (at(book, "cl", "formula"), at(book, "concentrationFormula"))
                more = sum(sheet.whole(each, key, "the spellbook", self.known) for each in formulas)
                bonuses.append(level + sheet.modifier(score) + more)
        if not bonuses:
            return
        total = max(bonuses) + self.changes.total(key, "concentration") + self.changes.total(key, "cl")
        if sheet.played().has_feat("Combat Casting"):
            total += _COMBAT_CASTING
            sheet.guess(key, f"The concentration bonus includes +{_COMBAT_CASTING} for Combat Casting.")
        sheet.put(key, total)

    def _weapons(self) -> Iterator[Wielded]:
        sheet, changes = self.sheet, self.changes
        finesse = sheet.played().has_feat("Weapon Finesse")
        aim = self.bab - SIZE_BONUS[self.size] + changes.total("attacks", "attack", "mattack", "wattack")
        harm = changes.total("attacks", "damage", "wdamage", "mdamage", "mwdamage")
        # An attack that was made from a weapon has the player's own changes, so it stands for both.
        attacks = [item for item in of_type(self.record, "attack") if subtype_of(item) in ("weapon", "natural", "")]
        made, carried = {text(at(item, "name")) for item in attacks}, of_type(self.record, "weapon")
        stowed = {text(at(item, "name")) for item in carried if not is_active(item)}
        for item in (*attacks, *(each for each in carried if text(at(each, "name")) not in made)):
            system, name = system_of(item), label(at(item, "name"), 60)
            action = next(iter(items(at(system, "actions"))), system)
            grip = text(at(system, "weaponSubtype") or at(system, "weapon", "type"))
            if not name or is_bare_handed(name) or grip == "ranged" or at(action, "actionType") not in ("mwak", None):
                continue
            rolled, added, sized = _damage(action)
            if not (dice := sheet.weapon_dice(name, rolled)):
                continue
            source, both_hands = quoted(name), "2h" in (grip, at(system, "held"))
            nimble = finesse and (grip == "light" or at(system, "properties", "fin"))
            scores = (at(action, "ability", "attack") or "str", *["dex"] * bool(nimble))
            magic = sheet.whole(at(system, "enh"), "attacks", source)
            bonus = aim + max(map(sheet.modifier, scores)) + (magic or bool(at(system, "masterwork")))
            bonus += sheet.whole(at(action, "attackBonus"), "attacks", source, self.known)
            times = sheet.amount(at(action, "ability", "damageMult"), "attacks", source) or (1.5 if both_hands else 1)
            strength = sheet.modifier(at(action, "ability", "damage") or "str")
            more = min(strength, 0) + int(max(strength, 0) * times) + magic + harm
            more += sheet.whole(added, "attacks", source, self.known)
            dice = resized(dice.bare, self.size.steps_above(Size.MEDIUM) * sized)
            kind = Weapon.HEAVY if both_hands else Weapon.LIGHT if grip == "light" else Weapon.ORDINARY
            kind = Weapon.REACH if at(system, "properties", "rch") else kind
            natural = subtype_of(item) == "natural"
            yield Wielded(
                name, text(at(item, "name")) not in stowed, bonus, dice + more, Weapon.UNARMED if natural else kind
            )


def _temporary(item: Any) -> str:
    return (
        _TEMPORARY.get(text(at(item, "name")).lower().replace("\u2019", "'"), "") if at(item, "type") == "buff" else ""
    )


def _damage(action: Any) -> tuple[str, str, bool]:
    """Its dice, the sum that is added to them, and whether the dice are a Medium wielder's."""
    first = next(iter(items(at(action, "damage", "parts"))), None)
    formula = verbatim(at(first, "formula") or next(iter(items(first)), None) or at(action, "weaponData", "damageRoll"))
    if found := re.fullmatch(r"sizeRoll\( ?([0-9]+), ?([0-9]+)[^()]*\)(.*)", formula):
        return f"{found[1]}d{found[2]}", found[3], True
    found = re.fullmatch(r"([0-9]{0,2}d[0-9]{1,3})(.*)", formula)
    return (found[1], found[2], first is None) if found else ("", "", True)
