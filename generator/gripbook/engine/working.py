"""A number or a roll of dice, together with how it was reached."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Generic, NamedTuple, Self, TypeVar

from gripbook.engine.dice import Dice
from gripbook.engine.notation import signed

Value = TypeVar("Value", int, Dice)


class Step(NamedTuple):
    """One line of working. `rule` is the address of its rule from the site's root, such as "rules/core/#criticals"."""

    label: str
    change: str
    total: int | Dice
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class _Worked(Generic[Value]):
    """Figures with the same value are equal whatever their working, so that equal states merge."""

    value: Value
    steps: tuple[Step, ...] = field(default=(), compare=False)

    @classmethod
    def start(cls, label: str, value: Value, rule: str | None = None) -> Self:
        shown = str(value).replace("-", "−") if isinstance(value, int) else str(value)
        return cls(value, (Step(label, shown, value, rule),))

    def plus(self, label: str, more: Value | int, rule: str | None = None) -> Self:
        """Adds a line even for +0, because the reader will look for it."""
        return self._then(label, signed(more) if isinstance(more, int) else f"+{more}", self.value + more, rule)

    def adjusted(self, label: str, amount: int, rule: str | None = None) -> Self:
        """Like `plus`, for a modifier that is worth a line only when it applies."""
        return self.plus(label, amount, rule) if amount else self

    def replaced(self, label: str, value: Value, rule: str | None = None) -> Self:
        return self._then(label, "→", value, rule)

    def _then(self, label: str, change: str, total: Value, rule: str | None) -> Self:
        return type(self)(total, (*self.steps, Step(label, change, total, rule)))


class DiceFigure(_Worked[Dice]):
    __slots__ = ()


class Figure(_Worked[int]):
    __slots__ = ()

    def times(self, label: str, factor: Fraction | int, rule: str | None = None) -> "Figure":
        """Multiplies and rounds down."""
        total, left_over = divmod(self.value * factor.numerator, factor.denominator)
        return self._then(f"{label}, rounded down" if left_over else label, f"×{factor}", total, rule)

    def at_least(self, label: str, floor: int, rule: str | None = None) -> "Figure":
        return self.replaced(label, floor, rule) if self.value < floor else self

    def at_most(self, label: str, ceiling: int, rule: str | None = None) -> "Figure":
        return self.replaced(label, ceiling, rule) if self.value > ceiling else self
