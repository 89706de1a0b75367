"""Draws the character form for a page that sends it whole, and keeps its grey figures up to date as it is typed in."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from gripbook.app.bridge import Json
from gripbook.app.kit import creature_form
from gripbook.app.kit.calculator import Group
from gripbook.app.kit.fields import Field, When
from gripbook.app.kit.fragments import render
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import read_options, usable_options
from gripbook.app.kit.sheet import character_form
from gripbook.app.kit.sheet.character_form import AFRESH, CLASS, GROUPS, NAME, SHEET
from gripbook.engine.control.option import USUAL, Options
from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.games import Game

_GAME = replace(SYSTEM, default=Game.all()[0])
_DEFENDING = ("barbarian", "monk")
# A player who has just been grabbed is asked only for what the four figures need. These count only so often.
_NEEDED: dict[str, When] = {
    "con": {CLASS.name: ("barbarian",)},
    "wis": {CLASS.name: ("monk",)},
    "armoured": {CLASS.name: _DEFENDING},
    "hp": {SYSTEM.name: tuple(game for game in Game.all() if "hp" in game.sheet_needs.values())},
    "ac": {SYSTEM.name: ()},
}


class Sheet(NamedTuple):
    """For the macro `sheet_form`."""

    creature: Creature
    groups: list[Group]
    values: dict[str, str]
    figures: Combatant | None
    needed: dict[str, When]

    @property
    def json(self) -> str:
        return sheet_json(self.creature)

    def applies(self, when: When) -> bool:
        return all(self.values.get(name, "") in values for name, values in when.items())

    def is_open(self, group: Group) -> bool:
        """A figure that is typed over shouldn't hide, since it makes the rest of the form seem to do nothing."""
        return any(self.values.get(field.name) for field in group.fields if field.name in creature_form.FIGURES)


def sheet_of(creature: Creature, options: Options = USUAL, **values: str) -> Sheet:
    """`values` take the place of its own in the form."""
    blanks = character_form.worked_out(creature)

    def shown(field: Field[Any]) -> Field[Any]:
        return replace(field, placeholder=blanks[field.name]) if field.name in blanks else field

    groups = [replace(SHEET, fields=(NAME, _GAME, *SHEET.fields, *[AFRESH] * (creature.typed != Given()))), *GROUPS]
    drawn = [replace(group, fields=tuple(map(shown, group.fields))) for group in groups]
    return Sheet(creature, drawn, character_form.texts_of(creature) | values, _figures(creature, options), _NEEDED)


def sheet_json(creature: Creature) -> str:
    """A new one has no name yet, and a sheet can't be read without."""
    return json.dumps(write_creature(replace(creature, name=creature.name or "?", text=None, notes=())))


def respond(request: Json) -> Json:
    """What a half-filled form works out to. A field that can't be read yet counts as it was."""
    was, options = read_creature(json.loads(request["sheet"])), read_options(usable_options(request["options"]))
    if not request["character"]:
        creature = creature_form.edited(was, request["form"]).creature
        fields = creature_form.fields(creature, (*creature_form.FIGURES, *creature_form.FINER))
        return {"blanks": {field.name: field.placeholder for field in fields}}
    creature = character_form.edited(was, request["form"]).creature
    html = render("sheet/so-far", request["root"], figures=_figures(creature, options))
    return {"blanks": character_form.worked_out(creature), "html": html}


def _figures(creature: Creature, options: Options) -> Combatant | None:
    figures = combatant_of(creature.at_rest, options=options)
    return figures if figures.working.dc else None
