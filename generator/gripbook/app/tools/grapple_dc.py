"""The Grapple DC calculator."""

from dataclasses import replace
from functools import partial

from gripbook.app.kit import Answer, Calculator, Group, Inputs, Number, Pick, Slot, Switch, size_field
from gripbook.app.kit.by_level import ByLevel, what_level_gives
from gripbook.app.kit.class_fields import OTHER, class_field, die_field, level_field
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import option_fields, table_options
from gripbook.app.kit.sheet_fields import MOST_SCORE, bonus, hit_dice, limited, proficiency, score
from gripbook.engine.characters.pathfinder import maneuver_defence
from gripbook.engine.control import attack_bonus, citations, grapple_dc
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.terms import dc_terms
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.working import Figure

_FIFTH, _PATHFINDER, _D20 = {"system": ("5e",)}, {"system": ("pf1",)}, {"system": ("5e", "pf1")}
_BY_LEVEL = {"method": ("character",)}
_CHARACTER = {"system": ("osr",), "method": ("character", "table")}
_FROM_TABLE = {"system": ("osr",), "method": ("table",)}

METHOD = Pick(
    "method",
    "Work it out from",
    {
        "character": "A character's attack bonus",
        "table": "A character's attack table",
        "hd": "A monster's Hit Dice",
        "ac": "A monster's Armour Class",
    },
    default="character",
    implied_by={"hd": "hd", "ac": "ac", "first_level": "table"},
    when={"system": ("osr",)},
    wide=True,
)
CLASS = replace(class_field(blank="Not given", when=_BY_LEVEL | {"system": ("pf1", "osr")}), resets=("cmd", "attack"))
LEVEL = replace(level_field(when=_BY_LEVEL), resets=("proficiency", *CLASS.resets))
DIE = replace(die_field("die", CLASS), when={**CLASS.when, CLASS.name: (OTHER,)})
STR = score("str", "Strength", "16", _D20)
DEX = score("dex", "Dexterity", "12", _D20)
WIS = score("wis", "Wisdom", "", _PATHFINDER | {CLASS.name: ("monk",)})
SIZE = size_field("size", "Size", when=_PATHFINDER)
PROFICIENCY = proficiency(_FIFTH, LEVEL.name)
ATHLETICS = Switch("athletics", "Proficient in Athletics", example="yes", when=_FIFTH)
ACROBATICS = Switch("acrobatics", "Proficient in Acrobatics", when=_FIFTH)
CMD = limited(
    "cmd",
    "CMD",
    limits.DC,
    example="17",
    hint="Combat Maneuver Defense against a grapple",
    when=_PATHFINDER,
    resets=("class", "level"),
)
ATTACK = replace(
    bonus("attack", "Attack bonus", "2", _BY_LEVEL | {"system": ("osr",)}, "From level only, without Strength"),
    resets=CMD.resets,
)
FIRST_LEVEL = Number(
    "first_level",
    "To hit at level 1",
    -20,
    40,
    example="10",
    hint="The roll needed to hit any one AC",
    when=_FROM_TABLE,
)
PRESENT = Number(
    "present", "To hit now", -20, 40, example="8", hint="The roll needed to hit that same AC", when=_FROM_TABLE
)
STR_BONUS = bonus("str_bonus", "Strength bonus", "1", _CHARACTER)
DEX_BONUS = bonus("dex_bonus", "Dexterity bonus", "0", _CHARACTER)
DEX_SCORE = Number("dex_score", "Dexterity score", 0, MOST_SCORE, when=_CHARACTER | {"enhanced_dex": ("yes",)})
HD = hit_dice({"system": ("osr",), "method": ("hd",)})
AC = limited("ac", "Ascending AC", limits.ARMOUR_CLASS, example="14", when={"system": ("osr",), "method": ("ac", "hd")})
EXTRA = bonus("extra", "Other bonuses", hint="Such as from a feat")
_BONUSES = (ATTACK, FIRST_LEVEL, PRESENT, STR_BONUS, DEX_BONUS, DEX_SCORE)
_OWN = (CLASS, LEVEL, DIE, PROFICIENCY, CMD, STR, DEX, WIS, SIZE, *_BONUSES, HD, AC, EXTRA, ATHLETICS, ACROBATICS)
_TERMS = {"strength": STR, "dexterity": DEX, "wisdom": WIS, "size": SIZE, "level_bonus": ATTACK}
BY_LEVEL = ByLevel(
    CLASS,
    LEVEL,
    DIE,
    _TERMS | {field.name: field for field in (PROFICIENCY, ATHLETICS, ACROBATICS, CMD, STR_BONUS, DEX_BONUS)},
)


