"""The common melee weapons, so that a character's sheet need only name one."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gripbook.engine.creatures.attack import UNNAMED, Attack, Weapon
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice

UNARMED_STRIKE = "Unarmed strike"


class Arm(NamedTuple):
    """`dice` are a Medium wielder's. A `finesse` weapon may go by Dexterity."""

    dice: Dice
    kind: Weapon
    finesse: bool = False


# Name: its kind, whether it has finesse in 5e, and its dice in 5e, Pathfinder and old-school games.
_ARMS = {
    "dagger": (Weapon.LIGHT, True, "1d4 1d4 1d4"),
    "shortsword": (Weapon.LIGHT, True, "1d6 1d6 1d6"),
    "handaxe": (Weapon.LIGHT, False, "1d6 1d6 1d6"),
    "sickle": (Weapon.LIGHT, False, "1d4 1d6 1d4"),
    "lighthammer": (Weapon.LIGHT, False, "1d4 1d4 1d4"),
    "scimitar": (Weapon.ORDINARY, True, "1d6 1d6 1d8"),
    "rapier": (Weapon.ORDINARY, True, "1d8 1d6 1d6"),
    "greatclub": (Weapon.HEAVY, False, "1d8 1d10 1d8"),
    "club": (Weapon.ORDINARY, False, "1d4 1d6 1d4"),
    "mace": (Weapon.ORDINARY, False, "1d6 1d8 1d6"),
    "staff": (Weapon.ORDINARY, False, "1d6 1d6 1d6"),
    "longspear": (Weapon.REACH, False, "1d10 1d8 1d8"),
    "spear": (Weapon.ORDINARY, False, "1d6 1d8 1d6"),
    "longsword": (Weapon.ORDINARY, False, "1d8 1d8 1d8"),
    "battleaxe": (Weapon.ORDINARY, False, "1d8 1d8 1d8"),
    "warhammer": (Weapon.ORDINARY, False, "1d8 1d8 1d4+1"),
    "flail": (Weapon.ORDINARY, False, "1d8 1d8 1d8"),
    "morningstar": (Weapon.ORDINARY, False, "1d8 1d8 1d6"),
    "greatsword": (Weapon.HEAVY, False, "2d6 2d6 1d10"),
    "greataxe": (Weapon.HEAVY, False, "1d12 1d12 1d10"),
    "maul": (Weapon.HEAVY, False, "2d6 2d6 1d10"),
    "glaive": (Weapon.REACH, False, "1d10 1d10 1d8+1"),
    "halberd": (Weapon.HEAVY, False, "1d10 1d10 1d8+1"),
    "falchion": (Weapon.HEAVY, False, "2d6 2d4 1d8"),
    "bastardsword": (Weapon.ORDINARY, False, "1d8 1d10 1d8"),
    "javelin": (Weapon.ORDINARY, False, "1d6 1d6 1d6"),
    "trident": (Weapon.ORDINARY, False, "1d6 1d8 1d6"),
    "pike": (Weapon.REACH, False, "1d10 1d8 1d8+1"),
}
_COLUMNS = ("5e", "pf1", "osr")
# These are of another kind in 5e alone.
_KIND_IN = {("5e", "scimitar"): Weapon.LIGHT, ("5e", "club"): Weapon.LIGHT, ("5e", "halberd"): Weapon.REACH}


def arm_called(name: str, game: str) -> Arm | None:
    """Finds one in such names as "Short sword +1" and "Quarterstaff"."""
    letters = re.sub(r"[^a-z]", "", name.lower())
    for key, (kind, finesse, dice) in _ARMS.items():
        if letters.endswith(key) and game in _COLUMNS:
            return Arm(Dice.parse(dice.split()[_COLUMNS.index(game)]), _KIND_IN.get((game, key), kind), finesse)
    return None


def armed(creature: Creature, wielding: Callable[[Arm], tuple[int, Dice]], fists: Dice | None) -> Creature:
    """Fills in the blanks of its weapons from `wielding`, which gives a bonus and damage. A monk has `fists` too."""
    attacks = creature.attacks
    if fists and not creature.attack_called(UNARMED_STRIKE):
        attacks = (*attacks, Attack(UNARMED_STRIKE))
    # Bare hands get no move of their own, since the character may have a weapon that nobody entered.
    attacks = attacks or (Attack(UNNAMED),)

    def filled(attack: Attack) -> Attack:
        bare = Arm(fists or creature.game.bare_hands, Weapon.UNARMED, finesse=bool(fists))
        arm = arm_called(attack.name, creature.system) or bare
        bonus, damage = wielding(arm)
        magic = int(plus[1]) if (plus := re.search(r"\+ ?([1-5])\b", attack.name)) else 0
        return replace(
            attack,
            bonus=bonus + magic if attack.bonus is None and not attack.save else attack.bonus,
            damage=attack.damage or (None if attack.grabs or attack.save else damage + magic),
            weapon=arm.kind if attack.weapon is Weapon.UNARMED else attack.weapon,
        )

    return replace(creature, attacks=tuple(map(filled, attacks)))
