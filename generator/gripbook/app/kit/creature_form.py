"""The one form for a creature. The fight, My card and the importer each choose which of its fields to show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from gripbook.app.kit.fields import DiceField, Field, Pick, Switch, entry_field
from gripbook.app.kit.forms import Form, name_field, value_of
from gripbook.app.kit.games import in_games
from gripbook.engine.control.ability import Ability, abilities
from gripbook.engine.creatures.attack import ATTACK_ENTRIES, Attack, Weapon
from gripbook.engine.creatures.codec import ENTRIES, GIVEN_ENTRIES
from gripbook.engine.creatures.combatant import Working
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.limits import MOST_ATTACKS
from gripbook.engine.creatures.rescoring import rescored, with_riders
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.values import Entry, OneOf

_HINTS = {
    "more_dc": "Such as a monk's defence",
    "more_attack": "Such as expertise",
    "more_control": "Such as rage",
    "cmb": "With Agile Maneuvers, by Dexterity",
}
_SHEET = {
    key: entry for key, entry in ENTRIES.items() if key not in ("attacks", "abilities", "typed", "printed", "text")
}
# A sheet has a `save` of its own.
_TYPED = {"typed_save" if key == "save" else key: entry for key, entry in GIVEN_ENTRIES.items()}

FIELDS = {name: entry_field(entry, name, hint=_HINTS.get(name, "")) for name, entry in (_SHEET | _TYPED).items()}
FIELDS["name"] = name_field("name", "Name")

FIGURES = ("dc", "cm", "attack", "dice")
BODY = ("hp", "ac", "size", "attacks_per_round")
BONUSES = ("more_dc", "more_attack", "more_control")
FINER = ("contest", "dodge", "held_dc", "typed_save")


def fields(creature: Creature, names: Iterable[str]) -> list[Field[Any]]:
    """In its game's words. A figure that isn't typed over shows what it works out to."""
    worked_out = combatant_of(replace(creature, typed=Given())).working
    return [_worded(FIELDS[name], creature.game, worked_out) for name in dict.fromkeys(names)]


def score_names(creature: Creature) -> list[str]:
    """What its kind of sheet gives in its game, and anything else of the sort that it has."""
    usual = creature.game.sheet_keys if creature.hit_die else creature.game.block_keys
    others = (key for game in Game.all() for key in (*game.sheet_keys, *game.block_keys))
    return [key for key in (*usual, *(key for key in others if _text(_SHEET[key].of(creature)))) if key not in BODY]


def attack_fields(creature: Creature, *keys: str) -> list[list[Field[Any]]]:
    """A row for each attack, and a blank one for another if there is room."""
    rows = range(min(len(creature.attacks) + 1, MOST_ATTACKS))
    return [[_attack_field(row, key) for key in ("name", "bonus", "damage", *keys)] for row in rows]


def ability_fields(creature: Creature, *games: str) -> list[Field[Any]]:
    """Those that it has, and those offered in any of these games."""
    return [
        ability_field(each) for each in abilities().values() if creature.has(each.key) or any(map(each.is_for, games))
    ]


def ability_field(ability: Ability, name: str = "") -> Field[Any]:
    kind = DiceField if ability.has_dice else Switch
    return kind(name or ability.key, ability.name, hint=ability.summary, when=in_games(ability.games))


def texts_of(creature: Creature) -> dict[str, str]:
    """What each field shows for it."""
    values = {name: entry.of(creature) for name, entry in _SHEET.items()}
    values |= {name: entry.of(creature.typed) for name, entry in _TYPED.items()}
    for row, attack in enumerate(creature.attacks):
        values |= {f"attacks.{row}.{key}": entry.of(attack) for key, entry in ATTACK_ENTRIES.items()}
    values |= {key: creature.dice_of(key) or creature.has(key) for key in abilities()}
    return {name: _text(value) for name, value in values.items() if value or name not in BONUSES}


class Edited(NamedTuple):
    """A field with an error keeps the value that it had."""

    creature: Creature
    errors: dict[str, str]

    def or_refuse(self) -> Creature:
        for name, message in self.errors.items():
            raise InputError(message, name)
        return self.creature


def edited(creature: Creature, form: Form, *, correcting: bool = False) -> Edited:
    """Applies the fields that differ from it. Totals follow a changed score, unless a misreading is being corrected."""
    shown, errors = texts_of(creature), {}

    def changes(entries: dict[str, Entry], blank: object, row: int | None = None) -> Iterator[tuple[str, Any]]:
        for key, entry in entries.items():
            for value in read(FIELDS[key] if row is None else _attack_field(row, key)):
                chosen = entry.kind.load(value) if value and isinstance(entry.kind, OneOf) else value
                yield entry.name, entry.of(blank) if value is None else chosen

    def read(field: Field[Any]) -> Iterator[Any]:
        """Its new value, if it has one."""
        try:
            if field.name in form and form[field.name].strip() != shown.get(field.name, ""):
                value = value_of(field, form)
                if field.name in ("name", "system") and not value:
                    raise field.refusal()
                yield from [value] if value is not False or shown.get(field.name) else []
        except InputError as error:
            errors[field.name] = error.message

    attacks = []
    for row, was in enumerate((*creature.attacks, Attack(""))[:MOST_ATTACKS]):
        attack = replace(was, **dict(changes(ATTACK_ENTRIES, Attack(""), row)))
        # Clearing a name drops an attack, but a new one is kept even if it was given none.
        if attack.name or (not was.name and attack != was):
            attacks.append(replace(attack, name=attack.name or "Weapon"))
    typed = replace(creature.typed, **dict(changes(_TYPED, Given())))
    sheet = dict(changes(_SHEET, Creature("", "")))
    after = creature if correcting else creature.called(sheet.get("name", creature.name))
    after = replace(after, **sheet, typed=typed, attacks=tuple(attacks))
    for ability in abilities().values():
        for wanted in read(ability_field(ability)):
            after = after.with_ability(ability.key, wanted)
    return Edited((with_riders if correcting else rescored)(creature, after), errors)


def _attack_field(row: int, key: str) -> Field[Any]:
    field = entry_field(ATTACK_ENTRIES[key], f"attacks.{row}.{key}")
    if key == "weapon" and isinstance(field, Pick):
        # Stat blocks don't say what kind a weapon is, so the default must not claim that a club is a fist.
        return replace(field, options={**field.options, Weapon.UNARMED: "Natural, or unsaid"}, default=Weapon.UNARMED)
    return field


def _worded(field: Field[Any], game: Game, worked_out: Working) -> Field[Any]:
    figure = getattr(worked_out, _TYPED[field.name].key) if field.name in _TYPED else None
    label = game.labels.get(field.name, field.label)
    return replace(field, label=label, placeholder=str(figure.value) if figure else "")


def _text(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return "; ".join(map(str, value)) if isinstance(value, tuple) else str(value)
