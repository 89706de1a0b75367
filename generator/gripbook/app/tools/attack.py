"""The calculator for a grappling attack bonus and control dice."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from gripbook.app.kit import Answer, Calculator, DiceField, Group, Inputs, Number, Pick, Slot, Switch, size_field
from gripbook.app.kit.by_level import ByLevel, what_level_gives
from gripbook.app.kit.class_fields import OTHER, class_field, level_field
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.sheet_fields import bonus, hit_dice, proficiency, score
from gripbook.engine.characters.pathfinder import maneuver_bonus
from gripbook.engine.control import attack_bonus, citations, control_dice
from gripbook.engine.control.control_dice import NPC_DICE
from gripbook.engine.creatures.combatant import Combatant, Working
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.terms import attack_terms, more_dice
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.notation import signed
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import DiceFigure, Figure

_FIFTH, _PATHFINDER, _OLD_SCHOOL = ({"system": (game,)} for game in Game.all())
_CHARACTER, _MONSTER = {"kind": ("character",)}, {"kind": ("monster",)}
_MONK = _CHARACTER | {"class": ("monk",)}
_Worked = TypeVar("_Worked", Figure, DiceFigure)

KIND = Pick(
    "kind",
    "Work it out for a",
    {"character": "Character", "monster": "Monster"},
    default="character",
    implied_by={"class": "character", "die": "character", "size": "monster", "hd": "monster"},
    # Training gives a monster larger dice, so it is never carried over from a character.
    resets=("creature", "athletics", "agile", "trained"),
)
_CLASSES = class_field(example="fighter", blank="Another", when=_CHARACTER)
CLASS = replace(
    _CLASSES,
    options={name: label for name, label in _CLASSES.options.items() if name != OTHER}
    | {name: f"No class: {name}" for name in NPC_DICE},
)
LEVEL = replace(level_field(when=_CHARACTER), resets=("proficiency", "cmb", "attack"))
DIE = Pick(
    "die",
    "Hit die",
    {f"d{sides}": f"d{sides}" for sides in control_dice.DIE_TYPES},
    when=_CHARACTER | {"class": ("",)},
)
SIZE = size_field("size", "Size", when=_MONSTER)
OWN_SIZE = replace(
    size_field("own_size", "Size", when=_PATHFINDER | _CHARACTER), hint="Used if the CMB is worked out from your level"
)
HD = hit_dice(_OLD_SCHOOL | _MONSTER)
STR = score("str", "Strength", "16", {"system": ("5e", "pf1")})
PROFICIENCY = proficiency(_FIFTH, LEVEL.name)
ATHLETICS = Switch("athletics", "Proficient in Athletics", example="yes", when=_FIFTH)
CMB = replace(
    bonus("cmb", "CMB", "6", _PATHFINDER, "Combat Maneuver Bonus to grapple, using Strength"), resets=(LEVEL.name,)
)
AGILE = Switch("agile", "Agile Maneuvers", when=_PATHFINDER)
DEX = score("dex", "Dexterity", "18", _PATHFINDER | {"agile": ("yes",)})
LEVEL_BONUS = replace(
    bonus("attack", "Attack bonus", "2", _OLD_SCHOOL | _CHARACTER, "From level only, without Strength"),
    resets=CMB.resets,
)
STR_BONUS = bonus("str_bonus", "Strength bonus", "1", _OLD_SCHOOL | _CHARACTER)
MARTIAL_ARTS = DiceField("martial_arts", "Martial arts dice", when=_MONK)
ADD_MARTIAL_ARTS = Switch("add_martial_arts", "Roll these dice as well as the hit die", when=_MONK)
TRAINED = Switch("trained", "Has a grappling feat or Improved Bull Rush", when=_MONSTER)
LARGER = Number(
    "larger",
    "Extra sizes from feats",
    0,
    4,
    default="0",
    hint="How many sizes larger you count as",
    when=_PATHFINDER | _CHARACTER,
)
EXTRA = bonus("extra", "Other bonuses to hit")
EXTRA_CONTROL = bonus("extra_control", "Other bonuses to control", hint="Such as rage")


_FOR_BOTH = (KIND, CLASS, LEVEL, DIE, STR, DEX, STR_BONUS, OWN_SIZE, ATHLETICS, AGILE)
_FOR_DICE = (*_FOR_BOTH, SIZE, MARTIAL_ARTS, ADD_MARTIAL_ARTS, TRAINED, LARGER, EXTRA_CONTROL)
_FOR_ATTACK = (*_FOR_BOTH, HD, PROFICIENCY, CMB, LEVEL_BONUS, EXTRA)
_TERMS = {"strength": STR, "dexterity": DEX, "size": OWN_SIZE, "level_bonus": LEVEL_BONUS}
BY_LEVEL = ByLevel(
    CLASS,
    LEVEL,
    DIE,
    _TERMS | {field.name: field for field in (PROFICIENCY, ATHLETICS, CMB, AGILE, STR_BONUS, MARTIAL_ARTS)},
)
# For each game, the field that a level stands in for.
_TOTALS = {FIFTH: PROFICIENCY, PATHFINDER: CMB, OLD_SCHOOL: LEVEL_BONUS}


def _inherited(_: Creature, inputs: Inputs) -> dict[str, object]:
    named = BY_LEVEL.named(GRAPPLER, inputs)
    return attack_terms(named) | BY_LEVEL.inherited(named.creature) if named else {}


def _rests_on(inputs: Inputs) -> object:
    named = BY_LEVEL.named(GRAPPLER, inputs)
    return named and (named.attack, named.dice)


GRAPPLER: Slot = Slot(
    "creature",
    "The grappler",
    _inherited,
    resets=tuple(dict.fromkeys(field.name for field in (*_FOR_ATTACK, *_FOR_DICE))),
    rests_on=_rests_on,
)


def answer(inputs: Inputs) -> Answer:
    game, named = Game.named(inputs[SYSTEM]), BY_LEVEL.named(GRAPPLER, inputs)
    sheet = BY_LEVEL.sheet(inputs, _TOTALS[game], named)
    own = named.working if named and named.creature.system == game else Working()
    attack = _own_or(own.attack, any(map(inputs.typed, _FOR_ATTACK)), lambda: _attack(inputs, game, sheet))
    dice = _own_or(own.dice, any(map(inputs.typed, _FOR_DICE)), lambda: _dice(inputs, game, named, sheet))
    data = {"attack": attack.value, "dice": str(dice.value)}
    view = {"attack": attack, "dice": dice, "by_level": what_level_gives(sheet)}
    return Answer(f"{signed(attack.value)} to hit, {dice.value} control", data, view)


def _own_or(own: _Worked | None, typed_over: bool, formula: Callable[[], _Worked]) -> _Worked:
    """A creature's own working names its features, where the formula has only other bonuses."""
    if own and not typed_over:
        return own
    figure = formula()
    return own if own and own.value == figure.value else figure


