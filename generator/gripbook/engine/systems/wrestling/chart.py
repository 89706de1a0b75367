"""The flowchart itself: stages, the arrows between them, and what each arrow does to the roll."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Stage(StrEnum):
    START = "start"
    GRAB = "grab"
    THROW = "throw"
    DOMINANT = "dominant"
    VERY_DOMINANT = "very-dominant"
    TEAR = "tear"
    CHOKE = "choke"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Stage.START: "Start",
    Stage.GRAB: "Grab On",
    Stage.THROW: "Throw",
    Stage.DOMINANT: "Dominant",
    Stage.VERY_DOMINANT: "Very Dominant",
    Stage.TEAR: "Tear or Break",
    Stage.CHOKE: "Choke Out",
}

BOTTOM_ROW = (Stage.TEAR, Stage.VERY_DOMINANT, Stage.CHOKE)
FINISHES = (Stage.TEAR, Stage.CHOKE)


class Colour(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"

    @property
    def modifier(self) -> int:
        return {Colour.GREEN: 4, Colour.BLUE: 0, Colour.RED: -4}[self]


class Backwards(StrEnum):
    """Which way a wrestler travels when going against an arrow."""

    SIDEWAYS = "sideways"
    UPWARDS = "upwards"

    @property
    def modifier(self) -> int:
        return -4 if self is Backwards.SIDEWAYS else -8


class Arrow(NamedTuple):
    """`backwards` is None for a one-way arrow. An arrow that isn't `attested` is our reconstruction."""

    tail: Stage
    head: Stage
    colour: Colour
    backwards: Backwards | None = None
    attested: bool = True

    @property
    def is_reversal(self) -> bool:
        return self.tail is self.head

    @property
    def label(self) -> str:
        return "Reversal" if self.is_reversal else f"{self.tail.label} to {self.head.label}"


class Transition(NamedTuple):
    """An arrow, followed one way or the other."""

    arrow: Arrow
    backward: bool = False

    @property
    def origin(self) -> Stage:
        return self.arrow.head if self.backward else self.arrow.tail

    @property
    def to(self) -> Stage:
        return self.arrow.tail if self.backward else self.arrow.head

    @property
    def fights_back(self) -> bool:
        """Whether the wrestler who is losing may try it."""
        return self.backward or self.arrow.is_reversal

    @property
    def label(self) -> str:
        return f"{self.origin.label} back to {self.to.label}" if self.backward else self.arrow.label

    @property
    def difficulty(self) -> tuple[str, int]:
        """Why the roll is modified, and by how much. Going backwards replaces the colour."""
        if self.backward and self.arrow.backwards:
            return f"Backwards and {self.arrow.backwards}", self.arrow.backwards.modifier
        return f"{self.arrow.colour.capitalize()} arrow", self.arrow.colour.modifier


# The original picture is lost. Of the colours, only the reversal's is on record.
ARROWS = (
    Arrow(Stage.START, Stage.GRAB, Colour.GREEN, Backwards.UPWARDS),
    Arrow(Stage.START, Stage.THROW, Colour.BLUE, Backwards.UPWARDS),
    Arrow(Stage.START, Stage.DOMINANT, Colour.RED, Backwards.UPWARDS),
    Arrow(Stage.GRAB, Stage.THROW, Colour.GREEN, Backwards.SIDEWAYS, attested=False),
    Arrow(Stage.THROW, Stage.DOMINANT, Colour.GREEN, Backwards.SIDEWAYS),
    Arrow(Stage.DOMINANT, Stage.DOMINANT, Colour.BLUE),
    Arrow(Stage.DOMINANT, Stage.VERY_DOMINANT, Colour.BLUE, Backwards.UPWARDS),
    Arrow(Stage.GRAB, Stage.TEAR, Colour.RED),
    Arrow(Stage.DOMINANT, Stage.TEAR, Colour.BLUE),
    Arrow(Stage.VERY_DOMINANT, Stage.TEAR, Colour.GREEN),
    Arrow(Stage.DOMINANT, Stage.CHOKE, Colour.RED),
    Arrow(Stage.VERY_DOMINANT, Stage.CHOKE, Colour.BLUE, attested=False),
)


@dataclass(frozen=True, slots=True)
class Chart:
    """The arrows in use at one table."""

    arrows: tuple[Arrow, ...] = ARROWS

    def moves_from(self, stage: Stage) -> tuple[Transition, ...]:
        forward = [Transition(arrow) for arrow in self.arrows if arrow.tail is stage]
        backward = [
            Transition(arrow, backward=True) for arrow in self.arrows if arrow.head is stage and arrow.backwards
        ]
        return (*forward, *backward)

    def move(self, origin: Stage, to: Stage) -> Transition | None:
        return next((move for move in self.moves_from(origin) if move.to is to), None)
