"""A number together with how it was reached."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.notation import signed


class Step(NamedTuple):
    """One line of working. `rule` is the address of its rule from the site's root, such as "rules/core/#criticals"."""

    label: str
    change: str
    total: int
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    """Figures with the same value are equal whatever their working, so that equal states merge."""

    value: int
    steps: tuple[Step, ...] = field(default=(), compare=False)

    @classmethod
    def start(cls, label: str, value: int, rule: str | None = None) -> "Figure":
        return cls(value, (Step(label, str(value).replace("-", "−"), value, rule),))

    def plus(self, label: str, amount: int, rule: str | None = None) -> "Figure":
        """Adds a line even for +0, because the reader will look for it."""
        return self._then(label, signed(amount), self.value + amount, rule)

    def adjusted(self, label: str, amount: int, rule: str | None = None) -> "Figure":
        """Like `plus`, for a modifier that is worth a line only when it applies."""
        return self.plus(label, amount, rule) if amount else self

    def times(self, label: str, factor: Fraction | int, rule: str | None = None) -> "Figure":
        """Multiplies and rounds down."""
        total, left_over = divmod(self.value * factor.numerator, factor.denominator)
        return self._then(f"{label}, rounded down" if left_over else label, f"×{factor}", total, rule)

    def replaced(self, label: str, value: int, rule: str | None = None) -> "Figure":
        return self._then(label, "→", value, rule)

    def at_least(self, label: str, floor: int, rule: str | None = None) -> "Figure":
        return self.replaced(label, floor, rule) if self.value < floor else self

    def at_most(self, label: str, ceiling: int, rule: str | None = None) -> "Figure":
        return self.replaced(label, ceiling, rule) if self.value > ceiling else self

    def _then(self, label: str, change: str, total: int, rule: str | None) -> "Figure":
        return Figure(total, (*self.steps, Step(label, change, total, rule)))
