"""A character as D&D Beyond's JSON has it."""

import re
from collections.abc import Iterator
from math import ceil, floor
from typing import Any

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.games.fifth import FIFTH
from gripbook.statblocks.forms.characters.beyond_modifiers import (
    Modifier,
    features_of,
    in_force,
    is_attuned,
    modifier_of,
    tags_of,
)
from gripbook.statblocks.forms.characters.fifth import EXPERT, HALF, PROFICIENT, SAVES, SKILLS, FifthSheet, weapon_kind
from gripbook.statblocks.forms.characters.sheet import SCORES, Wielded, is_bare_handed, label
from gripbook.statblocks.forms.records.picking import Json, at, items, text
from gripbook.statblocks.games.draft import quoted

_NAMES = dict(zip(SCORES, ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), strict=True))
_STATS = {str(number): key for number, key in enumerate(SCORES, 1)}
_STAT_IDS = {key: number for number, key in _STATS.items()}
_SKILL_IDS = {"athletics": "2", "acrobatics": "3"}
_SIZES = {"2": "tiny", "3": "small", "4": "medium", "5": "large", "6": "huge", "7": "gargantuan"}
_BOOKS_OF_2024 = ("145", "148")
_LIGHT, _MEDIUM, _HEAVY, _SHIELD = "1", "2", "3", "4"
_MELEE = "1"
_FIXED_HIT_POINTS = "1"
_HIGHEST_SCORE = 20
_TRAINING = {"1": 0, "2": HALF, "3": PROFICIENT, "4": EXPERT}
# The `typeId`s of what a player can customise, in `characterValues`.
_AC, _AC_BONUSES, _AC_BASE = "1", ("2", "3"), "4"
_DAMAGE_BONUS, _HIT_BONUS, _HIT, _BY_CHARISMA = "10", "12", "13", "29"
_SKILL, _SKILL_BONUSES, _SKILL_TRAINING, _SKILL_STAT = "23", ("24", "25"), "26", "27"
_SAVE, _SAVE_BONUSES, _SAVE_TRAINING = "38", ("39", "40"), "41"


def recognises(record: Json) -> bool:
    return ("stats" in record or "overrideStats" in record) and bool(
        record.keys() & {"baseHitPoints", "bonusStats", "overrideStats"} or record.keys() >= {"classes", "modifiers"}
    )


def character(record: Json) -> Creature:
    return _Character(record).creature()


def _edition(classes: list[Any]) -> str:
    books = (text(at(book, "sourceId")) for each in classes for book in items(at(each, "definition", "sources")))
    features = (text(at(feature, "name")) for each in classes for feature in features_of(each))
    newer = any(book in _BOOKS_OF_2024 for book in books) or any(re.fullmatch("Core .+ Traits", f) for f in features)
    return "2024" if newer else "2014"


