"""The monster and its climbers as the form describes them, and the fields that record a change."""

from dataclasses import dataclass

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange.fields import written
from gripbook.app.tools.climb import form
from gripbook.app.tools.climb.form import ClimberFields
from gripbook.engine.errors import InputError
from gripbook.engine.sizes import Size
from gripbook.engine.systems.climb.creatures import Climber, Monster
from gripbook.engine.systems.climb.injuries import Injuries
from gripbook.engine.systems.climb.zones import GROUND, Shape, Zone, ZoneMap


@dataclass(frozen=True, eq=False)
class Seat:
    """A climber, with the fields that it came from."""

    fields: ClimberFields
    climber: Climber
    hurt: int

    def moved(self, zone: Zone | None) -> dict[str, str]:
        return {self.fields.zone.name: zone.value if zone else GROUND}

    def damaged(self, damage: int) -> dict[str, str]:
        return written(self.fields.hurt, self.hurt + damage)

    def fresh(self) -> dict[str, str]:
        return self.moved(None) | {self.fields.hurt.name: "0"}


@dataclass(frozen=True, eq=False)
class Scene:
    """`active` is the climber who acts, or whom the monster goes for."""

    name: str
    monster: Monster
    hurt: int
    seats: tuple[Seat, ...]
    active: Seat

    @classmethod
    def read(cls, inputs: Inputs) -> "Scene":
        monster = _monster(inputs)
        seats = tuple(_seat(inputs, fields, monster) for fields in form.SEATS[: int(inputs[form.CLIMBERS])])
        if int(inputs[form.WHO]) > len(seats):
            raise InputError(f"Choose a climber from 1 to {len(seats)}, or raise climbers.", form.WHO.name)
        return cls(inputs[form.MONSTER], monster, inputs[form.MONSTER_HURT], seats, seats[int(inputs[form.WHO]) - 1])

    def seat_of(self, climber: Climber) -> Seat:
        return next(seat for seat in self.seats if seat.climber is climber)

    def place(self, zone: Zone | None) -> str:
        return self.monster.map.shape.name_of(zone)

    def damaged(self, damage: int) -> dict[str, str]:
        return written(form.MONSTER_HURT, self.hurt + damage)

    @property
    def has_begun(self) -> bool:
        return bool(self.hurt or self.monster.injuries.failed or any(s.hurt or s.climber.zone for s in self.seats))

    def fresh(self) -> dict[str, str]:
        """Everyone unhurt and on the ground."""
        changes = {form.MONSTER_HURT.name: "0", **injured(Injuries())}
        for seat in self.seats:
            changes |= seat.fresh()
        return changes


def injured(injuries: Injuries) -> dict[str, str]:
    return {form.INJURIES.name: ",".join(injuries.failed)}


def _monster(inputs: Inputs) -> Monster:
    shape = Shape(inputs[form.SHAPE])
    failed = tuple(zone for zone in inputs.get(form.INJURIES) or () if zone in shape.zones)
    return Monster(
        strength=inputs[form.STRENGTH],
        dexterity=inputs[form.DEXTERITY],
        size=Size(inputs[form.SIZE]),
        ac=inputs[form.AC],
        fortitude=inputs[form.FORTITUDE],
        attack=inputs[form.ATTACK],
        helpless=inputs[form.HELPLESS],
        map=ZoneMap(shape, inputs.get(form.LINKS) or frozenset()),
        injuries=Injuries(failed, inputs[form.SWIMS], inputs[form.WING_ATTACKS]),
    )


def _seat(inputs: Inputs, fields: ClimberFields, monster: Monster) -> Seat:
    # Turning a dragon into a giant leaves whoever was on its tail on the ground.
    zone = next((zone for zone in monster.map.shape.zones if zone == inputs[fields.zone]), None)
    climber = Climber(
        name=inputs[fields.name],
        athletics=inputs[fields.athletics],
        fortitude=inputs[fields.fortitude],
        reflex=inputs[fields.reflex],
        ac=inputs[fields.ac],
        size=Size(inputs[fields.size]),
        climb_speed=inputs[fields.climb_speed],
        evasion=inputs[fields.evasion],
        zone=zone,
    )
    return Seat(fields, climber, inputs[fields.hurt])
