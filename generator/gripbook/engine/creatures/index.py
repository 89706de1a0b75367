"""A creature as one flat row: all that a fight, a calculator or a list needs, with no rule left to apply."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import Figures, figures, grabbing_attack, is_agile, proficiency
from gripbook.engine.games import Game
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size

Row = dict[str, Any]

# An ascending Armour Class and its descending twin add up to this, as do an attack bonus and its THAC0.
_DESCENDING = 19


def row(creature: Creature, printed: Figures | None = None) -> Row:
    """By the formulas, unless `printed` figures are given to take their place."""
    found = printed or figures(creature)
    grab = grabbing_attack(creature)
    main = grab or next(iter(creature.attacks), None)
    return {
        "name": creature.name,
        "game": creature.system,
        "printed": printed is not None,
        "size": creature.size and creature.size.value,
        "challenge": creature.challenge,
        "hd": creature.hit_dice,
        "rank": _rank(creature),
        "grappler": found.natural_grappler,
        "special": _special(creature),
        "dc": found.grapple_dc and found.grapple_dc.value,
        "attack": found.attack and found.attack.value,
        "dice": found.dice and str(found.dice.value),
        "cm": found.control_maximum and found.control_maximum.value,
        "cm_method": "known" if printed else "formula",
        "attacks": found.attacks_per_round,
        "hp": creature.hp,
        "ac": creature.ac,
        "armour": creature.armour,
        "str": creature.strength,
        "dex": creature.dexterity,
        "con": creature.constitution,
        "str_modifier": None if creature.strength is None else modifier(creature.strength),
        "dex_modifier": None if creature.dexterity is None else modifier(creature.dexterity),
        "con_modifier": None if creature.constitution is None else modifier(creature.constitution),
        "proficiency": proficiency(creature) if creature.system == Game.FIFTH else None,
        "athletics": creature.athletics,
        "acrobatics": creature.acrobatics,
        "athletics_trained": creature.athletics is not None,
        "acrobatics_trained": creature.acrobatics is not None,
        "escape_artist": creature.escape_artist,
        "bab": creature.bab,
        "cmd": creature.cmd if creature.cmd_grapple is None else creature.cmd_grapple,
        "agile": is_agile(creature),
        "save": _save(creature),
        "fortitude": None if creature.system == Game.OLD_SCHOOL else _save(creature),
        "shape": "dragon" if "dragon" in f"{creature.type or creature.name}".lower() else None,
        "natural": grab and grab.name,
        "seizes": grab is not None,
        "traits": [],
        "reel": False,
        "extra_damage": None,
        "weapon_attack": main and main.bonus,
        "damage": main and main.damage and str(main.damage),
        "reach": main and main.reach,
        "constrict": creature.constrict and str(creature.constrict),
        **_striking(creature, found),
        "sizes": _sizes(creature.hit_dice) if takes_any_size(creature) and not printed else None,
    }


def takes_any_size(creature: Creature) -> bool:
    """Old-school stat blocks seldom give a size, so the GM may pick one."""
    return creature.system == Game.OLD_SCHOOL and not creature.size and bool(creature.hit_dice)


@lru_cache(maxsize=256)
def _sizes(hit_dice: str) -> dict[str, tuple[str, int]]:
    at_each = {size: figures(Creature("", Game.OLD_SCHOOL, size=size, hit_dice=hit_dice)) for size in Size}
    return {
        size.value: (str(found.dice.value), found.control_maximum.value)
        for size, found in at_each.items()
        if found.dice and found.control_maximum
    }


def _striking(creature: Creature, found: Figures) -> Row:
    """Its hardest-hitting melee attack, and the figures that games with descending Armour Class use."""
    hardest = max(creature.attacks, key=lambda attack: attack.damage.mean if attack.damage else 0, default=None)
    melee = hardest.bonus if hardest else None
    old_school = creature.system == Game.OLD_SCHOOL
    if melee is None and old_school and found.attack:
        melee = found.attack.value
    return {
        "melee": melee,
        "melee_damage": hardest and hardest.damage and str(hardest.damage),
        "thac0": _DESCENDING - melee if old_school and melee is not None else None,
        "descending_ac": _DESCENDING - creature.ac if old_school and creature.ac is not None else None,
    }


def _rank(creature: Creature) -> float | None:
    """Challenge, or Hit Dice, as a number to filter and sort by."""
    rank = Fraction(HitDice.parse(creature.hit_dice).dice) if creature.hit_dice else creature.challenge_rating
    if rank is None:
        return None
    return int(rank) if rank.denominator == 1 else round(float(rank), 3)


def _special(creature: Creature) -> str | None:
    cases = {"swarm": creature.swarm, "incorporeal": creature.incorporeal, "immune": creature.immune}
    return next((name for name, applies in cases.items() if applies), None)


def _save(creature: Creature) -> int | None:
    if creature.system == Game.OLD_SCHOOL:
        return creature.save
    if creature.con_save is None and creature.system == Game.FIFTH and creature.constitution is not None:
        return modifier(creature.constitution)
    return creature.con_save
