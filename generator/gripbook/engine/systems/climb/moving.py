"""Getting on, moving between zones, falling and catching hold."""

from enum import StrEnum
from fractions import Fraction

from gripbook.engine.errors import InputError
from gripbook.engine.sizes import Size
from gripbook.engine.systems.climb import RULES
from gripbook.engine.systems.climb.creatures import Climber, Monster, difficulty
from gripbook.engine.systems.climb.zones import Zone
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.table import Check, Table
from gripbook.engine.working import Figure

FALLING_MARGIN = 5
MOVES_A_TURN = 2
MOVES_A_ZONE = {Size.HUGE: 1, Size.GARGANTUAN: 2, Size.COLOSSAL: 4}


class Progress(StrEnum):
    CLIMBS = "climbs"
    STAYS = "stays"
    FALLS = "falls"

    def ends_on(self, here: Zone | None, to: Zone) -> Zone | None:
        """Where it leaves a climber who tried to get from one to the other. None is the ground."""
        return {Progress.CLIMBS: to, Progress.STAYS: here, Progress.FALLS: None}[self]


def destination(monster: Monster, climber: Climber, wanted: Zone | None = None) -> Zone | None:
    """The zone wanted, or else the next on the way to the head, if there is one."""
    shape = monster.map.shape
    if wanted and wanted not in shape.zones:
        raise InputError(f"A {shape} has no {shape.name_of(wanted)}.", "to")
    return wanted or next(iter(monster.map.route(climber.zone, Zone.HEAD) or ()), None)


def zone_to_climb(monster: Monster, climber: Climber, wanted: Zone | None = None) -> Zone:
    to = destination(monster, climber, wanted)
    if to is None or to is climber.zone:
        place = monster.map.shape.name_of(climber.zone)
        raise RefusedError(f"{climber.name} is on the {place}. Tap another zone to climb to.")
    return to


def zone_to_catch(monster: Monster, climber: Climber, wanted: Zone | None = None) -> Zone:
    to = destination(monster, climber, wanted)
    if climber.zone or to is None:
        raise RefusedError("You can catch hold only after a fall. Play the fall first, then tap the part to catch.")
    return to


def climb_dc(monster: Monster) -> Figure:
    ability = "Strength" if monster.strength >= monster.dexterity else "Dexterity"
    higher = max(monster.strength, monster.dexterity)
    return difficulty(f"Monster's {ability}, the higher of Strength and Dexterity", higher, RULES + "getting-on")


def moves_needed(monster: Monster, climber: Climber) -> Fraction:
    """The cost of the climber's next zone. Getting on is one move, however big the monster."""
    if climber.zone is None:
        return Fraction(1)
    return Fraction(MOVES_A_ZONE.get(monster.size, 1), 2 if climber.climb_speed else 1)


def climb(monster: Monster, climber: Climber, table: Table) -> Progress:
    """One try at getting on or at entering the next zone."""
    if monster.helpless:
        return Progress.CLIMBS
    check = Check(f"{climber.name}'s Athletics", Figure.start("Athletics", climber.athletics), climb_dc(monster))

    def progress(face: int) -> Progress:
        margin = check.margin(face)
        if margin >= 0:
            return Progress.CLIMBS
        return Progress.FALLS if margin <= -FALLING_MARGIN else Progress.STAYS

    return table.check(check, progress)


def catch_hold(monster: Monster, climber: Climber, table: Table, dc: int | None = None) -> bool:
    """The Reflex save that a GM may allow a falling climber. Unless the GM sets one, its DC is that of the climb."""
    target = climb_dc(monster) if dc is None else Figure.start("Set by the GM", dc, RULES + "falling")
    return table.passes(Check(f"{climber.name}'s Reflex save", Figure.start("Reflex", climber.reflex), target))
