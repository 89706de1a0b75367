"""The calculator for casting a spell while held."""

from gripbook.app.kit import ROLLS, Answer, Calculator, Group, Inputs, Number, Pick, Switch
from gripbook.app.kit.formats import percent
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import option_fields, table_options
from gripbook.app.kit.sheet_fields import bonus
from gripbook.engine.control import citations
from gripbook.engine.control.casting import casting
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.spells import HIGHEST_SLOT
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.odds import odds

_PATHFINDER = {"system": ("pf1",)}

CONDITION = Pick(
    "condition",
    "The caster is",
    {str(each): each.label for each in HELD_CONDITIONS},
    default="grabbed",
    example="grappled",
)
CONCENTRATION = bonus("bonus", "Concentration bonus", "6", when={"system": ("5e", "pf1")})
LEVEL = Number("level", "Spell level", 0, HIGHEST_SLOT, default="0", example="2", when=_PATHFINDER)
CMB = bonus("cmb", "The grappler's CMB", "5", when=_PATHFINDER)
GESTURES = Switch("gestures", "It has a somatic or material component", default="yes", when=_PATHFINDER)


def answer(inputs: Inputs) -> Answer:
    game, options = Game.named(inputs[SYSTEM]), table_options(inputs)
    if options.mode(game) is Mode.PATHFINDER and game != PATHFINDER:
        raise InputError(
            "Your table uses the Pathfinder list, and so its concentration check: choose Pathfinder.", "system"
        )
    attempt = casting(
        game,
        options,
        Condition[inputs[CONDITION].upper()],
        level=inputs[LEVEL],
        bonus=inputs[CONCENTRATION],
        grappler_cmb=inputs[CMB],
        gestures=inputs[GESTURES],
    )
    chance = odds(attempt.succeeds).chance()
    played = inputs.play(attempt.succeeds) if attempt.check or attempt.miscast else None
    data: dict[str, object] = {"legal": not attempt.barred, "odds": {"success": str(chance)}}
    headline = "No casting" if attempt.barred else f"{percent(chance)} to cast"
    if attempt.check and attempt.check.target:
        data["dc"] = attempt.check.target.value
    if played and played.result is not None:
        data["success"] = played.result
        headline = "The spell is cast" if played.result else "The spell is lost"
    return Answer(headline, data, {"casting": attempt, "success": chance, "played": played})


CALCULATOR = Calculator(
    "casting",
    "Casting while held",
    "The chance of getting a spell off in a grapple.",
    (
        Group("", (SYSTEM, CONDITION)),
        Group("The spell", (CONCENTRATION, LEVEL, CMB, GESTURES)),
        Group("Typed dice", (ROLLS,), folded=True),
    ),
    answer,
    rule=citations.CASTING,
    options=option_fields("effects", "concentration"),
    order=23,
    keywords=("miscast", "concentration", "spellcasting"),
)
