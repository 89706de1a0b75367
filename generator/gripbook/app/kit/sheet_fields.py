"""Fields that several calculators share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gripbook.app.kit import DiceField, Field, Inputs, Number, Parsed, Slot
from gripbook.app.kit.creature_form import ability_field
from gripbook.app.kit.fields import When
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import table_options
from gripbook.engine.control.ability import Part, abilities
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.control.options.effects import EFFECTS
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.flat import FIGURES, figures_of, with_figures, with_figures_in_play
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.notation import tidy
from gripbook.engine.values import Whole

MOST_SCORE, MOST_CM, MOST_CONTROL = limits.SCORE.high, limits.CM.high, limits.CONTROL.high


def limited(name: str, label: str, limit: Whole, **more: Any) -> Number:
    """A number within one of the engine's limits."""
    return Number(name, label, limit.low, limit.high, **more)


def score(name: str, label: str, example: str, when: When | None = None) -> Number:
    """An ability score. Left out, it is one with no modifier."""
    return limited(name, label, limits.SCORE, default="10", example=example, when=when or {})


def bonus(name: str, label: str, example: str = "", when: When | None = None, hint: str = "") -> Number:
    return limited(name, label, limits.BONUS, default="0", example=example, when=when or {}, hint=hint)


def optional_bonus(name: str, label: str, hint: str = "", **when: tuple[str, ...]) -> Number:
    return limited(name, label, limits.BONUS, hint=hint, when=when)


def named_by(slot: Slot, inputs: Inputs) -> Combatant | None:
    """The creature in a slot, with nothing typed over it."""
    creature = inputs.get(slot)
    return combatant_of(creature, slot.name, table_options(inputs)) if creature else None


def ability_switches(part: Part, prefix: str = "") -> dict[str, Field[Any]]:
    """The fields for the abilities that matter to that side of a calculator, by the ability's key."""
    offered = (each for each in abilities().values() if part in each.matters_to)
    fields = {each.key: ability_field(each, prefix + (each.formerly or each.key).replace("-", "_")) for each in offered}
    return {key: _or_no(field) if isinstance(field, DiceField) else field for key, field in fields.items()}


def _or_no(dice: DiceField) -> Field[Dice | bool]:
    def parse(text: str) -> Dice | bool:
        return tidy(text) != "no" and dice.read(text)

    return Parsed(dice.name, dice.label, parse, f"{dice.allowed}, or no", hint=dice.hint, when=dice.when, sums=True)


@dataclass(frozen=True, eq=False)
class SheetFields:
    """One combatant of a calculator. `figures` are its fields by the engine's flat names, and `gifts` by ability."""

    who: str
    label: str
    unnamed: str
    figures: Mapping[str, Field[Any]]
    gifts: Mapping[str, Field[Any]]
    ends: tuple[str, ...] = ()

    @cached_property
    def slot(self) -> Slot:
        own = tuple(field.name for field in (*self.figures.values(), *self.gifts.values()))
        return Slot(self.who, self.label, self._inherited, resets=own, ends=self.ends, rests_on=self._rests_on)

    def combatant(self, inputs: Inputs, **otherwise: object) -> Combatant:
        """The slot's creature with what was typed over it, or else one of the fields alone and figures `otherwise`."""
        named = inputs.get(self.slot)

        def values(fields: Mapping[str, Field[Any]]) -> dict[str, Any]:
            counted = {key: inputs.get(field) for key, field in fields.items() if inputs.typed(field) or not named}
            return {key: value for key, value in counted.items() if value is not None}

        typed = {
            key: FIGURES[key].load(value) if key in ("size", "weapon") else value
            for key, value in values(self.figures).items()
        }
        blank = Creature(self.unnamed, inputs.get(SYSTEM) or Game.all()[0])
        creature = with_figures_in_play(named, typed) if named else with_figures(blank, otherwise | typed)
        for key, wanted in values(self.gifts).items():
            creature = creature.with_ability(key, wanted) if wanted or named else creature
        if creature.has("spell"):
            creature = replace(creature, typed=replace(creature.typed, cm=None))
        return combatant_of(creature, self.who, table_options(inputs))

    def _inherited(self, creature: Creature, inputs: Inputs) -> dict[str, object]:
        """With what was typed, since one figure may follow another."""
        figures = figures_of(self.combatant(inputs))
        values = {field.name: figures[key] for key, field in self.figures.items()}
        for key, field in self.gifts.items():
            values[field.name] = creature.dice_of(key) if abilities()[key].has_dice else creature.has(key)
        return values

    def _rests_on(self, inputs: Inputs) -> list[object]:
        """A stat block's figures are never worked out from a score that it lacks, as a character's are."""
        combatant = self.combatant(inputs)
        sheet, counted = combatant.written, {key for key, field in self.figures.items() if field.name in inputs.shown}
        if sheet.is_character:
            figures = figures_of(combatant) | {"con_bonus": combatant.con_bonus}
            return [figures[key] for key in _WORKED_OUT if key in counted]
        given = {"attack": sheet.typed.attack, "dice": sheet.typed.dice, "size": sheet.size}
        return [] if combatant.why_unholdable else [value for key, value in given.items() if key in counted]


_WORKED_OUT = ("dc", "cm", "attack", "dice", "contest", "dodge", "con_bonus")


def proficiency(when: When, *replaces: str) -> Number:
    return limited(
        "proficiency", "Proficiency bonus", limits.PROFICIENCY, default="0", example="2", when=when, resets=replaces
    )


WITH_POINTS = {"effects": tuple(mode for mode in EFFECTS.choices or () if mode != Mode.INSTANT)}
CONTEST_HINT = "Strength, Athletics or CMB"


def hit_dice(when: When) -> Parsed[HitDice]:
    return Parsed("hd", "Hit Dice", HitDice.parse, "Hit Dice, like 4, 4+1 or 1/2", example="4+1", when=when, sums=True)
