"""A character being filled in. Its plain facts come first, and then the totals that the engine wouldn't reach."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import floor
from typing import Any, NamedTuple

from gripbook.engine.characters import USUAL_DIE
from gripbook.engine.characters.weapons import arm_called
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.attack import Attack, Weapon
from gripbook.engine.creatures.codec import ENTRIES
from gripbook.engine.creatures.creature import Creature, Note
from gripbook.engine.creatures.figures import as_played
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.scores import modifier
from gripbook.statblocks.block import Block
from gripbook.statblocks.forms.characters.formulas import worked_out
from gripbook.statblocks.forms.records.picking import present, text
from gripbook.statblocks.games.draft import Draft, dice_in, printable, quoted

SCORES = ("str", "dex", "con", "int", "wis", "cha")
_AVERAGE = 10
_MOST_WEAPONS = 3
_HIT_DICE = (4, 6, 8, 10, 12)


class Wielded(NamedTuple):
    """A melee weapon, with the totals that the character's own sheet shows for it."""

    name: str
    equipped: bool
    bonus: int
    damage: Dice
    kind: Weapon


def label(value: Any, longest: int) -> str:
    return " ".join(printable(text(value))[:longest].split())


class Sheet(Draft):
    def __init__(self, system: str, *, name: Any, size: Any, edition: str = "") -> None:
        fields = {"name": text(name) or "Unnamed character", "size": text(size), "edition": edition}
        super().__init__(Block("", system, present(fields)))
        self.classes: list[ClassLevels] = []
        self.all_scores = dict.fromkeys(SCORES, _AVERAGE)
        self.size()
        if "size" not in self.values:
            self.put("size", "medium")
            self.notes = [Note("guess", "size", "The file doesn't settle this character's size, so Medium is used.")]
        if not text(name):
            self.guess("name", "The file gives this character no name.")

    @property
    def level(self) -> int:
        return sum(each.level for each in self.classes)

    def levels_in(self, name: str) -> int:
        return sum(each.level for each in self.classes if each.name == name)

    def modifier(self, key: Any) -> int:
        return modifier(self.all_scores.get(text(key), _AVERAGE))

    def amount(self, value: Any, key: str, source: str, known: Mapping[str, float] | None = None) -> float:
        """A number or a sum from `source`, which bears on `key`. One that can't be read is noted, and counts as 0."""
        if value is None or value is False or (isinstance(value, str) and not value.strip()):
            return 0
        written = value if isinstance(value, str) else json.dumps(value)
        if (found := worked_out(written, known or {})) is None:
            self.warn(key, f"Gripbook can't work out {quoted(written)}, from {source}, so it was left out.")
        return found or 0

    def whole(self, value: Any, key: str, source: str, known: Mapping[str, float] | None = None) -> int:
        return floor(self.amount(value, key, source, known))

    def add_class(self, name: Any, level: Any, die: Any) -> ClassLevels:
        """The first to be added is the one that the character started in."""
        called, levels = label(name, 40).lower()[:40].strip() or "adventurer", worked_out(text(level), {})
        if len(self.classes) == limits.MOST_CLASSES:
            raise InputError(f"This character has too many classes: a sheet here holds {limits.MOST_CLASSES} at most.")
        try:
            count = limits.LEVEL.load(levels)
        except InputError as error:
            given = f"is given as {quoted(text(level))}" if text(level) else "is missing"
            raise InputError(f"The level of the class {quoted(called)} {given}. {error.message}") from None
        usual = Game.named(self.block.system).hit_dice().get(called)
        sides = next((each for each in _HIT_DICE if text(die) in (f"{each}", f"d{each}")), usual)
        if sides is None:
            self.guess("classes", f"The file gives no hit die for {quoted(called)}, so a d{USUAL_DIE} is used.")
        self.classes.append(ClassLevels(called, count, None if usual and sides == usual else sides or USUAL_DIE))
        return self.classes[-1]

    def die(self, levels: ClassLevels) -> int:
        return levels.die or Game.named(self.block.system).hit_dice()[levels.name]

    def average_hit_points(self, levels: ClassLevels) -> int:
        """For that class, before Constitution. A character's very first level gives the whole die."""
        average = self.die(levels) // 2 + 1
        return levels.level * average + (self.die(levels) - average) * (levels is self.classes[0])

    def guess_hit_points(self) -> None:
        self.guess("hp", "The file doesn't give the hit points for every level, so the average roll is used.")

    def base_score(self, key: str, value: Any) -> int | None:
        """The score before anything changes it, or None if the file has no such number."""
        found = worked_out(text(value), {})
        if found is not None and found == floor(found) and limits.SCORE.low <= found <= limits.SCORE.high:
            return floor(found)
        if key in ENTRIES:
            given = f"is given as {quoted(text(value))}, which isn't a score" if text(value) else "is missing"
            self.notes.append(Note("question", key, f"{ENTRIES[key].label} {given}. Until you enter it, 10 is used."))
        return None

    def score(self, key: str, total: float) -> None:
        self.all_scores[key] = limits.SCORE.clamped(floor(total))
        if key in ENTRIES:
            self.put(key, floor(total))

    def wears(self, armour: Any, *, shield: bool) -> None:
        """`armour` is the name of the suit that is worn, or None."""
        self.put("armour", label(armour, 60) or None)
        self.put("armoured", armour is not None or (shield and self.levels_in("monk") > 0))
        if armour is None and not any(map(self.levels_in, ("barbarian", "monk", "sorcerer", "wizard"))):
            self.guess("ac", "The file shows no armour being worn, so the Armour Class is worked out without any.")

    def feats(self, names: Iterable[Any]) -> None:
        listed = list(dict.fromkeys(filter(None, (label(name, 80) for name in names))))
        self.put("feats", listed[: limits.MOST_FEATS])
        if len(listed) > limits.MOST_FEATS:
            self.warn("feats", f"Only the first {limits.MOST_FEATS} feats were kept.")

    def played(self, *attacks: Attack) -> Creature:
        """What the engine makes of the sheet so far, without rage, spells or drain."""
        return as_played(replace(self.creature().at_rest, attacks=attacks))

    def total(self, key: str, value: float) -> None:
        """Left blank if the engine reaches the same, so that it follows the character's level."""
        if ENTRIES[key].of(self.played()) != floor(value):
            self.put(key, floor(value))

    def weapon_dice(self, name: str, written: str) -> Dice | None:
        """As `written`, or else those that go with its name."""
        arm = arm_called(name, self.block.system)
        if not (dice := dice_in(written) or (arm and arm.dice)):
            self.guess("attacks", f"The file gives no damage dice for {quoted(name)}, so it was left out.")
        return dice

    def wield(self, weapons: Iterable[Wielded]) -> None:
        """Those in hand come first, and then those that hit hardest."""
        best: dict[str, Wielded] = {}
        for each in sorted(weapons, key=lambda each: (not each.equipped, -each.damage.mean)):
            best.setdefault(Attack(each.name).key, each)
        for each in list(best.values())[:_MOST_WEAPONS]:
            usual, common = self.played(Attack(each.name)).attacks[0], arm_called(each.name, self.block.system)
            self.attack(
                each.name,
                bonus=None if each.bonus == usual.bonus else each.bonus,
                damage=None if common and each.damage == usual.damage else str(each.damage),
                weapon=None if common else each.kind,
            )
        if others := [quoted(each.name) for each in list(best.values())[_MOST_WEAPONS:]]:
            listed = ", ".join(others[:5]) + " and others" * (len(others) > 5)
            self.guess("attacks", f"A sheet here holds {_MOST_WEAPONS} weapons, so these were left out: {listed}.")

    def creature(self) -> Creature:
        if not self.classes:
            raise InputError("This character has no class levels. Give it a class, and export it again.")
        return replace(super().creature(), classes=tuple(self.classes))


def is_bare_handed(name: str) -> bool:
    """The engine works out an unarmed strike for itself."""
    return bool(re.match("unarmed|flurry", name, re.I))
