"""Suggestions for old-school characters. The games differ, so each is marked, and a player may type their own."""

from gripbook.engine.characters import at_level, die_of, main_class, with_blanks_filled
from gripbook.engine.characters.weapons import armed
from gripbook.engine.control.grapple_dc import ENHANCED_DEXTERITY
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.dice import Dice

# The levels at which the attack bonus rises by 1. A priest's rises at every odd level.
_WARRIOR = (3, 4, 6, 7, 8, 9, 10, 12, 13, 15, 16, 17, 18)
_SCHOLAR = (4, 6, 8, 10, 14, 16, 19)
_PRIESTS = ("cleric", "druid", "monk")
_FIRST_SAVE = {"paladin": 12, "fighter": 14, "ranger": 14}
_USUAL_FIRST_SAVE, _SAVE_IMPROVES_UNTIL = 15, 11
_FISTS = {1: "1d4", 2: "1d6", 4: "1d8", 6: "1d10", 8: "2d6", 10: "2d8", 13: "3d8"}
_STRENGTH = {0: -2, 5: -1, 7: 0} | dict(reversed(ENHANCED_DEXTERITY))
_OTHER_SCORES = {0: -1, 9: 0, 13: 1}


def completed(creature: Creature) -> Creature:
    main, fists = main_class(creature), at_level(_FISTS, creature.levels_in("monk"), "")
    sheet = with_blanks_filled(
        creature,
        level_bonus=max(_attack_bonus(creature, each) for each in creature.classes),
        save=_FIRST_SAVE.get(main.name, _USUAL_FIRST_SAVE) + 1 - min(main.level, _SAVE_IMPROVES_UNTIL),
        martial_arts=Dice.parse(fists) if fists else None,
        **usual_bonuses(creature),
    )
    level, strength = sheet.level_bonus or 0, sheet.str_bonus or 0
    return armed(sheet, lambda arm: (level + strength, arm.dice + strength), sheet.martial_arts)


def usual_bonuses(creature: Creature) -> dict[str, int]:
    tables = {"str": _STRENGTH, "dex": _OTHER_SCORES, "con": _OTHER_SCORES}
    return {f"{key}_bonus": at_level(table, creature.score(key) or 0, 0) for key, table in tables.items()}


def monks_defence(creature: Creature) -> int | None:
    """A monk's Armour Class improves by 1 at each level after the first."""
    monk = creature.levels_in("monk")
    return monk - 1 if monk and not creature.armoured else None


def _attack_bonus(creature: Creature, levels: ClassLevels) -> int:
    if levels.name in _PRIESTS:
        return (levels.level - 1) // 2
    return sum(levels.level >= start for start in (_WARRIOR if die_of(creature, levels) >= 8 else _SCHOLAR))
