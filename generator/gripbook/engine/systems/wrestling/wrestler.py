"""A wrestler's figures: the wrestling attack bonus (WAB), and what size does to the DC."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import as_played
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.systems.sheets import score
from gripbook.engine.systems.wrestling import RULES
from gripbook.engine.systems.wrestling.armour import armour_penalty, suit_in
from gripbook.engine.working import Figure

SIZE_MODIFIERS = dict(zip(Size, (-8, -4, -2, -1, 0, 1, 2, 4, 8), strict=True))
GORGET_PENALTY = -2


class Style(StrEnum):
    """Chosen once, when the character is made."""

    FORCE = "force"
    LEVERAGE = "leverage"
    MIXED = "mixed"

    @property
    def label(self) -> str:
        return {Style.FORCE: "Brute force", Style.LEVERAGE: "Leverage", Style.MIXED: "Mixed"}[self]

    @property
    def ability(self) -> str:
        return {
            Style.FORCE: "Strength modifier",
            Style.LEVERAGE: "Dexterity modifier",
            Style.MIXED: "Average of the Strength and Dexterity modifiers",
        }[self]

    def bonus(self, strength: int, dexterity: int) -> int:
        """What the style makes of the two modifiers."""
        if self is Style.MIXED:
            return (strength + dexterity) // 2
        return strength if self is Style.FORCE else dexterity


@dataclass(frozen=True, slots=True)
class Wrestler:
    """Scores are unhurt ones. `wab`, where it is known, stands in for the sum of its parts.

    Armour penalties are zero or negative. `own_armour_penalty` is the armour's before training or a shield.
    """

    name: str
    size: Size = Size.MEDIUM
    strength: int = 10
    dexterity: int = 10
    bab: int = 0
    style: Style = Style.FORCE
    armour_penalty: int = 0
    own_armour_penalty: int | None = None
    wab: int | None = None
    escape_artist: int | None = None

    @classmethod
    def of(cls, creature: Creature) -> "Wrestler":
        creature = as_played(creature)
        return cls(
            creature.name,
            creature.size or Size.MEDIUM,
            score(creature, "str"),
            score(creature, "dex"),
            creature.bab or 0,
            armour_penalty=armour_penalty(suit_in(creature.armour) or "none"),
            escape_artist=creature.escape_artist,
        )

    @property
    def has_gorget(self) -> bool:
        own = self.armour_penalty if self.own_armour_penalty is None else self.own_armour_penalty
        return own <= GORGET_PENALTY

    def fresh_wab(self) -> Figure:
        """Before any injury or bad position."""
        rule = f"{RULES}#wab"
        if self.wab is not None:
            return Figure.start("Wrestling bonus", self.wab, rule)
        ability = self.style.bonus(modifier(self.strength), modifier(self.dexterity))
        return (
            Figure.start("Base attack bonus", self.bab, rule)
            .adjusted("Armour check penalty", self.armour_penalty, rule)
            .plus(self.style.ability, ability, rule)
        )


def size_term(mover: Size, opponent: Size) -> int:
    """The largest single step between the two sizes: positive against a larger opponent."""
    low, high = sorted((mover.rank, opponent.rank))
    on_the_way = list(SIZE_MODIFIERS.values())[low : high + 1]
    step = max((larger - smaller for smaller, larger in pairwise(on_the_way)), default=0)
    return step if opponent.rank > mover.rank else -step


def is_outsized(mover: Size, opponent: Size) -> bool:
    """Whether the mover is too small for the bottom row."""
    return opponent.steps_above(mover) > 1
