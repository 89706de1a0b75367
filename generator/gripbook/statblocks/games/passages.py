"""What the Pathfinder and old-school readers share: finding figures in the words of a special ability."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.feature import FEATURE_ENTRIES, Feature
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.notation import capitalised
from gripbook.statblocks.block import Action
from gripbook.statblocks.games.draft import Draft, attack_name, dice_in

MOST_PASSAGES = 40
LONGEST_PASSAGE = 1500
ROLL = r"(?<![0-9])[0-9]{1,2}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3}(?![0-9d]))?"
ENERGY = r"acid|cold|electricity|fire|heat|sonic|negative energy"
_DAMAGE = re.compile(rf"({ROLL})(?: points? of| additional)?(?: ({ENERGY}|bludgeoning|piercing|slashing))?", re.I)
# Where a hit brings several, the one that matters most in a fight comes first.
CONDITIONS = {
    "paraly": "paralysed",
    "petrif": "petrified",
    "unconscious": "unconscious",
    "stun": "stunned",
    "poison": "poisoned",
}


SCORES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
# Such as "1d6 Str" or "1 point of Strength".
OF_A_SCORE = (
    rf"({ROLL}|(?<![0-9d+-])[1-9]) (?:points? (?:of )?)?"
    r"(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b"
)


class Damage(NamedTuple):
    dice: Dice
    kind: str | None


def damages(text: str) -> list[Damage]:
    """Every roll in the text, with the kind of damage that follows it."""
    found = ((dice_in(each[1]), each[2]) for each in _DAMAGE.finditer(text))
    return [Damage(dice, kind and kind.lower()) for dice, kind in found if dice]


def drain(dice: str, score: str) -> dict[str, Any]:
    """An attack's fields for taking so much off the score whose name starts so."""
    named = next(each for each in SCORES if each.lower().startswith(score.lower()))
    return {"drain": dice_in(dice) if "d" in dice.lower() else Dice.parse(dice), "drains": named}


def says(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.I))


def number(pattern: str, text: str) -> int | None:
    """The number in whichever of the pattern's groups matched."""
    found = re.search(pattern, text, re.I)
    return int(found[found.lastindex or 0]) if found else None


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!]) (?=[A-Z])", text)


def described(draft: Draft) -> list[Action]:
    """The abilities that the block describes, cut to a length that is quick to search."""
    return [Action(name[:60], text[:LONGEST_PASSAGE]) for name, text in draft.block.actions[:MOST_PASSAGES]]


def titled(name: str) -> str:
    name = "".join(filter(str.isprintable, name[:60])).strip(" .,:;")
    return capitalised(name)[:60].strip()


def give(draft: Draft, key: str, name: str, **figures: Any) -> None:
    """Lists an ability, without any number that is beyond its limits."""
    kept = {label: value for label, value in figures.items() if not isinstance(value, int)}
    for label in figures.keys() - kept.keys():
        with suppress(InputError):
            kept[label] = FEATURE_ENTRIES[label].kind.load(figures[label])
    draft.abilities[key] = Feature(key, name=titled(name) or None, **kept)


def not_understood(draft: Draft, *names: str) -> None:
    draft.unread += filter(None, map(titled, names))


def change(draft: Draft, attacks: Iterable[Attack], **figures: Any) -> None:
    chosen = set(attacks)
    draft.attacks[:] = [replace(attack, **figures) if attack in chosen else attack for attack in draft.attacks]


def add_attack(draft: Draft, name: str, details: dict[str, Any], **riders: Any) -> None:
    """A chimera has two bites, and a fight tells attacks apart by their names."""
    before, name = len(draft.attacks), attack_name(name)
    namesakes = sum(says(rf"^{re.escape(Attack(name).key)}(?:-[0-9]+)?$", attack.key) for attack in draft.attacks)
    draft.attack(f"{name.strip()[:50]} {namesakes + 1}" if namesakes else name, **details)
    draft.attacks[before:] = [replace(attack, **riders) for attack in draft.attacks[before:]]


def has_attack(draft: Draft, name: str) -> bool:
    return any(attack.key == Attack(attack_name(name)).key for attack in draft.attacks)


def stem(name: str) -> str:
    """A pattern for the word that an attack is known by in a sentence: "tentacle" for "2 large tentacles"."""
    words = re.findall(r"[a-z]+", name.lower().removesuffix(" attack")) or ["attack"]
    return rf"\b{words[-1].removesuffix('s') or 's'}"


def attacks_in(draft: Draft, text: str) -> list[Attack]:
    """Those of its attacks that the text speaks of."""
    return [attack for attack in draft.attacks if says(stem(attack.name), text)]
