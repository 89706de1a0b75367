"""The old-school monsters in the osrlib package. They have no sizes or ability scores."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.sizes import Size
from gripbook.publish.bestiary.examples import read_toml
from gripbook.publish.errors import BuildError
from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.decoding import plain
from gripbook.statblocks.games.draft import Draft
from gripbook.statblocks.games.old_school import attacks, holds
from gripbook.statblocks.games.passages import has_attack

Record = dict[str, Any]

SIZES = "old-school-sizes.toml"
_NOT_MELEE = re.compile(r"breath|gaze|boulder|rock|magic|spell|spray|spit|aura|song|spike|jet|bolt|spores|jump")


def creatures(wheel: ZipFile) -> Iterator[Creature]:
    return map(_creature, json.loads(wheel.read("osrlib/data/monsters.json"))["monsters"])


def sized(found: list[Creature], folder: Path) -> list[Creature]:
    """With the sizes that the data file gives them."""
    path = folder / SIZES
    sizes = {name: size for table in read_toml(path).values() for size, names in table.items() for name in names}
    if strays := (sizes.keys() - {creature.name for creature in found}) | (set(sizes.values()) - set(Size)):
        raise BuildError(f"{path}: there is no creature or size called {min(strays)}")
    return [replace(each, size=Size(sizes[each.name])) if each.name in sizes else each for each in found]


def _creature(record: Record) -> Creature:
    """Its attacks and abilities are read as the importer would read them."""
    tags = {ability["tag"] for ability in record["abilities"]}
    passages = [Action(each["tag"].replace("_", " "), plain(each["prose"])) for each in record["abilities"]]
    draft = Draft(
        Block("", OLD_SCHOOL, {"name": record["name"], "attack_bonus": str(record["attack_bonus"])}, passages)
    )
    draft.abilities |= {
        "swarm": "swarm_attack" in tags,
        "incorporeal": "incorporeal" in record["intro"].lower(),
        "no-breath": "undead" in record["categories"],
    }
    swings = [_add_routine(draft, routine["attacks"]) for routine in record["attacks"]]
    attacks.add_drain(draft)
    holds.fill(draft)
    dice = record["hit_dice"]
    return replace(
        draft.creature(),
        hit_dice=_hit_dice(dice),
        ac=record["ac_ascending"],
        hp=dice["fixed_hp"] or dice["average_hp"],
        save=record["saves"]["values"]["death"],
        attacks_per_round=next(filter(None, swings), None),
        notes=(),
    )


def _add_routine(draft: Draft, routine: list[Record]) -> int:
    """How many melee attacks it has. One that only harms ships is left out."""
    melee = [
        attack
        for attack in routine
        if not _NOT_MELEE.search(attack["name"]) and (attack["damage"] or "hull" not in " ".join(attack["effects"]))
    ]
    for attack in melee:
        if not has_attack(draft, attack["name"]):
            effects = "".join(f" + {effect.replace('_', ' ')}" for effect in attack["effects"])
            attacks.add(draft, attack["name"], attack["count"], _damage(attack), effects)
    return sum(attack["count"] for attack in melee)


def _damage(attack: Record) -> Dice | None:
    damage = str(attack["damage"] or attack.get("fixed_damage") or "")
    return Dice.parse(damage) if re.fullmatch(r"[0-9d+]+", damage) else None


def _hit_dice(dice: Record) -> str:
    """A smaller die, or a bare hit point, is a fraction of the usual d8."""
    if not dice["count"]:
        return f"{dice['fixed_hp']}/8"
    if dice["die"] == 4:
        return "1/2"
    return f"{dice['count']}{dice['modifier']:+d}".removesuffix("+0")
