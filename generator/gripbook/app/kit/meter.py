"""The control meter: a bar divided at the thresholds."""

from typing import NamedTuple

from gripbook.engine.control.conditions import Condition, Span, condition_at, thresholds


class Band(NamedTuple):
    """`filled` is the percentage of the band that the control covers."""

    condition: Condition
    span: Span | None
    filled: int
    current: bool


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
