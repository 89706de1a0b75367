"""The Control Maximum calculator, with thresholds."""

from gripbook.app.kit import Answer, Calculator, Group, Inputs, Number, Pick, Slot, Switch, size_field
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import option_fields, table_options
from gripbook.app.kit.sheet_fields import (
    MOST_CM,
    MOST_CONTROL,
    MOST_SCORE,
    hit_dice,
    limited,
    named_by,
    proficiency,
    score,
)
from gripbook.engine.control import citations, control_maximum
from gripbook.engine.control.conditions import Condition, condition_at, holder_thresholds, thresholds
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.figures import combatant_of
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
    {"formula": "The formula", "hp": "Hit points", "known": "A known CM"},
    default="formula",
    implied_by={"cm": "known", "hd": "formula", "str": "formula", "hp": "hp"},
)
STR = Number("str", "Strength", 0, MOST_SCORE, example="16", when=_D20)
DEX = score("dex", "Dexterity", "12", _D20)
PROFICIENCY_FROM = Pick(
    "proficiency_from",
    "Find it from",
    {"bonus": "The bonus itself", "attack": "A monster's melee attack", "level": "Level or challenge rating"},
    default="bonus",
    implied_by={"proficiency": "bonus", "melee_attack": "attack", "level": "level"},
    when=_FIFTH,
)
PROFICIENCY = proficiency(_FIFTH | {"proficiency_from": ("bonus",)})
MELEE_ATTACK = limited(
    "melee_attack", "Melee attack bonus", limits.BONUS, when=_FIFTH | {"proficiency_from": ("attack",)}
)
LEVEL = Number("level", "Level or CR", 0, 30, hint="Under 1 is 0", when=_FIFTH | {"proficiency_from": ("level",)})
BAB = limited("bab", "Base attack bonus", limits.BASE_ATTACK, default="0", example="3", when=_PATHFINDER)
AGILE = Switch("agile", "Agile Maneuvers", when=_PATHFINDER)
HD = hit_dice(_BY_FORMULA | {"system": ("osr",)})
SIZE = size_field("size", "Size", default="", blank="Not given", when=_BY_FORMULA)
HP = Number("hp", "Maximum hit points", 1, MOST_CM, example="19", when={"method": ("hp",)})
CM = Number("cm", "Control Maximum", 1, MOST_CM, example="20", when={"method": ("known",)})
CP = Number("cp", "Control on it now", 0, MOST_CONTROL, default="0", example="7")
_OWN = (METHOD, STR, DEX, PROFICIENCY_FROM, PROFICIENCY, MELEE_ATTACK, LEVEL, BAB, AGILE, HD, SIZE, HP, CM)
CREATURE = Slot(
    "creature",
    "The creature",
    lambda creature, inputs: maximum_terms(combatant_of(creature, options=table_options(inputs))),
    resets=tuple(field.name for field in _OWN),
)


def answer(inputs: Inputs) -> Answer:
    maximum, control = _maximum(inputs), inputs[CP]
    condition = condition_at(control, maximum.value)
    if named := named_by(CREATURE, inputs):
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
        "control": control,
        "unholdable": named and named.why_unholdable,
        "condition": condition,
        "effects": EFFECTS[mode][condition] if condition and inputs.given(SYSTEM) and mode != Mode.INSTANT else None,
        "as_holder": holder_thresholds(maximum.value) if options.mutual else None,
    }
    headline = f"CM {maximum.value}" + (f"; {control} on it: {condition}" if control else "")
    return Answer(headline, data, view)


def _maximum(inputs: Inputs) -> Figure:
    if inputs[METHOD] == "known":
        return Figure.start("As given", inputs[CM], citations.CONTROL_MAXIMUM)
    if inputs[METHOD] == "hp":
        return control_maximum.by_hit_points(inputs[HP])
    game = Game.named(inputs[SYSTEM])
    size = Size(inputs[SIZE]) if inputs.given(SIZE) else None
    if game == OLD_SCHOOL:
        return control_maximum.by_hit_dice(inputs[HD], size)
    if game == PATHFINDER:
        return control_maximum.pathfinder(
            inputs[STR], inputs[DEX], inputs[BAB], size or Size.MEDIUM, agile=inputs[AGILE]
        )
    return control_maximum.fifth_edition(inputs[STR], inputs[DEX], _proficiency(inputs), size or Size.MEDIUM)


def _proficiency(inputs: Inputs) -> int:
    if inputs[PROFICIENCY_FROM] == "level":
        return control_maximum.proficiency_by_challenge(inputs[LEVEL])
    if inputs[PROFICIENCY_FROM] == "bonus":
        return inputs[PROFICIENCY]
    bonus = control_maximum.proficiency_from_attack(inputs[MELEE_ATTACK], inputs[STR], inputs[DEX]).value
    if bonus < 0:
        raise InputError("That is less than its Strength or Dexterity modifier alone.", MELEE_ATTACK.name)
    return bonus


CALCULATOR = Calculator(
    "control-maximum",
    "Control Maximum",
    "How much control a creature can take, and where each condition begins.",
    (
        Group("", (SYSTEM, METHOD)),
        Group(CREATURE.label, (STR, DEX, PROFICIENCY, BAB, HD, SIZE, HP, CM, CP, AGILE), slot=CREATURE),
        Group("No proficiency bonus listed?", (PROFICIENCY_FROM, MELEE_ATTACK, LEVEL), folded=True),
    ),
    answer,
    rule=citations.CONTROL_MAXIMUM,
    options=option_fields("effects", "mutual"),
    order=11,
    keywords=("CM", "thresholds", "bands"),
)
