"""What the formulas for the four grappling figures take from a creature, under their calculators' names.

Put back into its formula, each set of terms gives the creature's own figure.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gripbook.engine.characters import main_class
from gripbook.engine.control import attack_bonus, grapple_dc
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.creatures.rescoring import rescored
from gripbook.engine.dice import Dice
from gripbook.engine.games.fifth import FIFTH, proficiency
from gripbook.engine.games.pathfinder import PATHFINDER, is_agile
from gripbook.engine.sizes import Size

_AVERAGE = 10
_SKILLS = ("athletics", "acrobatics")


def dc_terms(combatant: Combatant) -> dict[str, Any]:
    """`extra` is whatever the formula doesn't explain, such as expertise or a figure that was typed over."""
    creature, dc = combatant.creature, combatant.working.dc
    terms = _scores(creature)
    if creature.system == FIFTH:
        athletics, acrobatics = (_is_trained(creature, skill) for skill in _SKILLS)
        terms |= {"athletics": athletics, "acrobatics": acrobatics}
        strength, dexterity = (_AVERAGE if terms[key] is None else terms[key] for key in ("str", "dex"))
        usual = grapple_dc.fifth_edition(
            strength, dexterity, terms["proficiency"] or 0, athletics=athletics, acrobatics=acrobatics
        ).value
    elif creature.system == PATHFINDER:
        known = (cmd for cmd in (creature.cmd_grapple, creature.cmd, dc and dc.value) if cmd is not None)
        terms |= {"cmd": next(known, None), "size": creature.size, "wis": creature.score("wis")}
        usual = terms["cmd"] or 0
    elif creature.hit_dice and not creature.is_character:
        terms |= {"method": "hd", "hd": creature.hit_dice, "ac": creature.ac}
        usual = grapple_dc.by_hit_dice(HitDice.parse(creature.hit_dice)).value
    else:
        level, strength = creature.level_bonus or 0, creature.str_bonus or 0
        terms |= {"method": "character", "attack": level, "str_bonus": strength, "ac": creature.ac}
        terms |= {"dex_bonus": creature.dex_bonus, "dex_score": creature.dexterity}
        usual = grapple_dc.old_school(level, strength, combatant.dex_bonus or 0).value
    return terms | {"extra": dc and dc.value - usual}


def maximum_terms(combatant: Combatant) -> dict[str, Any]:
    """`method` is "known" for a figure that no formula gives, and "hp" for one that is the creature's hit points."""
    creature, maximum = combatant.creature, combatant.working.cm
    by_formula = creature.game.working(creature).cm
    method = "hp" if creature.is_character and creature.game.sheet_needs.get("cm") == "hp" else "formula"
    return _scores(creature) | {
        "method": method if maximum is None or (by_formula and by_formula.value == maximum.value) else "known",
        "bab": creature.bab,
        "agile": is_agile(creature),
        "hd": creature.hit_dice,
        "size": creature.size,
        "hp": combatant.hp,
        "cm": combatant.cm,
    }


def attack_terms(combatant: Combatant) -> dict[str, Any]:
    """`extra` and `extra_control` are what the formulas don't explain, such as expertise and rage."""
    creature, attack, dice = combatant.creature, combatant.working.attack, combatant.working.dice
    terms, agile = _scores(creature), creature.system == PATHFINDER and is_agile(creature)
    strength, dexterity = (_AVERAGE if terms[key] is None else terms[key] for key in ("str", "dex"))
    if creature.system == FIFTH:
        terms["athletics"] = _is_trained(creature, "athletics")
        usual = attack_bonus.fifth_edition(strength, terms["proficiency"] or 0, athletics=terms["athletics"]).value
    elif creature.system == PATHFINDER:
        usual = next((cmb for cmb in (creature.cmb_grapple, creature.cmb) if cmb is not None), 0)
        # The formula starts from a CMB by Strength.
        swap = attack_bonus.pathfinder(0, agile=(strength, dexterity) if agile else None).value
        terms |= {"cmb": usual - swap, "agile": agile}
    elif creature.is_character:
        terms |= {"attack": creature.level_bonus or 0, "str_bonus": creature.str_bonus or 0}
        usual = attack_bonus.old_school(terms["attack"], terms["str_bonus"]).value
    else:
        terms["hd"] = creature.hit_dice
        usual = attack_bonus.by_hit_dice(HitDice.parse(creature.hit_dice)).value if creature.hit_dice else 0
    if creature.is_character:
        terms |= {"kind": "character", "own_size": creature.size, "martial_arts": creature.martial_arts}
        terms["add_martial_arts"] = creature.game.modifiers_by_score and not creature.martial_arts_alone
    else:
        terms |= {"kind": "monster", "size": creature.size, "trained": creature.trained_by_feat}
    plain = creature.game.working(creature).dice
    more = dice.value.bonus - plain.value.bonus if dice and plain else 0
    # The formula for an old-school monster's dice has no Strength in it.
    more += (creature.str_bonus or 0) * ("hd" in terms)
    return terms | {"extra": attack and attack.value - usual, "extra_control": more}


def more_dice(combatant: Combatant) -> Dice:
    """Control dice that come from neither class nor size, such as those of an enlarge spell."""
    sheet = combatant.creature
    if sheet.typed.dice or sheet.printed.dice or not (plain := sheet.game.working(sheet).dice):
        return Dice()
    own, usual = (Counter({sides: count for count, sides in each.pools}) for each in (combatant.dice, plain.value))
    return sum((Dice.of(count, sides) for sides, count in (own - usual).items()), Dice())


def with_terms(creature: Creature, terms: Mapping[str, Any]) -> Creature:
    """The way back: a sheet with these changed, by their names on `Creature`, and its totals moved to match.

    A skill and "agile" are switches. A character's figures that were given outright make way for the formulas.
    """
    changes: dict[str, Any] = {
        key: Size(value) if key == "size" else value for key, value in terms.items() if key != "agile"
    }
    for skill in changes.keys() & _SKILLS:
        trained = changes.pop(skill)
        changes |= {f"{skill}_trained": True} if trained else {f"{skill}_trained": False, f"{skill}_expert": False}
        changes |= {} if trained else {skill: None}
    edited = replace(creature, **changes, typed=Given() if creature.classes else creature.typed)
    return rescored(creature, edited.with_ability("agile-maneuvers", terms["agile"]) if "agile" in terms else edited)


def at_another_level(creature: Creature, level: int, calling: ClassLevels | None = None) -> Creature:
    """A character whose levels add up to `level`: all in `calling`, or else by a change to its main class."""
    main = main_class(creature)
    moved = main.level + level - creature.level
    if calling or moved < 1:
        classes: tuple[ClassLevels, ...] = (replace(calling or main, level=level),)
    else:
        classes = tuple(replace(each, level=moved) if each is main else each for each in creature.classes)
    stale: dict[str, Any] = dict.fromkeys(("proficiency", "bab", "level_bonus", *["hit_die"] * bool(calling)))
    return rescored(creature, replace(creature, classes=classes, typed=Given(), **stale))


def _is_trained(creature: Creature, skill: str) -> bool:
    trained: bool = getattr(creature, f"{skill}_trained") or getattr(creature, f"{skill}_expert")
    return trained or getattr(creature, skill) is not None


def _scores(creature: Creature) -> dict[str, Any]:
    bonus = proficiency(creature) if creature.system == FIFTH else None
    return {"str": creature.score("str"), "dex": creature.score("dex"), "proficiency": bonus}
