"""Every action of the four other systems' calculators in the browser, from the everyday to the largest allowed."""

from statistics import median

from gripbook.app.tools.climb import form as climbing
from gripbook.app.tools.unarmed import form as unarmed
from gripbook.engine.systems.toss.hold import Action
from gripbook.publish.catalogue import calculator_named
from tests.benchmarks.harness import Measure, ask

MOVES = [{"to": to, "rolls": "15"} for to in ("grab", "throw", "dominant")]
DEEDS = [{"action": action.value} for action in Action]
CLIMBS = [{"action": action, "zone": zone} for action in climbing.ACTION.options for zone in ("left-leg", "ground")]
BLOWS = [{"action": action, "location": "head", "foe_armed": "yes"} for action in unarmed.ACTIONS]

UNDERNEATH = {"rounds": "20", "ally": "yes", "escape_artist": "9", "from": "very-dominant", "top": "defender"}
FOUR_ATTACKS = {"size": "huge", "str": "26", "bab": "16", "victim_mad": "35", "victim_ac": "22"}
EIGHT_ATTACKS = {"attacks": "8", "thrash_damage": "60d10", "crush_damage": "60d10", "confirm_criticals": "yes"}
CROWDED_DRAGON = {
    **{seat.zone.name: "body" for seat in climbing.SEATS},
    "shape": "dragon",
    "monster_size": "colossal",
    "climbers": "6",
    "rounds": "20",
    "dice": "60d10",
    "monster_dice": "60d10",
    "critical": "double-dice",
}
MASTER = {"thac0": "1", "punching_slots": "5", "fist": "cestus", "cestus_dice": "1d12", "hold": "headlock"}

CASES = (
    ("wrestling", "as the page opens", {}, MOVES),
    ("wrestling", "a 20-round route from underneath, with an ally", UNDERNEATH, MOVES),
    ("toss", "a four-attack thrash", FOUR_ATTACKS, DEEDS),
    ("toss", "eight attacks of 60d10", FOUR_ATTACKS | EIGHT_ATTACKS, DEEDS),
    ("climb", "as the page opens", {}, CLIMBS),
    ("climb", "six on a Colossal dragon, 60d10 a blow", CROWDED_DRAGON, CLIMBS),
    ("unarmed", "as the page opens", {}, BLOWS),
    ("unarmed", "a master with a 1d12 cestus", MASTER, BLOWS),
)


def _milliseconds(page, name, changes):
    values = calculator_named(name).example() | changes
    runs = [ask(page, {"to": "calculator", "name": name, "values": values, "root": "/"}) for _ in range(5)]
    assert not runs[0][0]["errors"], runs[0][0]["errors"]
    return median(milliseconds for _, milliseconds in runs)


def measures(bench):
    with bench.page("calculators/wrestling/") as page:
        for name, label, figures, actions in CASES:
            slowest = max(_milliseconds(page, name, figures | action) for action in actions)
            yield Measure(f"Slowest answer ({name}: {label})", slowest, "ms", must=200)
