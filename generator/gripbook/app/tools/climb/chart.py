"""What the zone map shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gripbook.app.tools.climb.scene import Scene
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


def live_areas(scene: Scene, action: str, to: Zone | None) -> list[Area]:
    """Tapping your own zone strikes it, and any other is where to climb or catch hold."""
    here = scene.active.climber.zone
    near = scene.monster.map.within_reach(here)
    onward = "catch" if action == "catch" else "climb"
    areas = []
    for area in plain_areas(scene.monster):
        aboard = [seat for seat in scene.seats if seat.climber.zone is area.zone]
        tap = {"action": "strike", "to": ""} if area.zone is here else {"action": onward, "to": area.zone.value}
        verb = {"strike": "Strike", "catch": "Catch", "climb": "Climb to"}[tap["action"]]
        facts = [f"{verb} the {area.name}", *(f"{seat.climber.name} is here" for seat in aboard), *area.effects]
        state = "chosen" if area.zone is to else "near" if area.zone in near else ""
        numbers = [seat.fields.seat for seat in aboard]
        areas.append(area._replace(aboard=numbers, state=state, tap=tap | {"rolls": ""}, label="; ".join(facts)))
    return areas
