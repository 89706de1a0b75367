"""Building the whole site with a warm cache, and how that grows with the number of creatures."""

import json
import subprocess
import sys

from gripbook.engine.creatures.codec import write_creature
from gripbook.folders import CONTENT
from gripbook.publish.bestiary.shelves import SHELVES, shelved
from tests.benchmarks.harness import Measure, milliseconds

BUILD = (sys.executable, "-c", "from gripbook.cli import main; main()", "build", "--draft")
TIMES = 10


def measures(bench):
    _seconds(bench)  # Fills the cache.
    once = min(_seconds(bench) for _ in range(2))
    yield Measure("Build the whole site, warm", once, "s", must=15)
    tenfold = _seconds(bench, "--bestiary", _copies(bench.scratch(), TIMES - 1))
    yield Measure(f"Build with {TIMES} times the creatures", tenfold, "s")
    yield Measure(f"Build with {TIMES} times the creatures, against the usual", tenfold / once, "times", must=11)


def _seconds(bench, *options):
    command = [*BUILD, "--out", bench.scratch(), *options]
    return milliseconds(lambda: subprocess.run(command, check=True, capture_output=True)) / 1000


def _copies(folder, count):
    """Every creature of the site again, under new names."""
    creatures = [creature for shelf in SHELVES for creature in shelved(CONTENT / "monsters", shelf)]
    for copy in range(count):
        records = [write_creature(creature) | {"name": f"{creature.name} copy {copy}"} for creature in creatures]
        (folder / f"{copy}.json").write_text(json.dumps(records), encoding="utf-8")
    return folder
