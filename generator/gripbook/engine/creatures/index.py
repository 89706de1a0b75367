"""A creature as a row of the bestiary's index: the creature itself, and its figures for lists and other programs."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.creatures.codec import constriction, write_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of, is_natural_grappler
from gripbook.engine.games.fifth import FIFTH, proficiency
from gripbook.engine.games.old_school import DESCENDING, OLD_SCHOOL
from gripbook.engine.games.pathfinder import is_agile
from gripbook.engine.sizes import Size
from gripbook.engine.systems.sheets import melee_bonus

Row = dict[str, Any]

# By the last part of an id such as "osr/ogre/large".
SIZE_CHOICES: dict[str, Size | None] = {"unsized": None} | {size.value: size for size in Size}


def row(creature: Creature, *, printed: bool = False) -> Row:
    """`printed` marks one of the example monsters, with its figures as the control-point rules print them."""
    combatant = combatant_of(creature)
    found, grab, main = combatant.working, creature.grabbing_attack, creature.main_attack
    constrict = constriction(creature)
    return {
        "name": creature.name,
        "game": creature.system,
        "printed": printed,
        "size": creature.size and creature.size.value,
        "challenge": creature.challenge,
        "hd": creature.hit_dice,
        "rank": _rank(creature),
        "grappler": is_natural_grappler(creature),
        "special": _special(creature),
        "dc": found.dc and found.dc.value,
        "attack": found.attack and found.attack.value,
        "dice": found.dice and str(found.dice.value),
        "cm": found.cm and found.cm.value,
        "cm_method": "known" if printed else "formula",
        "attacks": combatant.attacks_per_round,
        "hp": creature.hp,
        "ac": combatant.ac,
        "armour": creature.armour,
        "str": creature.strength,
        "dex": creature.dexterity,
        "con": creature.constitution,
        "str_modifier": creature.modifier("str"),
        "dex_modifier": creature.modifier("dex"),
        "con_modifier": creature.modifier("con"),
        "proficiency": proficiency(creature) if creature.system == FIFTH else None,
        "athletics": creature.athletics,
        "acrobatics": creature.acrobatics,
        "athletics_trained": creature.athletics is not None or creature.athletics_trained,
        "acrobatics_trained": creature.acrobatics is not None or creature.acrobatics_trained,
        "escape_artist": creature.escape_artist,
        "bab": creature.bab,
        "cmd": creature.cmd if creature.cmd_grapple is None else creature.cmd_grapple,
        "agile": is_agile(creature),
        "save": combatant.save,
        "fortitude": None if creature.system == OLD_SCHOOL else combatant.save,
        "shape": "dragon" if creature.is_dragon else None,
        "natural": grab and grab.name,
        "seizes": grab is not None,
        "traits": [ability.formerly or ability.key for ability in creature.abilities],
        "reel": creature.has("reel"),
        "extra_damage": combatant.extra_damage and str(combatant.extra_damage),
        "weapon_attack": main and main.bonus,
        "damage": main and main.damage and str(main.damage),
        "reach": main and main.reach,
        "constrict": constrict and str(constrict),
        **_striking(creature),
        "sizes": _sizes(creature.hit_dice) if takes_any_size(creature) and not printed else None,
        "creature": write_creature(creature),
    }


def takes_any_size(creature: Creature) -> bool:
    """An old-school monster's size is a matter of judgement, so the GM may pick another, or none."""
    return creature.system == OLD_SCHOOL and bool(creature.hit_dice)


@lru_cache(maxsize=256)
def _sizes(hit_dice: str) -> dict[str, tuple[str, int]]:
    at_each = {
        key: OLD_SCHOOL.working(Creature("", OLD_SCHOOL, size=size, hit_dice=hit_dice))
        for key, size in SIZE_CHOICES.items()
    }
    return {key: (str(found.dice.value), found.cm.value) for key, found in at_each.items() if found.dice and found.cm}


def _striking(creature: Creature) -> Row:
    """Its hardest-hitting melee attack, and the figures that games with descending Armour Class use."""
    hardest, melee = creature.hardest_attack, melee_bonus(creature)
    old_school = creature.system == OLD_SCHOOL
    return {
        "melee": melee,
        "melee_damage": hardest and hardest.damage and str(hardest.damage),
        "thac0": DESCENDING - melee if old_school and melee is not None else None,
        "descending_ac": DESCENDING - creature.ac if old_school and creature.ac is not None else None,
    }


def _rank(creature: Creature) -> float | None:
    """Challenge, or Hit Dice, as a number to filter and sort by."""
    rank = Fraction(HitDice.parse(creature.hit_dice).dice) if creature.hit_dice else creature.challenge_rating
    if rank is None:
        return None
    return int(rank) if rank.denominator == 1 else round(float(rank), 3)


def _special(creature: Creature) -> str | None:
    return next((key for key in ("swarm", "incorporeal", "immune") if creature.has(key)), None)
