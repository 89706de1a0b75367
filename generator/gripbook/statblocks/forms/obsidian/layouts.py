"""The plugin's layouts. Each names its game, and most use keys that other records use too."""

import re
from typing import Any

from gripbook.statblocks.block import Block, Problem, of_another_game
from gripbook.statblocks.forms import columns
from gripbook.statblocks.forms.records import open_data
from gripbook.statblocks.forms.records.picking import Json, items, spelled_out, text
from gripbook.statblocks.forms.text.traits import is_always_free

_OWN_KEYS = ("layout", "monster", "creature", "extends", "level", "abilityMods", "spell-like_abilities")
_GAMES = {
    "pf1": r"(?:pathfinder|pf) ?1",
    "5e": r"5e\b",
    "shadowdark": "shadowdark",
    "dolmenwood": "dolmenwood",
    "dcc": r"\bdcc\b",
    "osr": r"\b(?:ose|osr|osric|bfrpg|b/?x|s&w|ad&d)\b|old.?school|basic fantasy",
}
_OTHER_GAMES = {"PF2": r"(?:pathfinder|pf) ?2", "D&D 3.5": r"\b3\.5", "13th Age": "13th age"}


def is_used(key: str) -> bool:
    return key in _OWN_KEYS or bool(columns.key_of(key) or key.endswith("+"))


def unlinked(value: Any) -> str:
    """To YAML, the link [[Ogre]] is a list within a list."""
    linked = isinstance(value, list) and len(value) == 1 and isinstance(value[0], list)
    return ", ".join(map(text, value[0])).rpartition("|")[2].strip() if linked else text(value)


def block(place: str, record: Json) -> Block | Problem:
    layout = text(record.get("layout")).lower()
    other = next((game for game, sign in _OTHER_GAMES.items() if re.search(sign, layout)), None)
    if other or "abilityMods" in record:
        return of_another_game(place, text(record.get("name")), other or "PF2")
    game = next((game for game, sign in _GAMES.items() if re.search(sign, layout)), None)
    game = "pf1" if "pf1e_stats" in record else game
    plain = {
        key: unlinked(value) if key == "name" else value
        for key, value in record.items()
        if key not in ("monster", "creature", "system") and is_used(key) and value not in ("", "~", "null")
    }
    # "actions+" adds to those of the block that this one extends.
    plain |= {key[:-1]: items(plain.get(key[:-1])) + items(plain[key]) for key in plain if key.endswith("+")}
    if game == "pf1":
        plain = _pathfinder(plain)
    elif game not in (None, "5e") or "thaco" in plain:
        plain, game = _old_school(plain), game or "osr"
    return open_data.block(place, plain | ({"system": game} if game else {}))


def _pathfinder(record: Json) -> Json:
    racial = re.sub(r"(?i)(escape artist) ([0-9])", r"\1 +\2", spelled_out(record.get("racial_modifiers")))
    spells = (f"{each.name} - {each.text}." for each in open_data.passages(record.get("spell-like_abilities")))
    free = ", freedom of movement" * is_always_free(" ".join(spells))
    return record | {
        "racial_modifiers": racial,
        "defensive_abilities": spelled_out(record.get("defensive_abilities")) + free,
    }


def _old_school(record: Json) -> Json:
    """Their `stats` are saves or modifiers, and their attacks may be listed as actions."""
    attacks = []
    for name, details in open_data.passages(record.get("actions")):
        details = re.sub(r"(?i)\b1?d20 to hit,? ?", "", details)
        times = re.fullmatch(r"(.{1,60}) x ?([0-9]{1,2})", name)
        figures = details if re.fullmatch(r"[^.]{0,30}\([^()]*\)", details) else f"({re.sub('[()]', '', details)})"
        if re.search(r"[0-9]d[0-9]|[+-][0-9]{1,2} ?\(", details):
            attacks.append(f"{times[2]} {times[1]} {figures}" if times else f"{name} {figures}")
    unused = ("stats", "actions", "level")
    added = {"melee": ", ".join(attacks), "monster_level": record.get("level")}
    kept = {key: value for key, value in record.items() if key not in unused}
    return kept | {key: value for key, value in added.items() if key not in kept}
