"""The monster and those who climb it."""

from dataclasses import dataclass, field

from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import as_played, combatant_of
from gripbook.engine.games.fifth import FIFTH, proficiency
from gripbook.engine.sizes import Size
from gripbook.engine.systems.climb.injuries import Injuries
from gripbook.engine.systems.climb.zones import Shape, Zone, ZoneMap
from gripbook.engine.systems.sheets import melee_bonus
from gripbook.engine.working import Figure

BASE_DC = 10
UNARMOURED = 10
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

    @classmethod
    def of(cls, creature: Creature) -> "Monster":
        combatant, creature = combatant_of(creature), as_played(creature)
        return cls(
            strength=combatant.str_bonus or 0,
            dexterity=combatant.dex_bonus or 0,
            size=creature.size or SMALLEST_MONSTER,
            ac=UNARMOURED if creature.ac is None else creature.ac,
            fortitude=_fortitude(creature),
            attack=melee_bonus(creature) or 0,
            map=ZoneMap(Shape.DRAGON if creature.is_dragon else Shape.GIANT),
        )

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

    @classmethod
    def of(cls, creature: Creature) -> "Climber":
        """A skill or save that the sheet doesn't list is the bare modifier."""
        combatant, creature = combatant_of(creature), as_played(creature)
        return cls(
            creature.name,
            athletics=_athletics(creature, combatant.str_bonus or 0),
            fortitude=_fortitude(creature),
            reflex=combatant.dex_bonus or 0 if creature.dex_save is None else creature.dex_save,
            ac=UNARMOURED if creature.ac is None else creature.ac,
            size=combatant.size,
        )


def _athletics(sheet: Creature, strength: int) -> int:
    if sheet.system == FIFTH and sheet.is_character and (skill := FIFTH.working(sheet).attack):
        return skill.value
    return (
        strength + (proficiency(sheet) or 0) * sheet.athletics_trained if sheet.athletics is None else sheet.athletics
    )


def _fortitude(creature: Creature) -> int:
    """An old-school save is a number to roll, so it is no bonus."""
    combatant = combatant_of(creature)
    return combatant.con_bonus if combatant.save is None or creature.game.saves_by_number else combatant.save


def difficulty(label: str, bonus: int, rule: str) -> Figure:
    """Every DC in these rules has this form."""
    return Figure.start("Base", BASE_DC, rule).plus(label, bonus, rule)
