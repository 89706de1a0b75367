"""Weapon proficiency slots spent on the three styles, and who may spend them."""

from dataclasses import dataclass
from enum import StrEnum

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.notation import counted
from gripbook.engine.systems.unarmed.charts import Style

LEVELS_A_SLOT = 3
HOLDING_BONUS = 2
_WARRIORS = ("fighter", "paladin", "ranger")


class Calling(StrEnum):
    """Only a single-class warrior is a `WARRIOR`."""

    WARRIOR = "warrior"
    MONK = "monk"
    OTHER = "other"

    @classmethod
    def of(cls, creature: Creature) -> "Calling | None":
        """None for a sheet that names no class."""
        match [each.name for each in creature.classes]:
            case []:
                return None
            case [name] if name in _WARRIORS:
                return cls.WARRIOR
            case ["monk"]:
                return cls.MONK
        return cls.OTHER


@dataclass(frozen=True, slots=True)
class Training:
    """Slots spent on each style. In a `martial_culture`, martial arts is the style that everyone knows."""

    punching: int = 0
    wrestling: int = 0
    martial_arts: int = 0
    martial_culture: bool = False

    def slots(self, style: Style) -> int:
        return {Style.PUNCHING: self.punching, Style.WRESTLING: self.wrestling}.get(style, self.martial_arts)

    def cost_to_learn(self, style: Style) -> int:
        return int((style is Style.MARTIAL_ARTS) != self.martial_culture)

    def knows(self, style: Style) -> bool:
        return self.slots(style) >= self.cost_to_learn(style)

    def bonus(self, style: Style) -> int:
        """Specialization's bonus to hit, to damage and on the chart."""
        return max(0, self.slots(style) - self.cost_to_learn(style))

    def extra_attacks(self, style: Style) -> int:
        """Each round, with both hands empty."""
        return int(style is not Style.WRESTLING and self.bonus(style) > 0)

    @property
    def holding_bonus(self) -> int:
        """Added to Strength to keep a hold."""
        return HOLDING_BONUS if self.bonus(Style.WRESTLING) else 0


def most_specialization(calling: Calling, level: int) -> int:
    """The most that the three styles' bonuses may add up to."""
    return 1 if calling is Calling.OTHER else 1 + level // LEVELS_A_SLOT


def objection(training: Training, calling: Calling, level: int) -> str | None:
    """Why this character may not have this training, if there is a reason."""
    spent = sum(training.bonus(style) for style in Style)
    allowed = most_specialization(calling, level)
    if spent <= allowed:
        return None
    if calling is Calling.OTHER:
        return "Only a single-class warrior or a fighting monk may specialize in a second style, or twice in one."
    return (
        f"Level {level} allows {counted(allowed, 'slot')} of unarmed specialization. "
        f"{spent} slots need level {(spent - 1) * LEVELS_A_SLOT}."
    )
