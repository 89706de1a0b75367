"""Which blanks of a sheet an answer rests on. Each is filled in on trial, to see whether the answer moves."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gripbook.engine.creatures.codec import ENTRIES
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.dice import Dice
from gripbook.engine.notation import listed
from gripbook.engine.sizes import Size

# Far enough from any usual value to move whatever rests on it.
_HIGH, _MANY = 40, Dice.of(7, 4)
_SUGGESTED = {
    "level_bonus": "{:+} to hit for level",
    "str_bonus": "a Strength bonus of {:+}",
    "dex_bonus": "a Dexterity bonus of {:+}",
    "con_bonus": "a Constitution bonus of {:+}",
    "martial_arts": "{} for martial arts",
}
_UNSETTLED: dict[str, tuple[str, object]] = {
    "bab": ("a base attack bonus of +0", _HIGH),
    "ac": ("an unarmoured AC", _HIGH),
    "concentration": ("a concentration bonus of +0", _HIGH),
}


def assumed_by(reading: Callable[[Creature], object], creature: Creature) -> list[str]:
    """What stands in for each blank of the written sheet that `reading` depends on, as in "Strength 10"."""
    usual = reading(creature)
    return [words for words, filled in _blanks(creature) if reading(replace(creature, **filled)) != usual]


def stand_ins(combatant: Combatant, instant: bool = False) -> str:
    """What its four figures rest on that nobody gave, as in "+0 to hit". Instant Conditions roll no control."""
    used = {"attack": f"{combatant.attack:+} to hit"} | ({} if instant else {"dice": f"{combatant.dice} control"})
    blanks = _behind(_four_figures, combatant.written) if combatant.written.is_character else ()
    return listed(blanks or [text for name, text in used.items() if name in combatant.assumed])


def stand_ins_to_resist(combatant: Combatant) -> str:
    """The same for its save against a strangle or the like, and for how long it then lasts."""
    blanks = _behind(_toughness, combatant.written)
    unknown = not blanks and combatant.creature.con_bonus is None and combatant.creature.score("con") is None
    return listed(blanks) or "a Constitution bonus of +0" * unknown


@lru_cache(maxsize=256)
def _behind(reading: Callable[[Creature], object], creature: Creature) -> tuple[str, ...]:
    return tuple(assumed_by(reading, creature))


def _four_figures(creature: Creature) -> object:
    figures = combatant_of(creature)
    return figures.dc, figures.cm, figures.attack, figures.dice


def _toughness(creature: Creature) -> object:
    figures = combatant_of(creature)
    return figures.con_bonus, figures.save


def _blanks(creature: Creature) -> Iterator[tuple[str, dict[str, Any]]]:
    figures = combatant_of(creature)
    played = figures.creature
    for key in ("str", "dex", "con", "wis"):
        if creature.lacks_score(key):
            yield f"{creature.score_name(key)} 10", {ENTRIES[key].name: _HIGH}
    for key, words in _SUGGESTED.items() if not creature.game.modifiers_by_score else ():
        if getattr(creature, key) is None and (value := getattr(played, key)) is not None:
            yield words.format(value), {key: _MANY if isinstance(value, Dice) else _HIGH}
    for key, (words, other) in _UNSETTLED.items():
        if getattr(played, key) is None and not (key == "concentration" and creature.game.concentration_dc):
            yield words, {key: other}
    if creature.concentration is None and played.concentration is not None and not creature.game.concentration_dc:
        yield f"a concentration bonus of {played.concentration:+}", {"concentration": _HIGH + creature.level}
    if creature.is_character and creature.armour is None:
        yield "no armour check penalty", {"armour": "full plate"}
    if not creature.is_character and creature.size is None:
        yield "Medium size", {"size": Size.COLOSSAL}
    if "attack" in figures.assumed:
        yield f"a grappling attack of {figures.attack:+}", {"typed": replace(creature.typed, attack=_HIGH)}
    if "dice" in figures.assumed:
        yield f"{figures.dice} for control", {"typed": replace(creature.typed, dice=_MANY)}
