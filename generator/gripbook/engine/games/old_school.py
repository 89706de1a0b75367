"""Old-school games. Their tables of ability bonuses differ, so a sheet gives the bonuses themselves."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from gripbook.engine.characters import old_school as classes
from gripbook.engine.control import attack_bonus, control_dice, control_maximum, grapple_dc
from gripbook.engine.control import citations as cite
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.control.option import Options
from gripbook.engine.control.tags import OLD_SCHOOL_TAGS
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.combatant import Alternative, Combatant, Working
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice
from gripbook.engine.games import Critical, Game
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure

# An ascending Armour Class and its descending twin add up to this, as do an attack bonus and its THAC0.
DESCENDING = 19


class OldSchool(Game):
    __slots__ = ()

    label = "Old-school"
    tag = "OSR"
    order = 3
    mode = Mode.TABLE
    critical = Critical("1 more", extra=1)
    class_dice: ClassVar[Mapping[int, tuple[str, ...]]] = {
        4: ("magic-user", "monk", "thief"),
        6: ("assassin", "cleric", "druid"),
        8: ("fighter", "paladin", "ranger"),
    }
    block_keys = ("hit_dice", "size", "save", "str_bonus")
    sheet_keys = ("level_bonus", "str_bonus", "dex_bonus", "con_bonus", "dex", "save")
    sheet_needs: ClassVar[Mapping[str, str]] = {"cm": "hp"}
    highest_level = limits.LEVEL.high
    modifiers_by_score = False
    saves_by_number = True
    concentrates = False
    tags = OLD_SCHOOL_TAGS

    def working(self, creature: Creature) -> Working:
        found = _character(creature) if creature.is_character else _monster(creature)
        return replace(found, save=None if creature.save is None else Figure.start("Saving throw", creature.save))

    def completed(self, creature: Creature) -> Creature:
        return classes.completed(creature) if creature.classes else creature

    def shares(self, creature: Creature) -> Mapping[str, int]:
        return classes.usual_bonuses(creature) if creature.classes else {}

    def attack_shares(self, creature: Creature, attack: Attack) -> tuple[int, int]:
        strength = creature.str_bonus or 0
        return strength + (creature.level_bonus or 0), strength

    def initiative(self, combatant: Combatant) -> Dice:
        return Dice.of(1, 6)

    def has_criticals(self, options: Options) -> bool:
        return bool(options.osr_criticals)

    def grips_provoke(self, options: Options) -> bool:
        return bool(options.osr_opportunity)


def _character(creature: Creature) -> Working:
    level, strength = creature.level_bonus or 0, creature.str_bonus or 0
    return Working(
        grapple_dc.old_school(level, strength, creature.dex_bonus or 0),
        attack_bonus.old_school(level, strength),
        control_dice.by_class(creature, strength, adding=False),
        control_maximum.by_hit_points(creature.hp) if creature.hp else None,
    )


def _monster(creature: Creature) -> Working:
    alternatives = []
    if creature.ac is not None:
        alternatives.append(Alternative("dc", "By Armour Class", grapple_dc.by_armour_class(creature.ac)))
    if creature.hit_dice is None:
        return Working(alternatives=tuple(alternatives))
    hit_dice, strength = HitDice.parse(creature.hit_dice), creature.str_bonus or 0
    if creature.size:
        alternatives.append(Alternative("cm", "Without its size", control_maximum.by_hit_dice(hit_dice)))
    if creature.hp:
        alternatives.append(Alternative("cm", "By hit points", control_maximum.by_hit_points(creature.hp)))
    return Working(
        grapple_dc.by_hit_dice(hit_dice),
        attack_bonus.by_hit_dice(hit_dice).adjusted("Strength bonus", strength, cite.ATTACK_ROLL),
        control_dice.for_monster(creature.size or Size.MEDIUM).adjusted("Strength bonus", strength, cite.MONSTER_DICE),
        control_maximum.by_hit_dice(hit_dice, creature.size),
        alternatives=tuple(alternatives),
        remarks=() if creature.size else ("Its size isn't given, so its control dice are those of a Medium creature.",),
    )


OLD_SCHOOL = OldSchool("osr")
