"""The chance of reaching the head."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from gripbook.engine.odds import odds
from gripbook.engine.systems.climb.creatures import Climber, Monster
from gripbook.engine.systems.climb.moving import MOVES_A_TURN, Progress, climb, moves_needed
from gripbook.engine.systems.climb.retaliation import endure, shake
from gripbook.engine.systems.climb.zones import Zone

# A climb speed can make a zone cost half a move, so a turn is counted in halves.
_HALVES_A_TURN = 2 * MOVES_A_TURN


class _Place(NamedTuple):
    zone: Zone | None
    halves_spent: int = 0


def unbroken_ascent(monster: Monster, climber: Climber) -> Fraction:
    """The chance of reaching the head before any fall, given all the time needed and a monster that only moves."""
    route = monster.map.route(climber.zone, Zone.HEAD)
    if route is None:
        return Fraction(0)
    chances = odds(lambda table: climb(monster, climber, table)).chances()
    climbs, falls = (chances.get(progress, Fraction(0)) for progress in (Progress.CLIMBS, Progress.FALLS))
    return (climbs / (climbs + falls) if climbs else climbs) ** len(route)


def ascent_by_round(monster: Monster, climber: Climber, rounds: int, thrown_off: float = 0) -> list[float]:
    """The chance of having reached the head by the end of each of the climber's turns.

    Every move goes on climbing, and after a fall the climber starts again from the ground.
    `thrown_off` is the chance that the monster dislodges the climber between turns.
    """
    chances = odds(lambda table: climb(monster, climber, table)).chances()
    tries = {progress: float(chance) for progress, chance in chances.items()}
    steps = {
        zone: (route[0], int(2 * moves_needed(monster, replace(climber, zone=zone))))
        for zone in (None, *monster.map.shape.zones)
        if (route := monster.map.route(zone, Zone.HEAD))
    }
    places = {_Place(climber.zone): 1.0}
    reached = []
    for _ in range(rounds):
        for _ in range(_HALVES_A_TURN):
            places = _after_half_a_move(places, steps, tries)
        reached.append(places.get(_Place(Zone.HEAD), 0.0))
        places = _after_the_monster(places, thrown_off)
    return reached


def shaken_off(monster: Monster, climber: Climber) -> Fraction:
    """The chance that one shake dislodges the climber. A helpless monster can't shake."""
    if monster.helpless:
        return Fraction(0)
    hazard = shake(monster)
    return odds(lambda table: endure(hazard, [climber], table)[0].falls).chance()


def _after_half_a_move(
    places: dict[_Place, float], steps: dict[Zone | None, tuple[Zone, int]], tries: dict[Progress, float]
) -> dict[_Place, float]:
    after: dict[_Place, float] = defaultdict(float)
    for place, chance in places.items():
        if place.zone not in steps:
            after[place] += chance
            continue
        onward, cost = steps[place.zone]
        if place.halves_spent + 1 < cost:
            after[_Place(place.zone, place.halves_spent + 1)] += chance
            continue
        for progress, share in tries.items():
            after[_Place(progress.ends_on(place.zone, onward))] += chance * share
    return after


def _after_the_monster(places: dict[_Place, float], thrown_off: float) -> dict[_Place, float]:
    after: dict[_Place, float] = defaultdict(float)
    for place, chance in places.items():
        lost = 0 if place.zone in (None, Zone.HEAD) else chance * thrown_off
        after[place] += chance - lost
        after[_Place(None)] += lost
    return after