def _inherited(_: Creature, inputs: Inputs) -> dict[str, object]:
    named = BY_LEVEL.named(DEFENDER, inputs)
    return dc_terms(named) | BY_LEVEL.inherited(named.creature) if named else {}


def _rests_on(inputs: Inputs) -> object:
    named = BY_LEVEL.named(DEFENDER, inputs)
    return named and (named.dc, named.held_dc if table_options(inputs).limited_acrobatics else None)


DEFENDER: Slot = Slot(
    "creature", "The defender", _inherited, resets=tuple(field.name for field in (METHOD, *_OWN)), rests_on=_rests_on
)


def answer(inputs: Inputs) -> Answer:
    game, named = Game.named(inputs[SYSTEM]), BY_LEVEL.named(DEFENDER, inputs)
    total, formula = _FORMULAS[game]
    sheet = BY_LEVEL.sheet(inputs, total, named)
    figures = formula(inputs, sheet)
    if named and named.creature.system == game:
        agrees = named.creature.classes and named.dc == figures["grapple_dc"].value
        if agrees or not any(map(inputs.typed, (METHOD, *_OWN))):
            # Its own working says what `extra` stands for, and which skill has it.
            own = {"grapple_dc": named.working.dc, "held_dc": named.working.held_dc}
            figures = {key: own.get(key) or figure for key, figure in figures.items()}
    data = {key: figure.value for key, figure in figures.items()}
    view = {"figures": figures, "by_level": what_level_gives(sheet), "whole_cmd": inputs.typed(CMD)}
    return Answer(f"Grapple DC {data['grapple_dc']}", data, view)


def _fifth_edition(inputs: Inputs, sheet: Creature | None) -> dict[str, Figure]:
    dc = partial(
        grapple_dc.fifth_edition,
        inputs[STR],
        inputs[DEX],
        (sheet and sheet.proficiency) or inputs[PROFICIENCY],
        athletics=inputs[ATHLETICS],
        acrobatics=inputs[ACROBATICS],
        extra=inputs[EXTRA],
    )
    if table_options(inputs).limited_acrobatics:
        return {"grapple_dc": dc(), "held_dc": dc(athletics_only=True)}
    return {"grapple_dc": dc()}


def _pathfinder(inputs: Inputs, sheet: Creature | None) -> dict[str, Figure]:
    defence = maneuver_defence(sheet) if sheet else grapple_dc.pathfinder(inputs[CMD])
    return {"grapple_dc": grapple_dc.with_extra(defence, inputs[EXTRA])}


def _old_school(inputs: Inputs, sheet: Creature | None) -> dict[str, Figure]:
    extra = inputs[EXTRA]
    if inputs[METHOD] == "ac":
        return {"grapple_dc": grapple_dc.by_armour_class(inputs[AC], extra)}
    if inputs[METHOD] == "hd":
        beside = {"dc_by_ac": grapple_dc.by_armour_class(inputs[AC], extra)} if inputs.given(AC) else {}
        return {"grapple_dc": grapple_dc.by_hit_dice(inputs[HD], extra), **beside}
    derived = {}
    attack = (sheet.level_bonus or 0) if sheet else inputs[ATTACK]
    str_bonus, dex_bonus = inputs[STR_BONUS], inputs[DEX_BONUS]
    if inputs[METHOD] == "table":
        derived["attack_bonus"] = attack_bonus.from_attack_table(inputs[FIRST_LEVEL], inputs[PRESENT])
        attack = derived["attack_bonus"].value
    if inputs.given(DEX_SCORE):
        dex_bonus = grapple_dc.enhanced_dexterity(inputs[DEX_SCORE], dex_bonus)
    return {
        "grapple_dc": grapple_dc.old_school(attack, str_bonus, dex_bonus, extra),
        "descending_dc": grapple_dc.descending(str_bonus, dex_bonus, extra),
        **derived,
    }


# For each game, the field that a level stands in for, and the formula.
_FORMULAS = {FIFTH: (PROFICIENCY, _fifth_edition), PATHFINDER: (CMD, _pathfinder), OLD_SCHOOL: (ATTACK, _old_school)}

CALCULATOR = Calculator(
    "grapple-dc",
    "Grapple DC",
    "The number that a grappling attack must meet.",
    (
        # A method is for old-school play alone, and would hide the level in another game.
        Group("", (replace(SYSTEM, resets=(METHOD.name,)), METHOD)),
        Group(DEFENDER.label, _OWN, slot=DEFENDER),
    ),
    answer,
    rule=citations.GRAPPLE_DC,
    options=option_fields("limited_acrobatics", "enhanced_dex"),
    me=DEFENDER.name,
    keeps_figures=True,
    order=10,
    keywords=("DC", "defence", "target number", "CMD"),
)
