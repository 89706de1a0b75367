"""The one form for a creature. The fight, My card and the importer each choose which of its fields to show."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from gripbook.app.kit.fields import DiceField, Field, Pick, Switch, entry_field
from gripbook.app.kit.forms import Form, FormError, name_field, value_of
from gripbook.app.kit.games import in_games
from gripbook.engine.control.ability import Ability, abilities
from gripbook.engine.creatures.attack import ATTACK, UNNAMED, Attack, Weapon
from gripbook.engine.creatures.codec import ENTRIES, GIVEN_ENTRIES
from gripbook.engine.creatures.combatant import Working
from gripbook.engine.creatures.creature import DRAINABLE, Creature, Given
from gripbook.engine.creatures.feature import FEATURE, Feature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.creatures.limits import MOST_ATTACKS
from gripbook.engine.creatures.rescoring import rescored, with_riders
from gripbook.engine.creatures.save import SAVE, Save
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.values import Entry, OneOf, Record

_HINTS = {
    "cmb": "With Agile Maneuvers, by Dexterity",
}
_SHEET = {
    key: entry
    for key, entry in ENTRIES.items()
    if key not in ("attacks", "abilities", "typed", "printed", "text", "classes", "id")
}
# A sheet has a `save` of its own.
_TYPED = {"typed_save" if key == "save" else key: entry for key, entry in GIVEN_ENTRIES.items()}

FIELDS = {name: entry_field(entry, name, hint=_HINTS.get(name, "")) for name, entry in (_SHEET | _TYPED).items()}
FIELDS["name"] = name_field("name", "Name")

# The most that any form adds at once.
_NEW_ATTACKS = 3
_ATTACK_MAIN = ("name", "bonus", "damage", "grabs")
_ATTACK_MORE = (
    "weapon",
    "count",
    "reach",
    "extra_damage",
    "extra_type",
    "drain",
    "drains",
    "largest",
    "holds",
    "busy",
    "needs_hold",
    "save",
)

FIGURES = ("dc", "cm", "attack", "dice")
BODY = ("hp", "ac", "size", "attacks_per_round")
BONUSES = ("more_dc", "more_attack", "more_control")
DRAINS = tuple(f"{key}_lost" for key in DRAINABLE)
FINER = ("contest", "dodge", "held_dc", "typed_save")


def fields(creature: Creature, names: Iterable[str]) -> list[Field[Any]]:
    """In its game's words. A figure that isn't typed over shows what it works out to."""
    worked_out = combatant_of(replace(creature, typed=Given())).working
    return [_worded(FIELDS[name], creature.game, worked_out) for name in dict.fromkeys(names)]


def score_names(creature: Creature) -> list[str]:
    """What its kind of sheet gives in its game, and anything else of the sort that it has."""
    usual = creature.game.sheet_keys if creature.is_character else creature.game.block_keys
    others = (key for game in Game.all() for key in (*game.sheet_keys, *game.block_keys))
    return [key for key in (*usual, *(key for key in others if _text(_SHEET[key].of(creature)))) if key not in BODY]


class Part(NamedTuple):
    """The fields of one attack or ability: those that are always in view, and the rest."""

    main: list[Field[Any]]
    more: list[Field[Any]]


def attack_fields(creature: Creature) -> list[Part]:
    """For each attack, and blank ones for another if there is room."""
    rows = [f"attacks.{row}" for row in range(min(len(creature.attacks) + 1, MOST_ATTACKS))]
    return [Part(_fields_of(ATTACK, row, _ATTACK_MAIN), _fields_of(ATTACK, row, _ATTACK_MORE)) for row in rows]


def ability_fields(creature: Creature, *games: str) -> list[Part]:
    """For those that it has, and those offered in any of these games: a switch, and then its figures."""
    offered = (each for each in abilities().values() if creature.has(each.key) or any(map(each.is_for, games)))
    return [Part([ability_field(each)], _fields_of(FEATURE, each.key, each.reads)) for each in offered if each.listed]


def ability_field(ability: Ability, name: str = "") -> Field[Any]:
    kind = DiceField if ability.has_dice else Switch
    return kind(name or ability.key, ability.name, hint=ability.summary, when=in_games(ability.games))


def texts_of(creature: Creature) -> dict[str, str]:
    """What each field shows for it."""
    values = {name: entry.of(creature) for name, entry in _SHEET.items()}
    values |= {name: entry.of(creature.typed) for name, entry in _TYPED.items()}
    for row, attack in enumerate(creature.attacks):
        values |= _values_of(ATTACK, f"attacks.{row}", attack)
    for feature in creature.features:
        values |= _values_of(FEATURE, feature.key, feature)
    values |= {key: creature.dice_of(key) if each.has_dice else creature.has(key) for key, each in abilities().items()}
    return {name: _text(value) for name, value in values.items() if value or name not in (*BONUSES, *DRAINS)}


class Edited(NamedTuple):
    """A field with an error keeps the value that it had."""

    creature: Creature
    errors: dict[str, str]

    def or_refuse(self) -> Creature:
        if self.errors:
            raise FormError(self.errors)
        return self.creature


def edited(
    creature: Creature, form: Form, *, correcting: bool = False, classes: tuple[ClassLevels, ...] | None = None
) -> Edited:
    """Applies the fields that differ from it. Totals follow a changed score, unless a misreading is being corrected."""
    reader = _Reader(form, texts_of(creature))
    attacks = []
    for row, was in enumerate((*creature.attacks, *[Attack("")] * _NEW_ATTACKS)[:MOST_ATTACKS]):
        attack = reader.record(ATTACK, f"attacks.{row}", was, Attack(""))
        # Clearing a name drops an attack, but a new one is kept even if it was given none.
        if attack.name or (not was.name and attack != was):
            attacks.append(replace(attack, name=attack.name or UNNAMED))
    typed = reader.changes({FIELDS[name]: entry for name, entry in _TYPED.items()}, Given())
    sheet = reader.changes({FIELDS[name]: entry for name, entry in _SHEET.items()}, Creature("", ""))
    after = creature if correcting else creature.called(sheet.get("name", creature.name))
    after = replace(after, **sheet, typed=replace(creature.typed, **typed), attacks=tuple(attacks))
    after = after if classes is None else replace(after, classes=classes)
    for key, ability in abilities().items():
        for wanted in reader.read(ability_field(ability)):
            after = after.with_ability(key, wanted)
        if ability.reads and after.has(key):
            after = after.with_ability(key, reader.record(FEATURE, key, after.feature(key), Feature(key)))
    return Edited((with_riders if correcting else rescored)(creature, after), reader.errors)


class _Reader:
    """Reads the fields of a form that differ from what was `shown`, and gathers their errors."""

    def __init__(self, form: Form, shown: Form) -> None:
        self.form, self.shown = form, shown
        self.errors: dict[str, str] = {}

    def read(self, field: Field[Any]) -> Iterator[Any]:
        """Its new value, if it has one."""
        was = self.shown.get(field.name, "")
        try:
            if self.form.get(field.name, was).strip() != was:
                value = value_of(field, self.form)
                if field.name in ("name", "system") and not value:
                    raise field.refusal()
                yield from [value] if value is not False or was else []
        except InputError as error:
            self.errors[field.name] = error.message

    def changes(self, entries: Mapping[Field[Any], Entry], blank: object) -> dict[str, Any]:
        """By attribute. A field that was cleared goes back to what a `blank` one has."""
        read = ((entry, value) for field, entry in entries.items() for value in self.read(field))
        return {entry.name: entry.of(blank) if value is None else _typed_as(entry, value) for entry, value in read}

    def record(self, record: Record, prefix: str, was: Any, blank: object) -> Any:
        """An attack, a feature or a save, as its fields now have it."""
        typed = (each for each in record.entries if f"{prefix}.{each.key}" in self.form and each.key != "key")
        changed = self.changes({_field_of(entry, prefix): entry for entry in typed}, blank)
        if record is not SAVE:
            save, kind = self.record(SAVE, f"{prefix}.save", was.save or Save(), Save()), f"{prefix}.save.kind"
            chosen = self.form.get(kind, self.shown.get(kind))
            changed["save"] = save if chosen or (not was.save and save != Save()) else None
        return replace(was, **changed)


def _typed_as(entry: Entry, value: object) -> object:
    return entry.kind.load(value) if isinstance(entry.kind, OneOf) else value


def _values_of(record: Record, prefix: str, value: Attack | Feature | Save) -> dict[str, object]:
    values = {f"{prefix}.{entry.key}": entry.of(value) for entry in record.entries}
    save = values.pop(f"{prefix}.save", None)
    return values | (_values_of(SAVE, f"{prefix}.save", save) if save else {})


def _fields_of(record: Record, prefix: str, keys: Iterable[str]) -> list[Field[Any]]:
    entries = {entry.key: entry for entry in record.entries}
    saving = [_field_of(entry, f"{prefix}.save") for entry in SAVE.entries]
    return [field for key in keys for field in (saving if key == "save" else [_field_of(entries[key], prefix)])]


@cache
def _field_of(entry: Entry, prefix: str) -> Field[Any]:
    field = entry_field(entry, f"{prefix}.{entry.key}")
    if entry.key == "weapon" and isinstance(field, Pick):
        # Stat blocks don't say what kind a weapon is, so the default must not claim that a club is a fist.
        return replace(field, options={**field.options, Weapon.UNARMED: "Natural or other"}, default=Weapon.UNARMED)
    return replace(field, blank="No save") if entry.key == "kind" and isinstance(field, Pick) else field


def _worded(field: Field[Any], game: Game, worked_out: Working) -> Field[Any]:
    figure = getattr(worked_out, _TYPED[field.name].key) if field.name in _TYPED else None
    label = game.labels.get(field.name, field.label)
    return replace(field, label=label, placeholder=str(figure.value) if figure else "")


def _text(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return "; ".join(map(str, value)) if isinstance(value, tuple) else str(value)
