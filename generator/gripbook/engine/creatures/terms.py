"""What the formulas for the Grapple DC and the Control Maximum take from a creature, under their calculators' names.

Put back into its formula, each set of terms gives the creature's own figure.
"""

from typing import Any

from gripbook.engine.control import grapple_dc
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.games.fifth import FIFTH, proficiency
from gripbook.engine.games.pathfinder import PATHFINDER, is_agile

_AVERAGE = 10


def dc_terms(combatant: Combatant) -> dict[str, Any]:
    """`extra` is whatever the formula doesn't explain, such as expertise or a figure that was typed over."""
    creature, dc = combatant.creature, combatant.working.dc
    terms = _scores(creature)
    if creature.system == FIFTH:
        athletics = creature.athletics is not None or creature.athletics_trained
        acrobatics = creature.acrobatics is not None or creature.acrobatics_trained
        terms |= {"athletics": athletics, "acrobatics": acrobatics}
        strength, dexterity = (_AVERAGE if terms[key] is None else terms[key] for key in ("str", "dex"))
        usual = grapple_dc.fifth_edition(
            strength, dexterity, terms["proficiency"] or 0, athletics=athletics, acrobatics=acrobatics
        ).value
    elif creature.system == PATHFINDER:
        known = (cmd for cmd in (creature.cmd_grapple, creature.cmd, dc and dc.value) if cmd is not None)
        terms["cmd"] = next(known, None)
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


def _scores(creature: Creature) -> dict[str, Any]:
    bonus = proficiency(creature) if creature.system == FIFTH else None
    return {"str": creature.score("str"), "dex": creature.score("dex"), "proficiency": bonus}
