"""Figures, tables and maps for climbing giants."""

from collections.abc import Callable

from markupsafe import Markup

from gripbook.app.tools.climb.chart import plain_areas
from gripbook.engine.notation import capitalised, signed
from gripbook.engine.systems.climb import retaliation, striking
from gripbook.engine.systems.climb.creatures import BASE_DC, Climber, Monster
from gripbook.engine.systems.climb.injuries import CONDITIONS, Injuries
from gripbook.engine.systems.climb.moving import FALLING_MARGIN, MOVES_A_ZONE, moves_needed
from gripbook.engine.systems.climb.striking import Weapon
from gripbook.engine.systems.climb.zones import Shape, Zone, ZoneMap
from gripbook.publish.directive import Place, directive, fragment, table

_FIGURES = {
    "base-dc": BASE_DC,
    "falling-margin": FALLING_MARGIN,
    "body-critical": striking.BODY_CRITICAL,
    "head-factor": striking.HEAD_FACTOR,
    "head-critical-factor": striking.HEAD_CRITICAL_FACTOR,
    "easy-reach": signed(retaliation.EASY_REACH),
    "hard-reach": signed(retaliation.HARD_REACH),
    "stride-dice": retaliation.STRIDE_DICE,
    "trample-dice": retaliation.TRAMPLE_DICE,
    **CONDITIONS,
}


@directive("climb")
def figure(_: Place, name: str) -> object:
    return _FIGURES[name]


@directive("climb-maps")
def maps(_: Place) -> Markup:
    return fragment("climb/maps", maps=[(shape, plain_areas(Monster(map=ZoneMap(shape)))) for shape in Shape])


@directive("climb-table")
def named_table(_: Place, name: str) -> Markup:
    return _TABLES[name]()


def _moves() -> Markup:
    climbers = [Climber(zone=Zone.BODY, climb_speed=speed) for speed in (False, True)]
    rows = [
        [size.label, *(str(moves_needed(Monster(size=size), climber)).replace("1/2", "½") for climber in climbers)]
        for size in MOVES_A_ZONE
    ]
    return table(["Monster", "Moves a zone", "With a climb speed"], rows)


def _weapons() -> Markup:
    damage = {Weapon.TWO_HANDED: "One die size smaller, if the GM likes"}
    melee = (Weapon.LIGHT, Weapon.ONE_HANDED, Weapon.TWO_HANDED)
    rows = [(weapon.capitalize(), signed(weapon.penalty), damage.get(weapon, "As usual")) for weapon in melee]
    return table(["Weapon", "To hit", "Damage"], rows)


def _injuries() -> Markup:
    def after(*failed: Zone) -> str:
        effect = "; ".join(Injuries(failed).effects(failed[-1]))
        return capitalised(effect)

    arm, wing = Zone.LEFT_ARM, Zone.LEFT_WING
    rows = [
        ("Leg", "One leg", after(Zone.LEFT_LEG)),
        ("Leg", "Both", after(Zone.LEFT_LEG, Zone.RIGHT_LEG)),
        *(("Arm, tail", nth, after(*[arm] * count)) for count, nth in enumerate(("First", "Second", "Third"), 1)),
        ("Wings", "First", after(wing)),
        ("Wings", "Second", after(wing, wing)),
        ("Head", "First", after(Zone.HEAD)),
        ("Head", "If dazed", after(Zone.HEAD, Zone.HEAD)),
        ("Body", "No save", "Easier critical hits and an extra damage die"),
    ]
    return table(["Zone", "Failed save", "The monster, or that limb"], rows)


def _monster() -> Markup:
    by_attack, by_strength = f"{BASE_DC} + attack bonus", f"{BASE_DC} + Strength"
    rows = [
        ("Attack", "Its usual damage, on a hit", by_attack, "Holds on"),
        ("Crush", f"{retaliation.CRUSH_DICE} + Strength, bludgeoning, to that zone", by_attack, "Half, and holds on"),
        ("Shake", f"{retaliation.SHAKE_DICE} + Strength, to every climber", by_strength, "Half, and holds on"),
    ]
    return table(["Action", "Damage", "Fortitude DC", "On a save"], rows)


def _trampling() -> Markup:
    hazards = [retaliation.trample(Monster(), deliberate) for deliberate in (False, True)]
    rows = [
        (
            hazard.name,
            f"{hazard.dice} + Strength",
            f"{hazard.dc.value} + Strength",
            "None" if hazard.negated else "Half",
        )
        for hazard in hazards
    ]
    return table(["Action", "Damage", "Reflex DC", "On a save"], rows)


_TABLES: dict[str, Callable[[], Markup]] = {
    "moves": _moves,
    "weapons": _weapons,
    "injuries": _injuries,
    "monster": _monster,
    "trampling": _trampling,
}
