"""A combatant's figures as forms, saves and the bestiary give them. One list of fields checks all three."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from gripbook.app.kit.fields import DiceField, Field, Number, Parsed, Pick, Switch, size_field
from gripbook.engine.creatures.combatant import TRAITS, Combatant, Trait, Weapon
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Member, Side
from gripbook.engine.fight.roster import LONGEST_NAME
from gripbook.engine.games import Game

Form = Mapping[str, str]

# Controls, halves of characters, and the marks that would turn the text after a name backwards.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def clean_name(text: str) -> str:
    name = " ".join(_UNPRINTABLE.sub(" ", text).split())
    if len(name) > LONGEST_NAME:
        raise InputError(f"Enter up to {LONGEST_NAME} characters.")
    return name


def name_field(name: str, label: str, hint: str = "") -> Parsed[str]:
    return Parsed(name, label, clean_name, "a name", wide=True, hint=hint)


def _bonus(name: str, label: str, default: str = "") -> Number:
    return Number(name, label, -99, 99, default=default)


NAME = name_field("name", "Name")
DC = Number("dc", "Grapple DC", -20, 200)
CM = Number("cm", "Control Maximum", 1, 9999)
DICE = DiceField("dice", "Control dice", default="1d4")
ROLLS = (_bonus("attack", "Grappling attack", "0"), DICE)
BODY = (
    Number("hp", "Hit points", 1, 9999),
    Number("ac", "Armour Class", -20, 200),
    size_field("size", "Size"),
    Pick("side", "Side", {Side.PARTY: "Party", Side.FOES: "Foes"}, default=Side.FOES.value),
)
FINER = (
    Number("attacks", "Attacks a round", 1, 99, default="1"),
    Pick("weapon", "Weapon", {weapon.value: weapon.capitalize() for weapon in Weapon}, default=Weapon.UNARMED.value),
    _bonus("weapon_attack", "Weapon attack"),
    DiceField("damage", "Weapon damage"),
    DiceField("extra_damage", "Extra damage"),
    DiceField("constrict", "Constriction dice"),
    _bonus("str_bonus", "Strength bonus"),
    _bonus("dex_bonus", "Dexterity bonus"),
    _bonus("con_bonus", "Constitution bonus", "0"),
    _bonus("save", "Save (Con or Fort)"),
    _bonus("contest", "Contests by Strength"),
    _bonus("dodge", "Contests by Dexterity"),
    _bonus("escape_artist", "Escape Artist"),
    Number("held_dc", "DC by Athletics alone", -20, 200),
)
FIELDS: dict[str, Field[object]] = {field.name: field for field in (NAME, DC, CM, *ROLLS, *BODY, *FINER)}
_TRAITS = {
    trait: Switch(trait.value, about.label, hint=about.help, when={"system": tuple(map(str, about.games))})
    for trait, about in TRAITS.items()
}
CREATURE_TRAITS = tuple(field for trait, field in _TRAITS.items() if trait is not Trait.SPELL)
_OF_MEMBER = ("side", "hp", "attacks")
# The figures that a bestiary row knows by another name.
_IN_ROWS = {
    "weapon_attack": "melee",
    "contest": "athletics",
    "dodge": "acrobatics",
    "str_bonus": "str_modifier",
    "dex_bonus": "dex_modifier",
    "con_bonus": "con_modifier",
}


def trait_fields(game: Game) -> list[Switch]:
    return [field for trait, field in _TRAITS.items() if game in TRAITS[trait].games]


def value_of(field: Field[Any], form: Form) -> Any:
    """None if it is blank and has no default."""
    text = form.get(field.name, "").strip() or field.default
    try:
        if len(text) > field.longest:
            raise field.refusal()
        return field.read(text) if text else None
    except InputError as error:
        raise InputError(error.message, field.name) from None


def required(field: Field[Any], form: Form) -> Any:
    if (value := value_of(field, form)) in (None, ""):
        raise field.refusal()
    return value


def from_form(form: Form, who: str = "") -> Member:
    values = {name: (required if field in (NAME, DC) else value_of)(field, form) for name, field in FIELDS.items()}
    traits = [trait for trait, field in _TRAITS.items() if value_of(field, form)]
    side, hp, attacks = (values.pop(name) for name in _OF_MEMBER)
    assumed = tuple(field.name for field in ROLLS if not form.get(field.name, "").strip())
    return Member(Combatant.from_json({**values, "id": who, "traits": traits}), Side(side), hp, attacks, assumed)


def to_form(member: Member) -> dict[str, str]:
    return _as_text(to_json(member), member.combatant.traits)


def to_json(member: Member) -> dict[str, Any]:
    """Without its id, or anything at its default, except a roll that was given."""
    own = {name: getattr(member, name) for name in _OF_MEMBER if getattr(member, name) != Member._field_defaults[name]}
    plain = {name: value.value if isinstance(value, Side) else value for name, value in own.items()}
    rolls = {"attack": member.combatant.attack, "dice": str(member.combatant.dice)}
    figures = member.combatant.to_json() | rolls | plain
    return {name: value for name, value in figures.items() if name not in ("id", *member.assumed)}


def from_json(data: object, who: str = "") -> Member:
    if not isinstance(data, dict):
        raise InputError("A combatant should be an object, with a name and a dc.")
    traits = data.get("traits", [])
    if not isinstance(traits, list) or not all(isinstance(trait, str) and trait in _TRAITS for trait in traits):
        raise InputError(f"A combatant's traits should be a list, from {', '.join(_TRAITS)}.")
    try:
        for name, value in data.items():
            if name not in FIELDS and name != "traits":
                raise InputError("There is no such figure.", name[:40])
            if name in FIELDS and value is not None and type(value) is not _json_type(FIELDS[name]):
                raise FIELDS[name].refusal()
        return from_form(_as_text(data, traits), who)
    except InputError as error:
        raise InputError(f"A combatant's “{error.field}” is wrong. {error.message}") from None


def from_row(row: Mapping[str, Any]) -> Member:
    """From a row of the bestiary's index."""
    name = str(row["name"])[:LONGEST_NAME]
    if row.get("dc") is None:
        raise InputError(f"{name} has no Grapple DC, so it can't join as it is. Add it by name, with figures of yours.")
    given = {field: row.get(_IN_ROWS.get(field, field)) for field in FIELDS} | {"name": name}
    given |= {"damage": row.get("damage") or row.get("melee_damage"), "hp": row.get("hp") or None}
    given["attacks"] = row.get("attacks") or None
    traits = [*(row.get("traits") or ()), *([Trait.NATURAL] if row.get("natural") else [])]
    return from_form(_as_text(given, traits))


def _json_type(field: Field[object]) -> type:
    return int if isinstance(field, Number) else str


def _as_text(data: Mapping[str, object], traits: Iterable[str]) -> dict[str, str]:
    figures = {name: str(value) for name, value in data.items() if name in FIELDS and value is not None}
    return figures | dict.fromkeys(map(str, traits), "yes")
