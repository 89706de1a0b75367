"""A creature's figures as one flat list of names, as calculators, example fights and format 1 give them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gripbook.engine.control.ability import KEY, ability_key
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.attack import ATTACK_ENTRIES, UNNAMED, Attack
from gripbook.engine.creatures.codec import ENTRIES, GIVEN_ENTRIES, SHORTHANDS
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.sizes import Size
from gripbook.engine.values import Entry, Several

_OF_SHEET = {
    key: ENTRIES[key] for key in ("name", "size", "ac", "hp", "escape_artist", "str_save", "dex_save", "wis_save")
}
_OF_SHEET |= {key: ENTRIES[key] for key in ("str_bonus", "dex_bonus", "con_bonus")}
_OF_SHEET["attacks"] = Entry("attacks", "Attacks a round", limits.ATTACKS_A_ROUND, "attacks_per_round")
_OF_ATTACK = {key: ATTACK_ENTRIES[key] for key in ("weapon", "damage", "extra_damage")}
_OF_ATTACK["weapon_attack"] = Entry("weapon_attack", "Weapon attack", limits.BONUS, "bonus")
_TRAITS = Entry("traits", "Abilities", Several(KEY, limits.MOST_ABILITIES))

FIGURES = {**GIVEN_ENTRIES, **_OF_SHEET, **_OF_ATTACK, "constrict": SHORTHANDS["constrict"], "traits": _TRAITS}


def read_figures(record: Mapping[str, object]) -> dict[str, Any]:
    """From JSON or TOML, checked."""
    if unknown := record.keys() - FIGURES.keys():
        raise InputError("There is no such figure.", min(unknown)[:40])
    return {name: FIGURES[name].load(value) for name, value in record.items() if value is not None}


def from_figures(game: str, figures: Mapping[str, Any]) -> Creature:
    """One that is known by its figures alone."""
    return with_figures(Creature("", game), figures)


def with_figures(creature: Creature, figures: Mapping[str, Any]) -> Creature:
    """With these typed over. Those of a weapon go to its main attack, and its dice to the one that it holds with."""
    if not figures:
        return creature
    creature = replace(creature.called(figures.get("name", creature.name)), **_among(figures, _OF_SHEET))
    creature = replace(creature, typed=replace(creature.typed, **_among(figures, GIVEN_ENTRIES)))
    for name in figures.get("traits", ()):
        creature = creature.with_ability(ability_key(name))
    if "constrict" in figures:
        creature = creature.with_ability("constrict", figures["constrict"])
    if not (weapon := _among(figures, _OF_ATTACK)):
        return creature
    creature = creature if creature.attacks else replace(creature, attacks=(Attack(UNNAMED),))
    dice = {name: value for name, value in weapon.items() if name.endswith("damage")}
    changes = {id(creature.holding_attack): dice, id(creature.main_attack): weapon}
    return replace(creature, attacks=tuple(replace(each, **changes.get(id(each), {})) for each in creature.attacks))


def with_figures_in_play(creature: Creature, figures: Mapping[str, Any]) -> Creature:
    """As `with_figures`, for figures that already count its rage, spells and drain, which mustn't count twice."""
    typed = with_figures(creature, figures)
    if not (figures and (creature.temporaries or creature.lost)):
        return typed
    played = figures_of(combatant_of(typed))
    return with_figures(creature, {key: _less_drift(value, played.get(key)) for key, value in figures.items()})


def _less_drift(wanted: object, got: object) -> object:
    match wanted, got:
        case Size(), Size():
            return wanted.shifted(wanted.steps_above(got))
        case int(), int():
            return 2 * wanted - got
        case Dice(), Dice():
            return wanted + (wanted.bonus - got.bonus)
    return wanted


def figures_of(combatant: Combatant) -> dict[str, Any]:
    """By the names that `with_figures` takes, with None for what its sheet doesn't settle."""
    creature, working = combatant.creature, combatant.working
    figures = {
        name: getattr(combatant, name) for name in (*GIVEN_ENTRIES, *_OF_ATTACK, *_OF_SHEET.keys() - {"attacks"})
    }
    figures |= dict.fromkeys(combatant.assumed) | {"attacks": combatant.attacks_per_round}
    if working.attack:
        figures["contest"] = combatant.contest_bonus
    if creature.con_bonus is None and creature.score("con") is None:
        figures["con_bonus"] = None
    return figures


def _among(figures: Mapping[str, Any], entries: Mapping[str, Entry]) -> dict[str, Any]:
    return {entry.name: figures[key] for key, entry in entries.items() if key in figures}
