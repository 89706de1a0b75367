"""Pathfinder's classes, and the Combat Maneuver Bonus and Defense that a character's sheet adds up to."""

from gripbook.engine.characters import at_level, die_of, with_blanks_filled
from gripbook.engine.characters.weapons import Arm, armed
from gripbook.engine.control import citations as cite
from gripbook.engine.creatures.attack import Weapon
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure

# What size adds to CMB and CMD, and takes from attacks and Armour Class.
SIZE_BONUS = dict(zip(Size, (-8, -4, -2, -1, 0, 1, 2, 4, 8), strict=True))

# The classes that are good at Fortitude, Reflex and Will.
_GOOD_SAVES = {
    "con": "alchemist barbarian bloodrager brawler cavalier cleric druid fighter gunslinger hunter inquisitor magus "
    "monk paladin ranger skald slayer warpriest",
    "dex": "alchemist bard brawler gunslinger hunter investigator monk ranger rogue slayer swashbuckler",
    "wis": "arcanist bard cleric druid inquisitor investigator magus monk oracle paladin shaman skald sorcerer "
    "summoner warpriest witch wizard",
}
_UNARMED_DICE = {1: "1d6", 4: "1d8", 8: "1d10", 12: "2d6", 16: "2d8", 20: "2d10"}
# Each of these dice, and what a wielder one size smaller and one size larger rolls.
_RESIZED = {
    "1d2": ("1", "1d3"),
    "1d3": ("1d2", "1d4"),
    "1d4": ("1d3", "1d6"),
    "1d6": ("1d4", "1d8"),
    "1d8": ("1d6", "2d6"),
    "1d10": ("1d8", "2d8"),
    "1d12": ("1d10", "3d6"),
    "2d4": ("1d6", "2d6"),
    "2d6": ("1d10", "3d6"),
    "2d8": ("2d6", "3d8"),
    "2d10": ("2d8", "4d8"),
    "3d6": ("2d6", "4d6"),
    "3d8": ("2d8", "4d8"),
}
_CAST_BY_WISDOM = ("cleric", "druid", "hunter", "inquisitor", "shaman", "warpriest")
# A sheet here has no Intelligence or Charisma, so these count their level alone.
_OTHER_CASTERS = ("arcanist", "bard", "magus", "oracle", "skald", "sorcerer", "summoner", "witch", "wizard")
_MANEUVER_TRAINING = 3
_MOST_ATTACKS = 4


def completed(creature: Creature) -> Creature:
    bab = sum(_base_attack(creature, each) for each in creature.classes) if creature.bab is None else creature.bab
    size, dexterity = creature.size or Size.MEDIUM, creature.modifier("dex") or 0
    larger, monk = size.steps_above(Size.MEDIUM), creature.levels_in("monk")
    fists = at_level(_UNARMED_DICE, monk, "")
    dodging = dexterity + _monks_defence(creature) + creature.has("dodge-feat") - SIZE_BONUS[size]
    sheet = with_blanks_filled(
        creature,
        bab=bab,
        concentration=_concentration(creature),
        attacks_per_round=min(1 + max(0, bab - 1) // 5, _MOST_ATTACKS),
        martial_arts=resized(Dice.parse(fists), larger) if fists else None,
        ac=10 + dodging if monk and not creature.armoured else None,
        **{f"{key}_save": _save(creature, key) for key in _GOOD_SAVES},
    )
    sheet = with_blanks_filled(sheet, cmb=maneuver_bonus(sheet).value, cmd=maneuver_defence(sheet).value)

    def wielding(arm: Arm) -> tuple[int, Dice]:
        strength, both_hands = creature.modifier("str") or 0, arm.kind in (Weapon.HEAVY, Weapon.REACH)
        light = arm.kind in (Weapon.UNARMED, Weapon.LIGHT) or (arm.finesse and arm.dice == Dice.of(1, 6))
        aim = max(strength, dexterity) if light and creature.has_feat("Weapon Finesse") else strength
        dice = arm.dice if arm.dice is sheet.martial_arts else resized(arm.dice, larger)
        return bab + aim - SIZE_BONUS[size], dice + (strength * 3 // 2 if both_hands and strength > 0 else strength)

    return armed(sheet, wielding, sheet.martial_arts)


def resized(dice: Dice, sizes: int) -> Dice:
    """A weapon's damage for a wielder so many sizes larger. Dice that the table lacks stay as they are."""
    for _ in range(abs(sizes)):
        if row := _RESIZED.get(str(dice.bare)):
            dice = Dice.parse(row[sizes > 0]) + dice.bonus
    return dice


def maneuver_bonus(creature: Creature) -> Figure:
    """Its base attack bonus must be known."""
    bonus, size = Figure.start("Base attack bonus", creature.bab or 0, cite.CHARACTERS_PATHFINDER), creature.size
    for each in creature.classes:
        if each.name == "monk" and each.level >= _MANEUVER_TRAINING:
            gained = each.level - _base_attack(creature, each)
            bonus = bonus.adjusted("A monk's maneuver training", gained, cite.CHARACTERS_PATHFINDER)
    nimble = creature.has("agile-maneuvers") or (size or Size.MEDIUM).rank <= Size.TINY.rank
    return _sized(_with_score(bonus, creature, "dex" if nimble else "str"), size)


def maneuver_defence(creature: Creature) -> Figure:
    rule, bab = cite.CHARACTERS_PATHFINDER, creature.bab or 0
    defence = Figure.start("Base", 10, rule).plus("Base attack bonus", bab, rule)
    if creature.has("defensive-combat-training"):
        defence = defence.adjusted("Defensive Combat Training", max(0, creature.level - bab), rule)
    defence = _sized(_with_score(_with_score(defence, creature, "str"), creature, "dex"), creature.size)
    defence = defence.adjusted("A monk's AC bonus", _monks_defence(creature), rule)
    return defence.adjusted("Dodge", creature.has("dodge-feat"), rule)


def _base_attack(creature: Creature, levels: ClassLevels) -> int:
    """In this game a class's hit die says how fast its base attack bonus grows."""
    die = die_of(creature, levels)
    return levels.level * (4 if die >= 10 else 3 if die == 8 else 2) // 4


def _save(creature: Creature, key: str) -> int:
    good = _GOOD_SAVES[key].split()
    base = sum(2 + each.level // 2 if each.name in good else each.level // 3 for each in creature.classes)
    return base + (creature.modifier(key) or 0)


def _concentration(creature: Creature) -> int | None:
    wisdom = creature.modifier("wis") or 0
    casters = (each for each in creature.classes if each.name in (*_CAST_BY_WISDOM, *_OTHER_CASTERS))
    return max((each.level + wisdom * (each.name in _CAST_BY_WISDOM) for each in casters), default=None)


def _monks_defence(creature: Creature) -> int:
    monk = creature.levels_in("monk")
    return max(0, creature.modifier("wis") or 0) + min(monk, 20) // 4 if monk and not creature.armoured else 0


def _with_score(figure: Figure, creature: Creature, key: str) -> Figure:
    label = f"{creature.score_name(key)} {creature.score(key)}"
    return figure.plus(label, creature.modifier(key) or 0, cite.CHARACTERS_PATHFINDER)


def _sized(figure: Figure, size: Size | None) -> Figure:
    return figure.adjusted(size.label, SIZE_BONUS[size], cite.CHARACTERS_PATHFINDER) if size else figure
