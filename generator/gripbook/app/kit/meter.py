"""The control meter: a bar divided at the thresholds."""

from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition, Span, condition_at, thresholds
from gripbook.engine.control.effect_lists import EFFECTS, ENGULFED, SWALLOWED
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.standing import Standing


class Band(NamedTuple):
    """`filled` is the percentage of the band that the control covers."""

    condition: Condition
    span: Span | None
    filled: int
    current: bool


def condition_label(stands: Standing, mode: Mode) -> tuple[str, str]:
    """The word for its condition, and the address of the rule that explains it."""
    if stands.combatant.is_spell:
        return "spell", cite.SPELL_ESCAPE
    if stands.status.out:
        return "out", cite.INCAPACITATE
    if enclosed := [each for each in stands.effects if each in (SWALLOWED, ENGULFED)]:
        return enclosed[0].name, enclosed[0].rule
    if lacks_maximum(stands, mode):
        return "held", cite.CONTROL_MAXIMUM
    effects = EFFECTS[mode][stands.condition]
    return effects.name, cite.MUTUAL if stands.own > stands.imposed and mode is not Mode.INSTANT else effects.rule


def lacks_maximum(stands: Standing, mode: Mode) -> bool:
    """Whether it is held, but has no Control Maximum to read a condition from."""
    return bool(stands.held) and stands.maximum is None and mode is not Mode.INSTANT and not stands.condition


def condition_names(mode: Mode) -> dict[Condition, str]:
    return {condition: effects.name.capitalize() for condition, effects in EFFECTS[mode].items()}


def bands(maximum: int, control: int | None = None) -> list[Band]:
    """Without `control`, every band is drawn full, as a key."""
    now = condition_at(control or 0, maximum)
    drawn = []
    for condition, span in thresholds(maximum).items():
        if control is None or condition < now:
            filled = 100
        elif span and condition is now:
            filled = 100 * (control - span.low + 1) // (span.high - span.low + 1) if span.high else 100
        else:
            filled = 0
        drawn.append(Band(condition, span, filled if span else 0, condition is now))
    return drawn
