"""A creature's manoeuvre attack bonus (MAB), manoeuvre defence (MAD) and attack bonuses."""

from dataclasses import dataclass

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import as_played
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.systems.sheets import score
from gripbook.engine.systems.toss import RULES
from gripbook.engine.working import Figure

# Fine is our extension; the published table stops at Diminutive.
SIZE_MODIFIERS = dict(zip(Size, (-8, -4, -2, -1, 0, 1, 2, 4, 8), strict=True))
BASE_MAD = 10
ITERATIVE_STEP = 5
MOST_ITERATIVES = 4

_RULE = f"{RULES}#figures"


@dataclass(frozen=True, slots=True)
class Grappler:
    """A `known_` figure stands in for the sum of its parts."""

    name: str
    size: Size = Size.MEDIUM
    strength: int = 10
    dexterity: int = 10
    bab: int = 0
    known_mab: int | None = None
    known_mad: int | None = None
    escape_artist: int | None = None

    @classmethod
    def of(cls, creature: Creature) -> "Grappler":
        """These rules sum their own MAB and MAD, so its CMB and CMD go unused."""
        creature = as_played(creature)
        size, strength, dexterity = creature.size or Size.MEDIUM, score(creature, "str"), score(creature, "dex")
        return cls(creature.name, size, strength, dexterity, creature.bab or 0, escape_artist=creature.escape_artist)

    def mab(self) -> Figure:
        if self.known_mab is not None:
            return Figure.start("Manoeuvre bonus", self.known_mab, _RULE)
        return self._with_size(self._with_strength(Figure.start("Base attack bonus", self.bab, _RULE)), +1)

    def mad(self) -> Figure:
        if self.known_mad is not None:
            return Figure.start("Manoeuvre defence", self.known_mad, _RULE)
        base = Figure.start("Base", BASE_MAD, _RULE).plus("Base attack bonus", self.bab, _RULE)
        return self._with_size(self._with_dexterity(self._with_strength(base)), +1)

    def melee_bonus(self) -> Figure:
        return self._with_size(self._with_strength(Figure.start("Base attack bonus", self.bab, _RULE)), -1)

    def ranged_bonus(self) -> Figure:
        return self._with_size(self._with_dexterity(Figure.start("Base attack bonus", self.bab, _RULE)), -1)

    @property
    def iteratives(self) -> int:
        """Attacks in a full attack: another at base attack +6, +11 and +16."""
        return max(1, min(MOST_ITERATIVES, 1 + (self.bab - 1) // ITERATIVE_STEP))

    def _with_strength(self, figure: Figure) -> Figure:
        return figure.plus("Strength modifier", modifier(self.strength), _RULE)

    def _with_dexterity(self, figure: Figure) -> Figure:
        return figure.plus("Dexterity modifier", modifier(self.dexterity), _RULE)

    def _with_size(self, figure: Figure, sign: int) -> Figure:
        """Bulk helps a manoeuvre and hinders an attack."""
        return figure.adjusted(self.size.label, sign * SIZE_MODIFIERS[self.size], _RULE)
