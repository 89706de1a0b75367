"""The list of techniques with their odds, in the browser; and a spell's odds, against icepool on the host."""

from fractions import Fraction
from statistics import median

import icepool

from gripbook.engine import dice
from gripbook.engine.odds import odds
from tests.benchmarks.harness import Measure, ask, milliseconds

# It holds and is held, so that every technique open to it has odds to work out.
COLOSSUS = {
    "system": "5e",
    "attack": 24,
    "dice": "4d10+15",
    "size": "colossal",
    "own_cm": 200,
    "held": 20,
    "natural": "yes",
    "damage": "4d8+15",
    "constrict": "4d8+15",
    "grappler": "yes",
    "dc": 28,
    "cm": 110,
    "ac": 22,
    "target_size": "huge",
    "resist": 14,
    "con": 7,
}


def measures(bench):
    with bench.page("calculators/technique/") as page:
        times = [listing(page, control) for control in range(60, 101)]
    yield Measure("Every technique's odds for a Colossal grappler, median", median(times[1:]), "ms", must=100)
    yield Measure("… the first time, with its code to load", times[0], "ms")
    yield from spell()


def listing(page, control):
    values = {name: str(value) for name, value in {**COLOSSUS, "cp": control}.items()}
    reply, taken = ask(page, {"to": "calculator", "name": "technique", "values": values, "root": "/"})
    assert reply["html"].count("move-chance") >= 18
    return taken


def spell():
    def ours():
        dice._ways.cache_clear()
        return odds(lambda table: table.roll("Control", dice.Dice.of(20, 10)))

    def theirs():
        # A new die each time, since icepool keeps the sums that it has worked out.
        return 20 @ icepool.Die(range(1, 11))

    assert ours().chances() == {total: Fraction(ways, 10**20) for total, ways in theirs().items()}
    pairs = [(milliseconds(ours), milliseconds(theirs)) for _ in range(30)]
    own, other = map(median, zip(*pairs, strict=True))
    yield Measure("Odds of 20d10 of spell control", own, "ms")
    yield Measure("… times faster than icepool", other / own, must=4, higher_is_better=True)