def _attack(inputs: Inputs, game: Game, sheet: Creature | None) -> Figure:
    extra = inputs[EXTRA]
    if game == FIFTH:
        trained = (sheet and sheet.proficiency) or inputs[PROFICIENCY]
        return attack_bonus.fifth_edition(inputs[STR], trained, athletics=inputs[ATHLETICS], extra=extra)
    if game == PATHFINDER and sheet:
        return attack_bonus.with_extra(maneuver_bonus(sheet), extra)
    if game == PATHFINDER:
        return attack_bonus.pathfinder(inputs[CMB], extra, agile=(inputs[STR], inputs[DEX]) if inputs[AGILE] else None)
    if inputs[KIND] == "monster":
        return attack_bonus.by_hit_dice(inputs[HD], extra)
    return attack_bonus.old_school((sheet.level_bonus or 0) if sheet else inputs[LEVEL_BONUS], inputs[STR_BONUS], extra)


def _dice(inputs: Inputs, game: Game, named: Combatant | None, sheet: Creature | None) -> DiceFigure:
    if inputs[KIND] == "monster":
        dice = _monster_dice(inputs, game)
    else:
        dice = _character_dice(inputs, game, sheet or (named.creature if named else None))
    more = more_dice(named) if named else Dice()
    return dice.plus("Spells and abilities", more, citations.CONTROL_DICE) if more.pools else dice


def _character_dice(inputs: Inputs, game: Game, sheet: Creature | None) -> DiceFigure:
    ability, score = ("Dexterity", inputs[DEX]) if inputs[AGILE] else ("Strength", inputs[STR])
    # One whose main class is another has no field for its levels as a monk.
    adding = (
        inputs[ADD_MARTIAL_ARTS]
        if inputs.get(CLASS) == "monk"
        else inputs.inherited.get(ADD_MARTIAL_ARTS.name) == "yes"
    )
    if sheet and not (inputs.given(MARTIAL_ARTS) or inputs.typed(ADD_MARTIAL_ARTS)):
        # Dice that come from a level count as they do on a character's sheet.
        adding = game != OLD_SCHOOL
    return control_dice.for_character(
        control_dice.class_die(game, inputs[CLASS]) if inputs.given(CLASS) else int(inputs[DIE].removeprefix("d")),
        inputs[STR_BONUS] if game == OLD_SCHOOL else modifier(score),
        ability=ability,
        martial_arts=inputs.get(MARTIAL_ARTS) or (sheet.martial_arts if sheet else None),
        add_martial_arts=adding,
        larger=inputs[LARGER],
        extra=inputs[EXTRA_CONTROL],
    )


def _monster_dice(inputs: Inputs, game: Game) -> DiceFigure:
    return control_dice.for_monster(
        Size(inputs[SIZE]),
        None if game == OLD_SCHOOL else inputs[STR],
        trained=inputs[TRAINED] or inputs[ATHLETICS],
        agile_dexterity=inputs[DEX] if inputs[AGILE] else None,
        extra=inputs[EXTRA_CONTROL],
    )


_FIGURES = (CLASS, LEVEL, DIE, SIZE, HD, STR, PROFICIENCY, CMB, DEX, OWN_SIZE, LEVEL_BONUS, STR_BONUS, MARTIAL_ARTS)
CALCULATOR = Calculator(
    "attack",
    "Attack bonus and control dice",
    "What to roll to grapple, and what to roll when it hits.",
    (
        Group("", (SYSTEM, KIND)),
        Group(GRAPPLER.label, (*_FIGURES, ADD_MARTIAL_ARTS, ATHLETICS, AGILE, TRAINED), slot=GRAPPLER),
        Group("Feats, rage and other bonuses", (EXTRA, EXTRA_CONTROL, LARGER), folded=True),
    ),
    answer,
    rule=citations.ATTACK_ROLL,
    me=GRAPPLER.name,
    keeps_figures=True,
    order=12,
    keywords=("to hit", "damage", "hit die", "monk", "tiny"),
)
