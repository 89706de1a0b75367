"""A class and a level in a calculator for one formula, where they stand in for a total such as a CMD."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gripbook.app.kit import Field, Inputs, Number, Pick, Slot
from gripbook.app.kit.class_fields import OTHER
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import table_options
from gripbook.engine.characters import main_class
from gripbook.engine.control.control_dice import class_die
from gripbook.engine.control.control_maximum import proficiency_by_challenge
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import as_played, combatant_of
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.creatures.terms import at_another_level, with_terms
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.notation import signed


@dataclass(frozen=True, eq=False)
class ByLevel:
    """`terms` are the calculator's other fields that a sheet has too, by the names that `with_terms` takes."""

    pick: Pick
    level: Number
    die: Pick
    terms: Mapping[str, Field[Any]]

    def named(self, slot: Slot, inputs: Inputs) -> Combatant | None:
        """The slot's creature. A character is first given what was typed over it, so that its features follow."""
        if not (creature := inputs.get(slot)):
            return None
        level, name = inputs.entered(self.level), inputs.entered(self.pick)
        if creature.classes and (level or name):
            another = name and name != main_class(creature).name
            calling = self._calling(inputs, creature.game, name, 1) if another else None
            creature = at_another_level(creature, level or creature.level, calling)
        typed = {key: value for key, field in self.terms.items() if (value := inputs.entered(field)) is not None}
        # A Pathfinder block's CMB and CMD are totals, which only its sheet can move.
        if typed and (creature.classes or creature.system == PATHFINDER):
            creature = with_terms(as_played(creature), typed)
        return combatant_of(creature, slot.name, table_options(inputs))

    def inherited(self, sheet: Creature) -> dict[str, object]:
        """One with several classes shows the one whose die it rolls, and the sum of its levels."""
        name = main_class(sheet).name if sheet.classes else ""
        usual = name and sheet.game.hit_dice().get(name) == sheet.hit_die
        return {
            self.pick.name: name if usual else OTHER if name and OTHER in self.pick.options else None,
            self.level.name: min(sheet.level, self.level.high) or None,
            self.die.name: next((die for die in self.die.options if die.lstrip("d") == str(sheet.hit_die)), None),
        }

    def sheet(self, inputs: Inputs, total: Field[Any], named: Combatant | None) -> Creature | None:
        """What the class, level and scores add up to, unless `total` was typed or is a creature's own."""
        asked = inputs.typed(self.level) or (inputs.typed(self.pick) and total.name in self.pick.resets)
        own = inputs.given(total) and (not asked or (named and named.creature.classes))
        if inputs.typed(total) or own or not (asked or inputs.given(self.level)):
            return None
        game, level, name = Game.named(inputs[SYSTEM]), inputs[self.level], inputs.get(self.pick)
        if game == FIFTH and not (name or inputs.given(self.die)):
            return Creature("", game, proficiency=proficiency_by_challenge(level))
        if not level:
            raise InputError("A character's level is 1 or more.", self.level.name)
        if not (name or inputs.given(self.die)):
            raise InputError(f"Choose a class to go with the level. Or fill in “{total.label}”.", self.pick.name)
        given = {key: inputs[field] for key, field in self.terms.items() if inputs.given(field) and field is not total}
        blank = Creature("", game, classes=(self._calling(inputs, game, name, level),))
        return as_played(with_terms(blank, given))

    def _calling(self, inputs: Inputs, game: Game, name: str | None, level: int) -> ClassLevels:
        if name and name != OTHER:
            return ClassLevels(name, level, class_die(game, name))
        return ClassLevels(OTHER, level, int(inputs[self.die].lstrip("d")))


def what_level_gives(sheet: Creature | None) -> str:
    """A sentence for the result, about a sheet from `ByLevel.sheet`."""
    if sheet is None:
        return ""
    if sheet.proficiency is not None:
        return f"That level gives a proficiency bonus of {signed(sheet.proficiency)}."
    if sheet.bab is not None:
        return f"That class and level give a base attack bonus of {signed(sheet.bab)}."
    return (
        f"An attack bonus of {signed(sheet.level_bonus or 0)} for that class and level is only a suggestion, "
        "since old-school games differ. Type your own game's if it is wrong."
    )
