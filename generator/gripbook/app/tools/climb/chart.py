"""What the zone map shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gripbook.engine.systems.climb.creatures import Monster
from gripbook.engine.systems.climb.zones import Zone


class Area(NamedTuple):
    """A zone as drawn. `aboard` holds its climbers' numbers, and `tap` the fields that tapping it sets."""

    zone: Zone
    name: str
    injuries: int = 0
    effects: tuple[str, ...] = ()
    aboard: Sequence[int] = ()
    state: str = ""
    tap: Mapping[str, str] | None = None
    label: str = ""


def plain_areas(monster: Monster) -> list[Area]:
    shape, injuries = monster.map.shape, monster.injuries
    return [Area(zone, shape.name_of(zone), injuries.level(zone), injuries.effects(zone)) for zone in shape.zones]