class _Character:
    def __init__(self, record: Json) -> None:
        self.record = record
        self.classes = sorted(items(record.get("classes")), key=lambda each: not at(each, "isStartingClass"))
        self.modifiers = list(in_force(record))
        self.inventory = items(record.get("inventory"))
        self.customised = {
            (text(at(each, "typeId")), text(at(each, "valueId"))): at(each, "value")
            for each in items(record.get("characterValues"))
        }
        chosen = next((each.of for each in self.modifiers if each.kind == "size"), None)
        size = chosen or _SIZES.get(text(at(record, "race", "sizeId"))) or at(record, "race", "size")
        self.sheet = FifthSheet(FIFTH, name=record.get("name"), size=size, edition=_edition(self.classes))

    def creature(self) -> Creature:
        sheet = self.sheet
        for each in self.classes:
            sheet.add_class(at(each, "definition", "name"), at(each, "level"), at(each, "definition", "hitDice"))
        self.proficiency = sheet.proficiency
        for key in SCORES:
            self._score(key)
        if more := floor(self._bonus("proficiency", "proficiency-bonus")):
            self.proficiency += more
            sheet.total("proficiency", self.proficiency)
        # Entries with such tags are bookkeeping, and a player's sheet doesn't show them as feats.
        feats = (
            each
            for each in items(self.record.get("feats"))
            if not {"__INITIAL_ASI", "__DISGUISE_FEAT"} & {*tags_of(each)}
        )
        sheet.feats(at(each, "definition", "name") for each in feats)
        sheet.extra_attacks(1 + floor(max(self._values("attacks_per_round", "set", "extra-attacks"), default=0)))
        self._hit_points()
        self._armour_class()
        for name in SKILLS:
            self._skill(name)
        for key in SAVES:
            self._save(key)
        sheet.wield(self._weapons())
        return sheet.creature()

    def _found(self, kind: str, *subjects: str) -> list[Modifier]:
        return [each for each in self.modifiers if each.kind == kind and each.of in subjects and each.always]

    def _value(self, modifier: Modifier, key: str) -> float:
        given = self.sheet.amount(modifier.value, key, f"a bonus to {modifier.of.replace('-', ' ')[:60]}")
        return given + self.sheet.modifier(_STATS.get(modifier.stat)) + self.proficiency * modifier.by_proficiency

    def _values(self, key: str, kind: str, *subjects: str) -> list[float]:
        return [self._value(each, key) for each in self._found(kind, *subjects)]

    def _bonus(self, key: str, *subjects: str) -> float:
        for each in self.modifiers:
            if each.kind == "bonus" and each.of in subjects and not each.always:
                self.sheet.guess(key, f"A bonus that counts only sometimes was left out: {quoted(each.restriction)}.")
        return sum(self._values(key, "bonus", *subjects))

    def _custom(self, key: str, kinds: tuple[str, ...], subject: str = "") -> float:
        return sum(
            self.sheet.amount(self.customised.get((kind, subject)), key, "a customised figure") for kind in kinds
        )

    def _unless_typed(self, key: str, kind: str, subject: str, total: float) -> float:
        return total if self.customised.get((kind, subject)) is None else self._custom(key, (kind,), subject)

    def _stat(self, group: str, key: str) -> Any:
        return next(
            (at(each, "value") for each in items(self.record.get(group)) if text(at(each, "id")) == _STAT_IDS[key]),
            None,
        )

    def _score(self, key: str) -> None:
        sheet, subject, typed = self.sheet, f"{_NAMES[key]}-score", self._stat("overrideStats", key)
        if (score := sheet.base_score(key, typed or self._stat("stats", key))) is None:
            return
        if typed:
            sheet.score(key, score)
            return
        raised = (each for each in self._found("bonus", "ability-score-maximum") if _STATS.get(each.stat) == key)
        highest = _HIGHEST_SCORE + sum(sheet.amount(each.value, key, "the highest score") for each in raised)
        for each in self._found("bonus", subject):
            if limit := re.search(
                r"maximum (?:is now|of) ([0-9]{2})|\+([0-9]) to score maximum", each.restriction, re.I
            ):
                highest = max(highest, int(limit[1] or _HIGHEST_SCORE + int(limit[2])))
        total = min(score + self._bonus(key, subject), max(score, highest))
        total += sheet.amount(self._stat("bonusStats", key), key, "a bonus to the score")
        sheet.score(key, max([total, *self._values(key, "set", subject)]))

    def _hit_points(self) -> None:
        sheet = self.sheet
        base, bonus, typed = (
            sheet.amount(self.record.get(f"{name}HitPoints"), "hp", "the hit points")
            for name in ("base", "bonus", "override")
        )
        # With fixed hit points, the base in the file can be left over from an earlier level.
        fixed = text(at(self.record, "preferences", "hitPointType")) == _FIXED_HIT_POINTS
        if not (base or fixed or typed):
            sheet.guess_hit_points()
        if fixed or not base:
            base = sum(map(sheet.average_hit_points, sheet.classes))
        each_level = self._found("bonus", "hit-points-per-level")
        bonus += sum(self._value(each, "hp") * (each.levels or sheet.level) for each in each_level)
        sheet.put("hp", floor(typed or max(1, base + bonus + sheet.modifier("con") * sheet.level)))

    def _worn(self, *kinds: str) -> list[tuple[float, str, str]]:
        """The Armour Class, kind and name of each equipped item of those kinds."""
        worn = (at(item, "definition") for item in self.inventory if at(item, "equipped"))
        return [
            (
                self.sheet.amount(at(each, "armorClass"), "ac", quoted(text(at(each, "name")))),
                kind,
                text(at(each, "name")),
            )
            for each in worn
            if (kind := text(at(each, "armorTypeId"))) in kinds
        ]

    def _armour_class(self) -> None:
        sheet, dexterity = self.sheet, self.sheet.modifier("dex")
        medium = max([2, *self._values("ac", "set", "ac-max-dex-armored-modifier")])
        allowed = {_LIGHT: dexterity, _MEDIUM: min(dexterity, medium), _HEAVY: 0}
        suits = [(value + allowed[kind], name) for value, kind, name in self._worn(*allowed)]
        shields = [value for value, _, _ in self._worn(_SHIELD)]
        base, name = max(suits) if suits else (self._unarmoured(shield=bool(shields)), None)
        sheet.wears(name, shield=bool(shields))
        total = self._unless_typed("ac", _AC_BASE, "", base) + max(shields, default=0) + self._custom("ac", _AC_BONUSES)
        total += self._bonus("ac", "armor-class", *["armored-armor-class"] * bool(suits))
        total += 0 if suits or shields else self._bonus("ac", "unarmored-armor-class")
        sheet.total("ac", self._unless_typed("ac", _AC, "", total))

    def _unarmoured(self, *, shield: bool) -> float:
        dexterity = self.sheet.modifier("dex")
        ignored = self._found("ignore", "unarmored-dex-ac-bonus")
        counted = 0 if ignored else min([dexterity, *self._values("ac", "set", "ac-max-dex-modifier")])
        # Only a monk's defence goes by Wisdom, and a shield ends it.
        ways = (
            each
            for each in self._found("set", "unarmored-armor-class")
            if not (shield and _STATS.get(each.stat) == "wis")
        )
        natural = self._values("ac", "set", "minimum-base-armor")
        return max([10 + dexterity, *natural, *(10 + counted + self._value(each, "ac") for each in ways)])

    def _skill(self, name: str) -> None:
        number = _SKILL_IDS[name]
        score = _STATS.get(text(self.customised.get((_SKILL_STAT, number))), SKILLS[name])
        subjects = (name, "ability-checks", f"{_NAMES[score]}-ability-checks")
        grades = {
            "expertise": EXPERT,
            "proficiency": PROFICIENT,
            "half-proficiency": HALF,
            "half-proficiency-round-up": HALF,
        }
        training = max((times for kind, times in grades.items() if self._found(kind, *subjects)), default=0)
        training = _TRAINING.get(text(self.customised.get((_SKILL_TRAINING, number))), training)
        rounded = ceil if self._found("half-proficiency-round-up", *subjects) else floor
        total = self.sheet.modifier(score) + rounded(training * self.proficiency)
        more = self._bonus(name, *subjects) + self._custom(name, _SKILL_BONUSES, number)
        self.sheet.skill(name, training, self._unless_typed(name, _SKILL, number, total + more))

    def _save(self, score: str) -> None:
        key, number, subjects = f"{score}_save", _STAT_IDS[score], ("saving-throws", f"{_NAMES[score]}-saving-throws")
        # What the first class gives is the engine's to say, and a file can only add to it.
        usual = getattr(self.sheet.played(), key) != self.sheet.modifier(score)
        training = _TRAINING.get(
            text(self.customised.get((_SAVE_TRAINING, number))), bool(usual or self._found("proficiency", *subjects))
        )
        more = self._bonus(key, *subjects) + self._custom(key, _SAVE_BONUSES, number)
        total = self.sheet.modifier(score) + training * self.proficiency + more
        self.sheet.total(key, self._unless_typed(key, _SAVE, number, total))

    def _weapons(self) -> Iterator[Wielded]:
        sheet, everywhere = (
            self.sheet,
            self._bonus("attacks", "melee-attacks", "melee-weapon-attacks", "weapon-attacks"),
        )
        for item in self.inventory:
            definition, number = at(item, "definition"), text(at(item, "id"))
            name = label(at(definition, "name"), 60)
            if not name or is_bare_handed(name) or text(at(definition, "attackType")) != _MELEE:
                continue
            if not (dice := sheet.weapon_dice(name, text(at(definition, "damage", "diceString")))):
                continue
            properties = [text(at(each, "name")).lower() for each in items(at(definition, "properties"))]
            score = sheet.weapon_modifier(properties)
            score = max(score, sheet.modifier("cha")) if self.customised.get((_BY_CHARISMA, number)) else score
            granted = map(modifier_of, items(at(definition, "grantedModifiers")) if is_attuned(item) else ())
            magic = sum(self._value(each, "attacks") for each in granted if (each.kind, each.of) == ("bonus", "magic"))
            bonus = score + magic + self.proficiency + everywhere + self._custom("attacks", (_HIT_BONUS,), number)
            bonus = self._unless_typed("attacks", _HIT, number, bonus)
            damage = dice + floor(score + magic + self._custom("attacks", (_DAMAGE_BONUS,), number))
            yield Wielded(name, bool(at(item, "equipped")), floor(bonus), damage, weapon_kind(properties))
