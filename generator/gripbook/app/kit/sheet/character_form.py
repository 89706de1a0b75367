"""A character's sheet as a form: the `character` calculator, My card, the party page and the fight all show this one.

It is the creature form under a player's names for things, with classes added.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from random import SystemRandom
from typing import Any, NamedTuple

from gripbook.app.kit import creature_form
from gripbook.app.kit.calculator import Group
from gripbook.app.kit.class_fields import OTHER, class_field, die_field, level_field
from gripbook.app.kit.creature_form import BONUSES, DRAINS, FIGURES, Edited, ability_field
from gripbook.app.kit.fields import Field, Number, Pick, Switch, When
from gripbook.app.kit.forms import Form, value_of
from gripbook.app.kit.games import SYSTEM, in_games
from gripbook.engine.characters.weapons import UNARMED_STRIKE, arm_called
from gripbook.engine.control.ability import abilities
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.creature import DRAINABLE, Creature, Given
from gripbook.engine.creatures.figures import as_played, combatant_of
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.creatures.limits import MOST_CLASSES
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game

_FIFTH, _PATHFINDER, _OLD_SCHOOL = (in_games((game,)) for game in Game.all())
_D20 = in_games(tuple(game for game in Game.all() if game.modifiers_by_score))
_WEAPONS = 3
# For each field that the creature form has too, its name there.
_THERE: dict[str, str] = {}


def _shared(key: str, when: When | None = None, name: str = "", **worded: Any) -> Field[Any]:
    field = creature_form.FIELDS[key] if key in creature_form.FIELDS else ability_field(abilities()[key])
    _THERE[name or key.replace("-", "_")] = key
    return replace(field, name=name or key.replace("-", "_"), when=when or field.when, **worded)


@dataclass(frozen=True, eq=False)
class _Skill(Pick):
    def read(self, text: str) -> str:
        """It is a switch too, with a third position."""
        try:
            return "yes" if Switch(self.name, "").read(text) else "no"
        except InputError:
            return super().read(text)


class _Row(NamedTuple):
    pick: Pick
    level: Number
    die: Pick


def _rows() -> Iterator[_Row]:
    """Each further class shows once the one before it is chosen."""
    pick = class_field(example="fighter")
    yield _Row(pick, level_field(default="1", example="3"), die_field("die", pick))
    for number in range(2, MOST_CLASSES + 1):
        when = {pick.name: tuple(pick.options)} if number > 2 else {}
        pick = class_field(f"class{number}", blank="No other", when=when)
        yield _Row(pick, level_field(f"level{number}", default="1", when=when), die_field(f"die{number}", pick))


def _weapon(row: int) -> Iterator[Field[Any]]:
    prefix, blank = f"weapon{row + 1 if row else ''}", replace(BLANK, attacks=(Attack(""),) * row)
    fields = {field.name.rpartition(".")[2]: field for part in creature_form.attack_fields(blank)[-1] for field in part}
    for key, suffix, label in (
        ("name", "", "Another weapon" if row else "Weapon"),
        ("bonus", "_attack", "Bonus to hit"),
        ("damage", "_damage", "Damage"),
        ("weapon", "_kind", "Kind"),
    ):
        _THERE[prefix + suffix] = fields[key].name
        hint = "Name a common one, like longsword, and the rest is worked out." * (not row and not suffix)
        field = replace(fields[key], name=prefix + suffix, label=label, hint=hint)
        if isinstance(field, Pick):
            field = replace(field, options={**field.options, field.default: "By its name"})
        yield field


BLANK = Creature("", Game.all()[0])
NAME = _shared("name")
_CLASSES = tuple(_rows())
CLASS, LEVEL, _DIE = _CLASSES[0]
_SKILLS = tuple(
    _Skill(
        name,
        name.capitalize(),
        {"no": "Untrained", "yes": "Proficient", "expertise": "Expertise"},
        default="no",
        when=_FIFTH,
    )
    for name in ("athletics", "acrobatics")
)
_EXAMPLE_SCORES = {"str": "16", "dex": "12", "con": "14", "wis": "10"}
_MAIN = (
    *(CLASS, LEVEL, _DIE),
    *(_shared(key, example=example, placeholder="10") for key, example in _EXAMPLE_SCORES.items()),
    *(_shared("hp", example="28"), _shared("ac")),
    *(replace(_SKILLS[0], example="yes"), _SKILLS[1]),
    _shared("armoured", hint="It matters only to barbarians and monks. A monk's shield counts."),
    _shared("improved-grapple", hint=""),
    _shared("swift-grapple", name="greater_grapple", hint=""),
    _shared("agile-maneuvers", name="agile", hint=""),
)
_SUGGESTED = tuple(_shared(key, _OLD_SCHOOL) for key in ("level_bonus", "str_bonus", "dex_bonus", "con_bonus", "save"))
_EDITION = Pick("edition", "Edition", {"2014": "2014", "2024": "2024"}, default="2014", when=_FIFTH)
_OFFERED = [each for each in abilities().values() if each.listed and not each.reads and each.key != "spell"]
_FEATS = tuple(_shared(each.key) for each in _OFFERED if each.feat and each.key not in _THERE.values())
_TOTALS = (
    *map(_shared, (*FIGURES, "attacks_per_round")),
    _shared("proficiency", _FIFTH),
    *(
        _shared(key, _FIFTH, f"{key}_bonus", label=f"Whole {key.capitalize()} bonus")
        for key in ("athletics", "acrobatics")
    ),
    _shared("bab", _PATHFINDER),
    *(_shared(key, _PATHFINDER, hint="Before any grappling feat") for key in ("cmb", "cmd")),
    _shared("escape_artist", _PATHFINDER),
    _shared("str_save", _FIFTH),
    *(_shared(key, _D20, hint=f"In PF1, {name}") for key, name in Game.all()[1].labels.items()),
    _shared("concentration", _D20, "concentration_bonus", hint="For casting while held"),
    *map(_shared, ("hit_die", "martial_arts")),
    _shared("martial_arts_alone", _D20),
    *map(_shared, BONUSES),
)
SHEET = Group("", _MAIN)
GROUPS = (
    Group(
        "Your game's bonuses",
        _SUGGESTED,
        when=_OLD_SCHOOL,
        hint="Old-school games differ, so the grey figures are only suggestions. Type your own over any that is wrong.",
    ),
    Group("Weapons", tuple(field for row in range(_WEAPONS) for field in _weapon(row)), folded=True),
    Group("Feats, size and edition", (_shared("size", blank="Medium"), _EDITION, *_FEATS), folded=True),
    Group("More than one class", tuple(field for row in _CLASSES[1:] for field in row), folded=True),
    Group("Other abilities", tuple(_shared(each.key) for each in _OFFERED if not each.feat), folded=True),
    Group(
        "Type over a figure",
        _TOTALS,
        folded=True,
        hint="A grey figure is worked out from your sheet. One that you type takes its place, until you clear it.",
    ),
)
# Other tools have a key for each of these, so only the calculator shows them as fields.
FOR_NOW = Group(
    "Rage, spells and drain",
    (
        *(_shared(key, name="raging" * (key == "rage")) for key, each in abilities().items() if each.temporary),
        *map(_shared, DRAINS),
    ),
    folded=True,
)
AFRESH = Switch(
    "afresh",
    "Work the figures out from this sheet",
    hint="Some were typed in, or were saved by an earlier version, and so don't follow the sheet. This clears them.",
    wide=True,
)
FIELDS = {
    field.name: replace(field, when={**group.when, **field.when})
    for group in (Group("", (NAME, SYSTEM)), SHEET, *GROUPS, FOR_NOW)
    for field in group.fields
}


def texts_of(creature: Creature) -> dict[str, str]:
    """What each field shows for it."""
    there = creature_form.texts_of(creature)
    texts = {name: there.get(key, "") for name, key in _THERE.items()} | {SYSTEM.name: str(creature.system)}
    texts[_EDITION.name] = str(creature.edition) if creature.edition in _EDITION.options else _EDITION.default
    for skill in _SKILLS:
        expert, trained = (getattr(creature, f"{skill.name}_{kind}") for kind in ("expert", "trained"))
        texts[skill.name] = "expertise" if expert else "yes" if trained else "no"
    for row, levels in zip(_CLASSES, creature.classes, strict=False):
        known = levels.name in creature.game.hit_dice()
        texts |= {row.pick.name: levels.name if known else OTHER, row.level.name: str(levels.level)}
        texts[row.die.name] = "" if known else str(levels.die or "")
    return texts


def worked_out(creature: Creature) -> dict[str, str]:
    """What each field that takes a figure counts as while it is blank."""
    resting = replace(creature.at_rest, typed=Given())
    played, working = as_played(resting), combatant_of(resting).working
    figures = {name: str(figure.value) for name in FIGURES if (figure := getattr(working, name))}
    texts = texts_of(replace(played, attacks=played.attacks[: len(creature.attacks)])) | figures
    return {name: text for name, text in texts.items() if text and FIELDS[name].control in ("number", "text")}


def edited(was: Creature, form: Form) -> Edited:
    """Applies the fields that the form has and that count in its game. A change of game drops the old game's."""
    before = texts_of(was)
    game = Game.named(_Reader(before, form).read(SYSTEM) or was.system)
    foreign = [name for name, field in FIELDS.items() if game not in field.when.get(SYSTEM.name, (game,))]
    given = {name: text for name, text in form.items() if name not in foreign}
    given |= dict.fromkeys(foreign, "") if game != was.system else {}
    reader = _Reader(before, given)
    there = {_THERE[name]: text for name, text in given.items() if name in _THERE} | {SYSTEM.name: game}
    if reader.changed(_EDITION.name):
        there[_EDITION.name] = reader.read(_EDITION)
    for skill in _SKILLS:
        training = reader.read(skill)
        there[f"{skill.name}_trained"] = "no" if training == "no" else "yes"
        there[f"{skill.name}_expert"] = "yes" if training == "expertise" else "no"
    classes = tuple(_classes(reader, was, game))
    if sum(each.level for each in classes) > max(game.highest_level, was.level):
        reader.errors[LEVEL.name] = f"A character's levels add up to at most {game.highest_level}."
    there |= dict.fromkeys(_outdated(reader, game, newly_classed=bool(classes and not was.classes)), "")
    creature, faults = creature_form.edited(was, there, classes=classes)
    here = {theirs: ours for ours, theirs in _THERE.items()}
    return Edited(creature, {here.get(key, key): message for key, message in faults.items()} | reader.errors)


