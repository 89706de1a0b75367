"""The old-school monsters in the osrlib package. They have no sizes or ability scores."""

import json
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice

Record = dict[str, Any]

_NOT_MELEE = re.compile(r"breath|gaze|boulder|rock|magic|spell|spray|spit|aura|song|spike|jet|bolt|spores|jump")
_HOLDING_EFFECTS = {"constriction", "grab", "blood_sucking", "blood_drain"}
# Special abilities that hold a victim, and the attacks that they work through.
_HOLDING_ABILITIES = {"bear_hug": "claw", "grab_and_sting": "claw", "sticky_tongue": "bite", "swallow_whole": "bite"}


def creatures(wheel: ZipFile) -> Iterator[Creature]:
    return map(_creature, json.loads(wheel.read("osrlib/data/monsters.json"))["monsters"])


def _creature(record: Record) -> Creature:
    abilities = {ability["tag"]: ability["prose"] for ability in record["abilities"]}
    routines = [_melee(record, routine["attacks"], abilities) for routine in record["attacks"]]
    routine = next((routine for routine in routines if routine), ())
    crush = re.search(r"([0-9]+d[0-9]+) automatic damage", abilities.get("constriction", ""))
    dice = record["hit_dice"]
    found: dict[str, bool | Dice | None] = {
        "constrict": Dice.parse(crush[1]) if crush else None,
        "swarm": "swarm_attack" in abilities,
        "incorporeal": "incorporeal" in record["intro"].lower(),
        "no-breath": "undead" in record["categories"],
    }
    return Creature(
        name=record["name"],
        system="osr",
        hit_dice=_hit_dice(dice),
        ac=record["ac_ascending"],
        hp=dice["fixed_hp"] or dice["average_hp"],
        save=record["saves"]["values"]["death"],
        attacks=routine,
        attacks_per_round=sum(attack.count for attack in routine) or None,
    ).with_abilities(found)


def _melee(record: Record, attacks: list[Record], abilities: dict[str, str]) -> tuple[Attack, ...]:
    holds_with = tuple(attack for ability, attack in _HOLDING_ABILITIES.items() if ability in abilities)
    return tuple(
        Attack(
            name=attack["name"].capitalize(),
            bonus=record["attack_bonus"],
            damage=Dice.parse(attack["damage"]) if re.fullmatch(r"[0-9d+]+", attack["damage"] or "") else None,
            count=attack["count"],
            grabs=attack["name"].endswith(holds_with) or not _HOLDING_EFFECTS.isdisjoint(attack["effects"]),
        )
        for attack in attacks
        if not _NOT_MELEE.search(attack["name"])
    )


def _hit_dice(dice: Record) -> str:
    """A smaller die, or a bare hit point, is a fraction of the usual d8."""
    if not dice["count"]:
        return f"{dice['fixed_hp']}/8"
    if dice["die"] == 4:
        return "1/2"
    return f"{dice['count']}{dice['modifier']:+d}".removesuffix("+0")
