"""A creature as one flat row: all that a fight, a calculator or a list needs, with no rule left to apply."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from gripbook.engine.abilities import modifier
from gripbook.engine.control.games import Game
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.sizes import Size
from gripbook.statblocks.creature import Creature
from gripbook.statblocks.figures import Figures, figures, grabbing_attack, is_agile, proficiency

Row = dict[str, Any]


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
        "attacks": found.attacks_per_round,
        "hp": creature.hp,
        "ac": creature.ac,
        "armour": creature.armour,
        "str": creature.strength,
        "dex": creature.dexterity,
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
        "natural": grab and grab.name,
        "damage": main and main.damage and str(main.damage),
        "reach": main and main.reach,
        "constrict": creature.constrict and str(creature.constrict),
        "sizes": None if printed else _sizes(creature),
    }


def at_each_size(creature: Creature) -> list[Creature]:
    """An old-school creature that has no size, at each that the GM might pick. Any other gives none."""
    if creature.system != Game.OLD_SCHOOL or creature.size or not creature.hit_dice:
        return []
    return [replace(creature, size=size) for size in Size]


def _sizes(creature: Creature) -> dict[str, list[object]] | None:
    return {
        str(sized.size): [str(found.dice.value), found.control_maximum.value]
        for sized in at_each_size(creature)
        if (found := figures(sized)).dice and found.control_maximum
    } or None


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
