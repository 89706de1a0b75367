"""The nine sizes of creature. What a size is worth belongs to each system."""

from enum import StrEnum


class Size(StrEnum):
    """Smallest first. Compare sizes by `rank`: as strings they sort by spelling."""

    FINE = "fine"
    DIMINUTIVE = "diminutive"
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def rank(self) -> int:
        return _SIZES.index(self)

    def steps_above(self, other: "Size") -> int:
        """Negative when this is the smaller."""
        return self.rank - other.rank

    def shifted(self, steps: int) -> "Size":
        """So many sizes larger, stopping at either end."""
        return _SIZES[max(0, min(len(_SIZES) - 1, self.rank + steps))]


_SIZES = tuple(Size)
