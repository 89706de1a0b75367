"""The calculator for casting a spell while held."""

from gripbook.app.kit import ROLLS, Answer, Calculator, Group, Inputs, Number, Pick, Play, Slot, Step, Switch
from gripbook.app.kit.formats import percent
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import option_fields, table_options
from gripbook.app.kit.sheet_fields import bonus
from gripbook.engine.control import citations
from gripbook.engine.control.casting import Casting, casting
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.spells import HIGHEST_SLOT
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.odds import odds

_PATHFINDER = {"system": ("pf1",)}
_BY_THE_TABLE = {"effects": Mode.TABLE.value}

CONDITION = Pick(
    "condition",
    "The caster is",
    {str(each): each.label for each in HELD_CONDITIONS},
    default="grabbed",
    example="grappled",
)
CONCENTRATION = bonus("bonus", "Concentration bonus", "6", when={"system": ("5e", "pf1")})
LEVEL = Number("level", "Spell level", 0, HIGHEST_SLOT, default="0", example="2", when=_PATHFINDER)
CMB = bonus("cmb", "The grappler's CMB", "5", when=_PATHFINDER, hint="Combat Maneuver Bonus")
GESTURES = Switch("gestures", "The spell has a somatic or material component", default="yes", when=_PATHFINDER)


def _concentration(creature: Creature) -> int | None:
    """Where the check has a fixed DC, it is a Constitution save."""
    figures = combatant_of(creature)
    given = figures.creature.concentration
    return figures.save if given is None and creature.game.concentration_dc else given


def _rests_on(inputs: Inputs) -> object:
    return _attempt(inputs).check and not inputs.typed(CONCENTRATION) and _concentration(inputs[CASTER])


CASTER: Slot = Slot(
    "creature",
    "The caster",
    lambda creature, _: {CONCENTRATION.name: _concentration(creature)},
    resets=(CONCENTRATION.name,),
    rests_on=_rests_on,
)


def _attempt(inputs: Inputs) -> Casting:
    game, options = Game.named(inputs[SYSTEM]), table_options(inputs)
    if options.mode(game) is Mode.PATHFINDER and game != PATHFINDER:
        raise InputError(
            "Your table uses PF1's conditions, which call for PF1's concentration check. Choose PF1.", "system"
        )
    return casting(
        game,
        options,
        Condition[inputs[CONDITION].upper()],
        level=inputs[LEVEL],
        bonus=inputs[CONCENTRATION],
        grappler_cmb=inputs[CMB],
        gestures=inputs[GESTURES],
    )


def answer(inputs: Inputs) -> Answer:
    attempt = _attempt(inputs)
    chance = odds(attempt.succeeds).chance()
    played = inputs.play(attempt.succeeds) if attempt.check or attempt.miscast else None
    data: dict[str, object] = {"legal": not attempt.barred, "odds": {"success": str(chance)}}
    headline = "The spell can't be cast" if attempt.barred else f"{percent(chance)} to cast"
    if attempt.check and attempt.check.target:
        data["dc"] = attempt.check.target.value
    if played and played.result is not None:
        data["success"] = played.result
        headline = "The spell is cast" if played.result else "The spell is lost"
    view = {"casting": attempt, "success": chance, "played": played}
    if not (attempt.barred or attempt.question):
        riskier = _attempt(inputs.changed(_BY_THE_TABLE))
        view |= {"riskier": riskier, "riskier_chance": odds(riskier.succeeds).chance(), "by_the_table": _BY_THE_TABLE}
    title = f"{caster.name} casting" if (caster := inputs.get(CASTER)) else ""
    return Answer(headline, data, view, step=Step(headline) if "success" in data else None, title=title)


CALCULATOR = Calculator(
    "casting",
    "Casting while held",
    "The chance of getting a spell off in a grapple.",
    (
        Group("", (SYSTEM,)),
        Group(CASTER.label, (CONDITION, CONCENTRATION), slot=CASTER),
        Group("The spell", (LEVEL, CMB, GESTURES)),
        Group("Your own dice", (ROLLS,), folded=True),
    ),
    answer,
    rule=citations.CASTING,
    options=option_fields("effects", "concentration"),
    me=CASTER.name,
    play=Play(),
    order=23,
    keywords=("miscast", "concentration", "spellcasting"),
)
