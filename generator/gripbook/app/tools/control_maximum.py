"""The Control Maximum calculator, with thresholds."""

from dataclasses import replace

from gripbook.app.kit import Answer, Calculator, Group, Inputs, Number, Pick, Slot, Switch, size_field
from gripbook.app.kit.by_level import ByLevel, what_level_gives
from gripbook.app.kit.class_fields import OTHER, class_field, die_field
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import option_fields, table_options
from gripbook.app.kit.sheet_fields import (
    MOST_CM,
    MOST_CONTROL,
    MOST_SCORE,
    hit_dice,
    limited,
    proficiency,
    score,
)
from gripbook.engine.control import citations, control_maximum
from gripbook.engine.control.conditions import Condition, condition_at, holder_thresholds, thresholds
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.terms import maximum_terms
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure

_BY_FORMULA = {"method": ("formula",)}
_D20 = _BY_FORMULA | {"system": ("5e", "pf1")}
_FIFTH = _BY_FORMULA | {"system": ("5e",)}
_PATHFINDER = _BY_FORMULA | {"system": ("pf1",)}

METHOD = Pick(
    "method",
    "Work it out from",
    {"formula": "The formula", "hp": "Hit points", "known": "A known number"},
    default="formula",
    implied_by={"cm": "known", "hd": "formula", "str": "formula", "hp": "hp"},
)
STR = Number("str", "Strength", 0, MOST_SCORE, example="16", when=_D20)
DEX = score("dex", "Dexterity", "12", _D20)
# On a page, typing any one of the three clears the other two, so nobody need choose.
PROFICIENCY_FROM = Pick(
    "proficiency_from",
    "Find it from",
    {"bonus": "The bonus itself", "attack": "A monster's melee attack", "level": "Level or challenge rating"},
    implied_by={"proficiency": "bonus", "melee_attack": "attack", "level": "level"},
    when=_FIFTH,
    hidden=True,
)
PROFICIENCY = proficiency(_FIFTH, "proficiency_from", "melee_attack", "level")
MELEE_ATTACK = limited(
    "melee_attack", "Melee attack bonus", limits.BONUS, when=_FIFTH, resets=("proficiency_from", "proficiency", "level")
)
CLASS = replace(class_field(blank="Not given", when=_PATHFINDER), resets=("bab",))
DIE = replace(die_field("die", CLASS), when=_PATHFINDER | {CLASS.name: (OTHER,)})
LEVEL = Number(
    "level",
    "Level",
    0,
    limits.LEVEL.high,
    hint="Or a 5e challenge rating. Enter 0 if it is below 1.",
    when=_D20,
    resets=("proficiency_from", "proficiency", "melee_attack", "bab"),
)
BAB = limited(
    "bab",
    "Base attack bonus",
    limits.BASE_ATTACK,
    default="0",
    example="3",
    when=_PATHFINDER,
    resets=("class", "level"),
)
AGILE = Switch("agile", "Agile Maneuvers", when=_PATHFINDER)
HD = hit_dice(_BY_FORMULA | {"system": ("osr",)})
SIZE = size_field("size", "Size", default="", blank="Not given", when=_BY_FORMULA)
HP = Number("hp", "Maximum hit points", 1, MOST_CM, example="19", when={"method": ("hp",)})
CM = Number("cm", "Control Maximum", 1, MOST_CM, example="20", when={"method": ("known",)})
CP = Number("cp", "Control taken", 0, MOST_CONTROL, default="0", example="7")
_MAIN = (CLASS, LEVEL, DIE, PROFICIENCY, BAB, STR, DEX, HD, SIZE, HP, CM, CP, AGILE)
BY_LEVEL = ByLevel(CLASS, LEVEL, DIE, {})


def _inherited(_: Creature, inputs: Inputs) -> dict[str, object]:
    named = BY_LEVEL.named(CREATURE, inputs)
    return maximum_terms(named) | BY_LEVEL.inherited(named.creature) if named else {}


CREATURE: Slot = Slot(
    "creature",
    "The creature",
    _inherited,
    resets=tuple(field.name for field in (METHOD, PROFICIENCY_FROM, MELEE_ATTACK, *_MAIN)),
)


