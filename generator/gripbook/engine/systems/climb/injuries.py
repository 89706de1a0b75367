"""What the monster's failed saves cost it, zone by zone."""

from dataclasses import dataclass

from gripbook.engine.notation import signed
from gripbook.engine.systems.climb.zones import Part, Zone

HURT, BADLY_HURT = -2, -5

# The failed saves after which a part can get no worse.
WORST = {Part.HEAD: 2, Part.BODY: 0, Part.ARM: 3, Part.LEG: 1, Part.WING: 3, Part.TAIL: 3}

# The source names these without saying what they do, so the meanings are ours.
CONDITIONS = {
    "slowed": "moves at half speed",
    "dazed": "may either move or take an action on its turn, and takes no reactions",
    "stunned": "cannot move, act or react",
}

_LIMB_PENALTIES = (0, HURT, BADLY_HURT, None)


@dataclass(frozen=True, slots=True)
class Injuries:
    """`failed` names a zone once for each save failed there."""

    failed: tuple[Zone, ...] = ()
    swims_by_tail: bool = False
    fights_with_wings: bool = False

    def level(self, zone: Zone) -> int:
        return min(self.failed.count(zone), WORST[zone.part])

    def can_worsen(self, zone: Zone) -> bool:
        return self.level(zone) < WORST[zone.part]

    def worsened(self, zone: Zone) -> "Injuries":
        if not self.can_worsen(zone):
            return self
        return self._with(tuple(sorted((*self.failed, zone))))

    def healed(self, zone: Zone) -> "Injuries":
        return self._with(tuple(other for other in self.failed if other is not zone))

    def after_turn(self) -> "Injuries":
        """The head clears at the end of the monster's turn."""
        return self.healed(Zone.HEAD)

    @property
    def prone(self) -> bool:
        return self._total(Part.LEG) == 2

    @property
    def conditions(self) -> tuple[str, ...]:
        """Those of `CONDITIONS` that the monster now has."""
        head = self.level(Zone.HEAD)
        has = {"slowed": self.movement_penalty and not self.prone, "dazed": head == 1, "stunned": head > 1}
        return tuple(name for name in CONDITIONS if has[name])

    @property
    def movement_penalty(self) -> int:
        """On checks and saves that rely on moving, and on a trample's DC and damage."""
        if self.prone:
            return BADLY_HURT
        return HURT if self._total(Part.LEG) or (self.swims_by_tail and self.level(Zone.TAIL)) else 0

    def limb_penalty(self, zone: Zone | None) -> int | None:
        """On what the monster does with this zone; None once it is useless."""
        if zone is None or not zone.can_attack:
            return 0
        return _LIMB_PENALTIES[self.level(zone)]

    def effects(self, zone: Zone) -> tuple[str, ...]:
        """What this zone's injuries now do to the monster, in words."""
        if not self.level(zone):
            return ()
        match zone.part:
            case Part.HEAD:
                return (f"{'stunned' if self.level(zone) > 1 else 'dazed'} until its next turn is over",)
            case Part.LEG:
                return (self._lameness(),)
            case Part.WING:
                flight = "cannot fly" if self._total(Part.WING) > 1 else "flies at half speed"
                return (flight, self._weakness(zone)) if self.fights_with_wings else (flight,)
            case Part.TAIL if self.swims_by_tail:
                return (self._weakness(zone), self._lameness())
            case _:
                return (self._weakness(zone),)

    def _lameness(self) -> str:
        gait = "prone, and can only crawl or fly" if self.prone else "slowed"
        return f"{gait}; {signed(self.movement_penalty)} to trampling and to checks and saves that rely on moving"

    def _weakness(self, zone: Zone) -> str:
        penalty = self.limb_penalty(zone)
        return "useless" if penalty is None else f"{signed(penalty)} to its attacks, save DCs, damage and checks"

    def _total(self, part: Part) -> int:
        return sum(self.level(zone) for zone in Zone if zone.part is part)

    def _with(self, failed: tuple[Zone, ...]) -> "Injuries":
        return Injuries(failed, self.swims_by_tail, self.fights_with_wings)
