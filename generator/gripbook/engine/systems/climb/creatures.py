"""The monster and those who climb it."""

from dataclasses import dataclass, field

from gripbook.engine.sizes import Size
from gripbook.engine.systems.climb.injuries import Injuries
from gripbook.engine.systems.climb.zones import Zone, ZoneMap
from gripbook.engine.working import Figure

BASE_DC = 10
SMALLEST_MONSTER = Size.HUGE


@dataclass(frozen=True, slots=True)
class Monster:
    """A `helpless` monster is unconscious, unaware or unable to move, so it does nothing to hinder a climber."""

    strength: int = 0
    dexterity: int = 0
    size: Size = SMALLEST_MONSTER
    ac: int = 10
    fortitude: int = 0
    attack: int = 0
    helpless: bool = False
    map: ZoneMap = field(default_factory=ZoneMap)
    injuries: Injuries = field(default_factory=Injuries)

    @property
    def is_too_small(self) -> bool:
        """Whether it is smaller than these rules are meant for."""
        return self.size.steps_above(SMALLEST_MONSTER) < 0


@dataclass(frozen=True, slots=True)
class Climber:
    """`zone` is None on the ground."""

    name: str = "Climber"
    athletics: int = 0
    fortitude: int = 0
    reflex: int = 0
    ac: int = 10
    size: Size = Size.MEDIUM
    climb_speed: bool = False
    evasion: bool = False
    zone: Zone | None = None


def difficulty(label: str, bonus: int, rule: str) -> Figure:
    """Every DC in these rules has this form."""
    return Figure.start("Base", BASE_DC, rule).plus(label, bonus, rule)
