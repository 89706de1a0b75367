"""Every action of the climbing and unarmed calculators, at its heaviest, in the browser."""

from statistics import median

from gripbook.app.climbing import form as climbing
from gripbook.app.unarmed import form as unarmed
from gripbook.publish.catalogue import calculator_named
from tests.benchmarks.harness import Measure, ask

CROWDED_DRAGON = {
    **{seat.zone.name: "body" for seat in climbing.SEATS},
    "shape": "dragon",
    "monster_size": "colossal",
    "climbers": "6",
    "rounds": "20",
    "dice": "10d6+8",
    "monster_dice": "6d10+12",
    "critical": "double-dice",
}
MASTER = {"thac0": "1", "punching_slots": "5", "fist": "cestus", "cestus_dice": "2d12", "hold": "headlock"}


def _slowest(page, name, cases):
    def timed(changes):
        values = calculator_named(name).example() | changes
        runs = [ask(page, {"to": "calculator", "name": name, "values": values, "root": "/"}) for _ in range(5)]
        assert not runs[0][0]["errors"], runs[0][0]["errors"]
        return median(milliseconds for _, milliseconds in runs)

    return max(map(timed, cases))


def measures(bench):
    climbs = [{"action": action, "zone": zone} for action in climbing.ACTION.options for zone in ("left-leg", "ground")]
    blows = [{"action": action, "location": "head", "foe_armed": "yes"} for action in unarmed.ACTIONS]
    with bench.page("calculators/climb/") as page:
        for label, name, cases in (
            ("Climbing: slowest action, as the page opens", "climb", climbs),
            ("Climbing: slowest action, six on a Colossal dragon", "climb", [CROWDED_DRAGON | case for case in climbs]),
            ("Unarmed: slowest action, as the page opens", "unarmed", blows),
            ("Unarmed: slowest action, a master with a 2d12 cestus", "unarmed", [MASTER | case for case in blows]),
        ):
            yield Measure(label, _slowest(page, name, cases), "ms", must=200)
