"""The calculator that works out all of a character's grappling figures from the character sheet."""

from dataclasses import replace

from gripbook.app.kit import Answer, Calculator, Group, Inputs, Slot
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import option_fields, table_options
from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.sheet import character_form
from gripbook.app.kit.sheet.character_form import CLASS, FOR_NOW, GROUPS, NAME, SHEET
from gripbook.app.kit.stored import to_link
from gripbook.engine.control import citations
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.notation import signed

_UNNAMED = "My character"


def _inherited(_: Creature, inputs: Inputs) -> dict[str, str]:
    """As it is written, so that a blank stays blank and follows the rest."""
    return {name: text for name, text in character_form.texts_of(inputs[SAVED]).items() if text}


SAVED: Slot = Slot(
    "creature",
    "The character",
    _inherited,
    resets=tuple(name for name in character_form.FIELDS if name != SYSTEM.name),
    # The result lists what is assumed itself, with or without a creature here.
    rests_on=lambda _: None,
)


def answer(inputs: Inputs) -> Answer:
    was = inputs.get(SAVED) or Creature(_UNNAMED, inputs[SYSTEM])
    typed = {name: text for name, text in inputs.texts.items() if name in inputs.shown}
    edit = character_form.edited(was, typed)
    creature = edit._replace(errors=edit.errors or dict(character_form.weapon_faults(edit.creature))).or_refuse()
    figures = combatant_of(creature, options=table_options(inputs))
    if not (creature.is_character or (inputs.given(SAVED) and "dc" not in figures.assumed)):
        raise InputError("Choose a class.", CLASS.name)
    data = {
        "grapple_dc": figures.dc,
        "attack": figures.attack,
        "dice": str(figures.dice),
        "control_maximum": figures.cm,
        "attacks": figures.attacks_per_round,
    }
    headline = f"Grapple DC {figures.dc}, {signed(figures.attack)} to hit for {figures.dice} control"
    return Answer(headline, data, {"figures": figures, "code": to_link(Party.of_one(creature).document())})


CALCULATOR = Calculator(
    "character",
    "Character",
    "Enter what your character sheet says, and get every figure that a grapple needs.",
    (
        Group("", (SYSTEM,)),
        replace(SHEET, title=SAVED.label, fields=(NAME, *SHEET.fields), slot=SAVED),
        *GROUPS[:1],
        FOR_NOW,
        *GROUPS[1:],
    ),
    answer,
    rule=citations.CHARACTERS,
    options=option_fields("enhanced_dex"),
    me=SAVED.name,
    order=5,
    keeps_figures=True,
    keywords=("class", "level", "character sheet", "rage", "monk", "barbarian", "expertise"),
)
