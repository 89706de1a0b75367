"""5e's classes."""

from gripbook.engine.characters import at_level, with_blanks_filled
from gripbook.engine.characters.weapons import Arm, armed
from gripbook.engine.control.control_maximum import proficiency_by_challenge
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice

# Of the saves that a grapple calls for, the classes that are proficient in each. Only a first class counts.
_SAVES = {
    "str": ("barbarian", "fighter", "monk", "ranger"),
    "dex": ("bard", "monk", "ranger", "rogue"),
    "con": ("artificer", "barbarian", "fighter", "sorcerer"),
    "wis": ("cleric", "druid", "paladin", "warlock", "wizard"),
}
_MONK_HAS_EVERY_SAVE = 14
_ATTACKS = {"fighter": {5: 2, 11: 3, 20: 4}} | {name: {5: 2} for name in ("barbarian", "monk", "paladin", "ranger")}
_MARTIAL_ARTS = {1: 4, 5: 6, 11: 8, 17: 10}
_LARGER_IN_2024 = 2
# The score that each class adds to its defence without armour.
DEFENCES = {"barbarian": "con", "monk": "wis"}


def completed(creature: Creature) -> Creature:
    trained = proficiency_by_challenge(creature.level) if creature.proficiency is None else creature.proficiency
    first, monk = creature.classes[0].name, creature.levels_in("monk")
    saves = {
        f"{key}_save": (creature.modifier(key) or 0) + trained * (first in names or monk >= _MONK_HAS_EVERY_SAVE)
        for key, names in _SAVES.items()
    }
    sides = at_level(_MARTIAL_ARTS, monk, 0) + _LARGER_IN_2024 * (creature.edition == "2024")
    defence = unarmoured_defence(creature)
    sheet = with_blanks_filled(
        creature,
        proficiency=trained,
        attacks_per_round=max(at_level(_ATTACKS.get(each.name, {}), each.level, 1) for each in creature.classes),
        martial_arts=Dice.of(1, sides) if monk else None,
        ac=None if defence is None else 10 + (creature.modifier("dex") or 0) + defence,
        concentration=saves["con_save"] if creature.con_save is None else creature.con_save,
        **saves,
    )

    def wielding(arm: Arm) -> tuple[int, Dice]:
        nimble = arm.finesse or (monk and arm.kind.value not in ("heavy", "reach"))
        bonus = max(creature.modifier(key) or 0 for key in (("str", "dex") if nimble else ("str",)))
        return trained + bonus, arm.dice + bonus

    return armed(sheet, wielding, sheet.martial_arts)


def unarmoured_defence(creature: Creature) -> int | None:
    """None if it hasn't that feature, or wears armour. One with both classes takes the better."""
    scores = [score for name, score in DEFENCES.items() if creature.levels_in(name)]
    return max(0, *(creature.modifier(score) or 0 for score in scores)) if scores and not creature.armoured else None
