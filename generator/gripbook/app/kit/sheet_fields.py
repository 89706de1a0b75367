"""Fields that several calculators share."""

from collections.abc import Mapping
from typing import Any

from gripbook.app.kit import Field, Inputs, Number, Parsed
from gripbook.app.kit.creature_form import ability_field
from gripbook.app.kit.fields import When
from gripbook.engine.control.ability import Part, abilities
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.hit_dice import HitDice
from gripbook.engine.control.options.effects import EFFECTS
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.flat import FIGURES, from_figures
from gripbook.engine.values import Whole

MOST_SCORE, MOST_CM, MOST_CONTROL = limits.SCORE.high, limits.CM.high, limits.CONTROL.high


def limited(name: str, label: str, limit: Whole, **more: Any) -> Number:
    """A number within one of the engine's limits."""
    return Number(name, label, limit.low, limit.high, **more)


def score(name: str, label: str, example: str, when: When) -> Number:
    """An ability score. Left out, it is one with no modifier."""
    return Number(name, label, 0, MOST_SCORE, default="10", example=example, when=when)


def bonus(name: str, label: str, example: str = "", when: When | None = None, hint: str = "") -> Number:
    return limited(name, label, limits.BONUS, default="0", example=example, when=when or {}, hint=hint)


def optional_bonus(name: str, label: str, hint: str = "", **when: tuple[str, ...]) -> Number:
    return limited(name, label, limits.BONUS, hint=hint, when=when)


def ability_switches(part: Part, prefix: str = "") -> dict[str, Field[Any]]:
    """The fields for the abilities that matter to that side of a calculator, by the ability's key."""
    offered = (each for each in abilities().values() if part in each.matters_to)
    return {each.key: ability_field(each, prefix + (each.formerly or each.key).replace("-", "_")) for each in offered}


def typed_creature(
    inputs: Inputs, game: str, name: str, figures: Mapping[str, Field[Any]], gifts: Mapping[str, Field[Any]]
) -> Creature:
    """One side of a calculator. `figures` are its fields by the engine's flat names, and `gifts` by ability."""
    given = {
        key: FIGURES[key].load(_plain(value))
        for key, field in figures.items()
        if (value := inputs.get(field)) is not None
    }
    creature = from_figures(game, given | {"name": name})
    return creature.with_abilities({key: inputs.get(field) for key, field in gifts.items()})


def _plain(value: object) -> object:
    return value if isinstance(value, int) else str(value)


def proficiency(when: When) -> Number:
    return limited("proficiency", "Proficiency bonus", limits.PROFICIENCY, default="0", example="2", when=when)


WITH_POINTS = {"effects": tuple(mode for mode in EFFECTS.choices or () if mode != Mode.INSTANT)}
CONTEST_HINT = "Strength, Athletics or CMB"


def hit_dice(when: When) -> Parsed[HitDice]:
    return Parsed("hd", "Hit Dice", HitDice.parse, "Hit Dice, like 4, 4+1 or 1/2", example="4+1", when=when, sums=True)