def answer(inputs: Inputs) -> Answer:
    named, control = BY_LEVEL.named(CREATURE, inputs), inputs[CP]
    maximum, sheet = _maximum(inputs, named)
    condition = condition_at(control, maximum.value)
    if named:
        condition = min(condition, named.worst) if named.takes_control else Condition.FREE
    options = table_options(inputs)
    mode = options.mode(Game.named(inputs.get(SYSTEM) or OLD_SCHOOL))
    data = {
        "control_maximum": maximum.value,
        "condition": str(condition),
        "thresholds": {str(name): span and list(span) for name, span in thresholds(maximum.value).items()},
    }
    view = {
        "maximum": maximum,
        "by_level": "The level counts only once a class is chosen."
        if _lacks_class(inputs)
        else what_level_gives(sheet),
        "control": control,
        "unholdable": named and named.why_unholdable,
        "condition": condition,
        "effects": EFFECTS[mode][condition] if condition and inputs.given(SYSTEM) and mode != Mode.INSTANT else None,
        "as_holder": holder_thresholds(maximum.value) if options.mutual else None,
    }
    headline = f"Control Maximum {maximum.value}" + (f": {condition} at {control}" if control else "")
    return Answer(headline, data, view)


def _maximum(inputs: Inputs, named: Combatant | None) -> tuple[Figure, Creature | None]:
    """With the sheet that a level gave, if one did."""
    if inputs[METHOD] == "known":
        return Figure.start("As given", inputs[CM], citations.CONTROL_MAXIMUM), None
    if inputs[METHOD] == "hp":
        return control_maximum.by_hit_points(inputs[HP]), None
    game = Game.named(inputs[SYSTEM])
    size = Size(inputs[SIZE]) if inputs.given(SIZE) else None
    if game == OLD_SCHOOL:
        return control_maximum.by_hit_dice(inputs[HD], size), None
    strength, dexterity, size = inputs[STR], inputs[DEX], size or Size.MEDIUM
    if game == PATHFINDER:
        sheet = None if _lacks_class(inputs) else BY_LEVEL.sheet(inputs, BAB, named)
        bab = (sheet.bab or 0) if sheet else inputs[BAB]
        return control_maximum.pathfinder(strength, dexterity, bab, size, agile=inputs[AGILE]), sheet
    bonus = _proficiency(inputs)
    sheet = Creature("", game, proficiency=bonus) if inputs.get(PROFICIENCY_FROM) == "level" else None
    return control_maximum.fifth_edition(strength, dexterity, bonus, size), sheet


def _lacks_class(inputs: Inputs) -> bool:
    """This is no error, since a Pathfinder answer has always been given whatever the level."""
    return inputs.get(SYSTEM) == PATHFINDER and inputs.typed(LEVEL) and not inputs.given(CLASS)


def _proficiency(inputs: Inputs) -> int:
    source = inputs.get(PROFICIENCY_FROM)
    # With no source named, a level is one that was inherited from another game's character.
    if source == "level" or (not source and inputs.given(LEVEL) and not inputs.given(PROFICIENCY)):
        return control_maximum.proficiency_by_challenge(inputs[LEVEL])
    if source != "attack":
        return inputs[PROFICIENCY]
    bonus = control_maximum.proficiency_from_attack(inputs[MELEE_ATTACK], inputs[STR], inputs[DEX]).value
    if bonus < 0:
        raise InputError(
            "That is too low: the Strength or Dexterity modifier alone is more than this.", MELEE_ATTACK.name
        )
    return bonus


CALCULATOR = Calculator(
    "control-maximum",
    "Control Maximum",
    "How much control a creature can take, and where each condition begins.",
    (
        Group("", (SYSTEM, METHOD)),
        Group(CREATURE.label, _MAIN, slot=CREATURE),
        Group("No proficiency bonus listed?", (PROFICIENCY_FROM, MELEE_ATTACK), folded=True),
    ),
    answer,
    rule=citations.CONTROL_MAXIMUM,
    options=option_fields("effects", "mutual"),
    me=CREATURE.name,
    keeps_figures=True,
    order=11,
    keywords=("CM", "thresholds", "bands"),
)
