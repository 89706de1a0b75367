"""The Grapple DC calculator."""

from functools import partial

from gripbook.app.kit import Answer, Calculator, Group, Inputs, Number, Pick, Slot, Switch
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import option_fields, table_options
from gripbook.app.kit.sheet_fields import MOST_SCORE, bonus, hit_dice, limited, named_by, proficiency, score
from gripbook.engine.control import attack_bonus, citations, grapple_dc
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.terms import dc_terms
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.working import Figure

_FIFTH = {"system": ("5e",)}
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
STR = score("str", "Strength", "16", _FIFTH)
DEX = score("dex", "Dexterity", "12", _FIFTH)
PROFICIENCY = proficiency(_FIFTH)
ATHLETICS = Switch("athletics", "Proficient in Athletics", example="yes", when=_FIFTH)
ACROBATICS = Switch("acrobatics", "Proficient in Acrobatics", when=_FIFTH)
CMD = limited("cmd", "CMD", limits.DC, example="17", hint="Against a grapple", when={"system": ("pf1",)})
ATTACK = bonus("attack", "Attack bonus", "2", {"system": ("osr",), "method": ("character",)}, "For level alone")
FIRST_LEVEL = Number("first_level", "To hit at level 1", -20, 40, example="10", hint="Any one AC", when=_FROM_TABLE)
PRESENT = Number("present", "To hit now", -20, 40, example="8", hint="The same AC", when=_FROM_TABLE)
STR_BONUS = bonus("str_bonus", "Strength bonus", "1", _CHARACTER)
DEX_BONUS = bonus("dex_bonus", "Dexterity bonus", "0", _CHARACTER)
DEX_SCORE = Number("dex_score", "Dexterity score", 0, MOST_SCORE, when=_CHARACTER | {"enhanced_dex": ("yes",)})
HD = hit_dice({"system": ("osr",), "method": ("hd",)})
AC = limited("ac", "Ascending AC", limits.ARMOUR_CLASS, example="14", when={"system": ("osr",), "method": ("ac", "hd")})
EXTRA = bonus("extra", "Other bonuses", hint="Such as a monk's defence")
_BONUSES = (ATTACK, FIRST_LEVEL, PRESENT, STR_BONUS, DEX_BONUS, DEX_SCORE)
_OWN = (STR, DEX, PROFICIENCY, CMD, *_BONUSES, HD, AC, EXTRA, ATHLETICS, ACROBATICS)
DEFENDER = Slot(
    "creature",
    "The defender",
    lambda creature, inputs: dc_terms(combatant_of(creature, options=table_options(inputs))),
    resets=tuple(field.name for field in (METHOD, *_OWN)),
)


def answer(inputs: Inputs) -> Answer:
    figures = _FIGURES[Game.named(inputs[SYSTEM])](inputs)
    named = named_by(DEFENDER, inputs)
    if named and named.creature.system == inputs[SYSTEM] and not any(map(inputs.typed, (METHOD, *_OWN))):
        # Its own working says what `extra` stands for, and which skill has it.
        own = {"grapple_dc": named.working.dc, "held_dc": named.working.held_dc}
        figures = {key: own.get(key) or figure for key, figure in figures.items()}
    data = {key: figure.value for key, figure in figures.items()}
    return Answer(f"Grapple DC {data['grapple_dc']}", data, {"figures": figures})


def _fifth_edition(inputs: Inputs) -> dict[str, Figure]:
    dc = partial(
        grapple_dc.fifth_edition,
        inputs[STR],
        inputs[DEX],
        inputs[PROFICIENCY],
        athletics=inputs[ATHLETICS],
        acrobatics=inputs[ACROBATICS],
        extra=inputs[EXTRA],
    )
    if table_options(inputs).limited_acrobatics:
        return {"grapple_dc": dc(), "held_dc": dc(athletics_only=True)}
    return {"grapple_dc": dc()}


def _pathfinder(inputs: Inputs) -> dict[str, Figure]:
    return {"grapple_dc": grapple_dc.pathfinder(inputs[CMD], inputs[EXTRA])}


def _old_school(inputs: Inputs) -> dict[str, Figure]:
    extra = inputs[EXTRA]
    if inputs[METHOD] == "ac":
        return {"grapple_dc": grapple_dc.by_armour_class(inputs[AC], extra)}
    if inputs[METHOD] == "hd":
        beside = {"dc_by_ac": grapple_dc.by_armour_class(inputs[AC], extra)} if inputs.given(AC) else {}
        return {"grapple_dc": grapple_dc.by_hit_dice(inputs[HD], extra), **beside}
    derived = {}
    attack, str_bonus, dex_bonus = inputs[ATTACK], inputs[STR_BONUS], inputs[DEX_BONUS]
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


_FIGURES = {FIFTH: _fifth_edition, PATHFINDER: _pathfinder, OLD_SCHOOL: _old_school}

CALCULATOR = Calculator(
    "grapple-dc",
    "Grapple DC",
    "The number that a grappling attack must meet.",
    (
        Group("", (SYSTEM, METHOD)),
        Group(DEFENDER.label, _OWN, slot=DEFENDER),
    ),
    answer,
    rule=citations.GRAPPLE_DC,
    options=option_fields("limited_acrobatics", "enhanced_dex"),
    order=10,
    keywords=("DC", "defence", "target number", "CMD"),
)
