"""Picking a held foe up and walking off with it, with no contest."""

from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition
from gripbook.engine.notation import counted
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure

# Pounds for each point of Strength, as in 5e, where they double with each size above Medium.
_POUNDS_PER_STRENGTH = 15
_NO_LARGER = "A foe of the carrier's size or larger can be carried only when restrained, and if the weight allows."


class Pace(IntEnum):
    CANNOT = 0
    HEAVILY_ENCUMBERED = 1
    ENCUMBERED = 2
    FREELY = 3

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Carry(NamedTuple):
    pace: Pace
    why: str


def by_size(size: Size, strength: int, victim_size: Size, victim_strength: int) -> Carry:
    """For when weights are unknown. Equal Strength is not higher, so it counts as lower."""
    larger, stronger = size.steps_above(victim_size), strength > victim_strength
    if larger < 1:
        return Carry(Pace.CANNOT, _NO_LARGER)
    pace = Pace(min(larger, 2) + stronger)
    return Carry(
        pace, f"The carrier is {counted(larger, 'size')} larger, and {'stronger' if stronger else 'no stronger'}."
    )


def capacity(size: Size, strength: int) -> Figure:
    """Carrying capacity in pounds, by the 5e rule. Other games give theirs in a table."""
    pounds = Figure.start("Strength score", strength, cite.CARRYING)
    pounds = pounds.times("Pounds for each point", _POUNDS_PER_STRENGTH, cite.CARRYING)
    doublings = max(0, size.steps_above(Size.MEDIUM)) + min(0, size.steps_above(Size.SMALL))
    return pounds.times(size.label, Fraction(2) ** doublings, cite.CARRYING) if doublings else pounds


def free_load(carrying_capacity: Figure) -> Figure:
    """The heaviest foe that is no burden."""
    return carrying_capacity.times("A fifth", Fraction(1, 5), cite.CARRYING)


def by_weight(
    carrying_capacity: Figure, weight: int, victim: Condition, carrier: Condition = Condition.FREE, gear: int = 0
) -> Carry:
    """`carrier` is its condition from the control on it. A foe that is too heavy to run off with is ordinary load."""
    if carrier > Condition.GRABBED:
        return Carry(Pace.CANNOT, f"The carrier is {carrier}, and must be free or only grabbed to carry anyone.")
    if victim < Condition.RESTRAINED:
        return Carry(Pace.CANNOT, "The foe must be restrained or incapacitated first.")
    if weight + gear > carrying_capacity.value:
        return Carry(
            Pace.CANNOT,
            f"The load of {weight + gear} lb is over the carrier's capacity of {carrying_capacity.value} lb.",
        )
    if weight <= (light := free_load(carrying_capacity).value):
        return Carry(Pace.FREELY, f"The foe weighs no more than {light} lb, a fifth of the carrier's capacity.")
    return Carry(Pace.ENCUMBERED, f"The foe adds {weight} lb to the load. Use your game's encumbrance rules.")