class _Reader:
    """Reads the fields that the creature form lacks. One that is left out or at fault counts as it was `before`."""

    def __init__(self, before: Form, form: Form) -> None:
        self.before, self.form = before, {**before, **form}
        self.errors: dict[str, str] = {}

    def changed(self, name: str) -> bool:
        return self.form.get(name) != self.before.get(name)

    def read(self, field: Field[Any]) -> Any:
        try:
            return value_of(field, self.form)
        except InputError as error:
            self.errors[field.name] = error.message
            return value_of(field, self.before)


def _classes(reader: _Reader, was: Creature, game: Game) -> Iterator[ClassLevels]:
    for row, old in zip_longest(_CLASSES, was.classes):
        name, level, die = reader.read(row.pick), reader.read(row.level), reader.read(row.die)
        if name == OTHER and not die:
            reader.errors[row.die.name] = "Choose the hit die of this class."
        elif name == OTHER:
            yield ClassLevels(old.name if old and old.name not in game.hit_dice() else "adventurer", level, int(die))
        elif name and name not in game.hit_dice():
            reader.errors[row.pick.name] = f"{game.label} games have no {name}. Choose another class."
        elif name:
            yield ClassLevels(name, level, old.die if old and old.name == name else None)


def _outdated(reader: _Reader, game: Game, *, newly_classed: bool) -> Iterator[str]:
    """The keys to clear. A sheet from format 1 has these typed in, where they would win over its class and scores."""
    if newly_classed:
        yield from (key for key in ("hit_die", "proficiency", "bab", "level_bonus") if not reader.changed(key))
    if game.modifiers_by_score:
        yield from (f"{key}_bonus" for key in DRAINABLE if reader.changed(key))
    if reader.read(AFRESH):
        yield from (*FIGURES, *creature_form.FINER)


