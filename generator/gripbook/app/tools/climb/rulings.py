"""What a GM may simply decree about the climber in play, its zone and the zone tapped."""

from gripbook.app.tools.climb import form
from gripbook.app.tools.climb.scene import Scene, injured
from gripbook.engine.systems.climb.zones import Zone, ZoneMap


def rulings(scene: Scene, to: Zone | None) -> list[tuple[str, dict[str, str]]]:
    """Each one's wording, with the fields that it changes."""
    seat, zone_map, injuries = scene.active, scene.monster.map, scene.monster.injuries
    name, here = seat.climber.name, seat.climber.zone
    offered = []
    if to and to is not here:
        offered.append((f"Put {name} on the {scene.place(to)}", seat.moved(to) | {"to": ""}))
    if here:
        offered.append((f"Put {name} on the ground", seat.moved(None)))
    if here and to and to is not here:
        verb = "Part" if zone_map.touches(here, to) else "Join"
        links = _mapped(zone_map.relinked(here, to))
        offered.append((f"{verb} the {scene.place(here)} and the {scene.place(to)}", links | {"to": to.value}))
    if zone_map.changed:
        offered.append(("Restore the usual map", _mapped(ZoneMap())))
    if zone := to or here:
        if injuries.can_worsen(zone):
            offered.append((f"Injure the {scene.place(zone)}", injured(injuries.worsened(zone))))
        if injuries.level(zone):
            offered.append((f"Heal the {scene.place(zone)}", injured(injuries.healed(zone))))
    if len(scene.seats) > 1:
        last = scene.seats[-1]
        fewer = {form.CLIMBERS.name: str(len(scene.seats) - 1), form.WHO.name: "1"}
        offered.append((f"Remove {last.climber.name}", last.fresh() | fewer))
    return offered


def _mapped(zone_map: ZoneMap) -> dict[str, str]:
    return {form.LINKS.name: ",".join(sorted("+".join(sorted(link)) for link in zone_map.changed))}
