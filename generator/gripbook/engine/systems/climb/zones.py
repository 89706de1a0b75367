"""The parts of a monster, and which of them touch."""

from dataclasses import dataclass
from enum import StrEnum

GROUND = "ground"


class Part(StrEnum):
    """Zones of the same part are hurt in the same way."""

    HEAD = "head"
    BODY = "body"
    ARM = "arm"
    LEG = "leg"
    WING = "wing"
    TAIL = "tail"


class Zone(StrEnum):
    HEAD = "head"
    BODY = "body"
    LEFT_LEG = "left-leg"
    RIGHT_LEG = "right-leg"
    LEFT_ARM = "left-arm"
    RIGHT_ARM = "right-arm"
    LEFT_WING = "left-wing"
    RIGHT_WING = "right-wing"
    TAIL = "tail"

    @property
    def part(self) -> Part:
        return Part(self.rpartition("-")[2])

    @property
    def can_attack(self) -> bool:
        """Whether the monster can strike with it, so that an injury here weakens the blow."""
        return self.part in (Part.ARM, Part.WING, Part.TAIL)


class Shape(StrEnum):
    GIANT = "giant"
    DRAGON = "dragon"

    @property
    def zones(self) -> tuple[Zone, ...]:
        return tuple(zone for zone in Zone if self is Shape.DRAGON or zone.part not in (Part.WING, Part.TAIL))

    def name_of(self, zone: Zone | None) -> str:
        name = zone.replace("-", " ") if zone else GROUND
        return name.replace("leg", "hind leg").replace("arm", "foreleg") if self is Shape.DRAGON else name


Link = frozenset[Zone]


@dataclass(frozen=True, slots=True)
class ZoneMap:
    """The body touches every other zone and nothing else touches, except that each of `changed` is the other way."""

    shape: Shape = Shape.GIANT
    changed: frozenset[Link] = frozenset()

    def touches(self, one: Zone, other: Zone) -> bool:
        return one is not other and (Zone.BODY in (one, other)) != (frozenset((one, other)) in self.changed)

    def relinked(self, one: Zone, other: Zone) -> "ZoneMap":
        """With the two zones parted if they touch, and joined if they don't."""
        return ZoneMap(self.shape, self.changed ^ {frozenset((one, other))})

    def within_reach(self, zone: Zone | None) -> tuple[Zone, ...]:
        """Where a climber can go next without a ruling. None is the ground."""
        if zone is None:
            return tuple(leg for leg in self.shape.zones if leg.part is Part.LEG)
        return tuple(other for other in self.shape.zones if self.touches(zone, other))

    def route(self, start: Zone | None, goal: Zone) -> tuple[Zone, ...] | None:
        """The fewest zones to enter on the way, ending with the goal; None if there is no way."""
        routes: dict[Zone | None, tuple[Zone, ...]] = {start: ()}
        frontier = [start]
        for here in frontier:
            for zone in self.within_reach(here):
                if zone not in routes:
                    routes[zone] = (*routes[here], zone)
                    frontier.append(zone)
        return routes.get(goal)