def character(was: Creature, form: Form) -> Creature:
    """One that is fit to keep and to play with, or else a refusal beside each field at fault."""
    creature, errors = edited(was, form)
    if not creature.name:
        errors.setdefault(NAME.name, "Enter a name.")
    errors = dict(_gaps(creature, was)) | errors if errors.keys() <= {NAME.name} else errors
    creature = Edited(creature, errors).or_refuse()
    # What the import guessed has now been seen.
    return replace(creature, id=creature.id or new_id(), notes=())


def new_id() -> str:
    return f"{SystemRandom().getrandbits(48):x}"


def weapon_faults(creature: Creature) -> Iterator[tuple[str, str]]:
    for row, attack in enumerate(creature.attacks[:_WEAPONS] if creature.classes else ()):
        known = arm_called(attack.name, creature.system) or attack.name.capitalize() == UNARMED_STRIKE
        if not (known or attack.damage or attack.grabs or attack.save):
            yield (
                f"weapon{row + 1 if row else ''}_damage",
                f"Gripbook doesn't know the damage of “{attack.name}”. Type it, like 1d8+3.",
            )


def _gaps(creature: Creature, was: Creature) -> Iterator[tuple[str, str]]:
    figures = combatant_of(creature)
    missing = [name for name in ("dc", "cm") if getattr(figures.working, name) is None and not figures.why_unholdable]
    if not creature.is_character:
        # A monster in a party needs no class, and nor does a member that a party of format 1 has no CM for.
        classless = was.name and not was.is_character and "dc" not in missing
        if not classless and creature.typed.dc is None:
            yield CLASS.name, "Choose a class. If yours isn't listed, choose “Another class”."
        elif not classless and missing:
            yield "cm", "Type the Control Maximum too, or choose a class."
    else:
        for name in missing:
            field = FIELDS[creature.game.sheet_needs[name]]
            yield field.name, f"Enter this, since the {FIELDS[name].label} comes from it."
    yield from weapon_faults(creature)
