"""A duel of CM 35 against CM 35 over 10 rounds, beside icepool and then in the browser; and two dogpiles."""

import json
import subprocess
import sys
from statistics import median
from urllib.parse import urlencode

from gripbook.engine.matchup.forecast import forecast
from gripbook.engine.matchup.work import finish
from tests.benchmarks.harness import PYTHON, Measure, milliseconds
from tests.browser.calculators import settled
from tests.engine.matchup import oracle
from tests.engine.matchup.duels import duel
from tests.engine.matchup.oracle import Figures

FIRST, SECOND = Figures(6, 1, 8, 2, 16, 35, "escape"), Figures(4, 2, 6, 4, 11, 35)
FIELDS = "system=5e&rounds=10&a_dice=1d8%2B2&a_dc=16&a_cm=35&b_attack=4&b_dice=2d6%2B4&b_dc=11&b_cm=35"

# From a change of attack bonus until the whole answer is shown, with the longest that another request waited meanwhile.
SOLVE = f"""async (bonus) => {{
  const python = {PYTHON};
  const result = document.getElementById("result");
  const field = document.querySelector("[name=a_attack]");
  field.value = bonus;
  const began = performance.now();
  field.dispatchEvent(new Event("input", {{ bubbles: true }}));
  let wait = 0;
  while (result.ariaBusy === "true") {{
    const asked = performance.now();
    await python.ask({{ to: "calculator", name: "grapple-dc", values: {{ system: "pf1", cmd: "9" }}, root: "/" }});
    wait = Math.max(wait, performance.now() - asked);
  }}
  return [performance.now() - began, wait];
}}"""

PILE = {"system": "5e", "count": 20, "rounds": 10, "a_attack": 4, "a_dice": "1d4", "a_dc": 12, "a_cm": 7}
PILE |= {"b_attack": 10, "b_dice": "2d8+6", "b_dc": 20, "b_cm": 60}
# The most attacks and the largest dice, for as many rounds as are allowed, with nine numbers of attackers to try.
LARGEST = PILE | {"count": 1, "rounds": 21, "a_attacks": 12, "b_attacks": 12, "a_cm": 9999, "b_cm": 9999}
LARGEST |= {"a_attack": 0, "a_dice": "1d100", "b_dice": "20d10", "b_dc": 30}
TOO_LARGE = LARGEST | {"rounds": 30, "a_dice": "1d4"}

# The command in a process of its own, which reports its exit code, its processor time once loaded, and its memory.
COMMAND = """
import json, resource, sys, time
import gripbook.app.tools.dogpile, gripbook.cli.calc
began = time.process_time()
code = gripbook.cli.main(["calc", "dogpile", "--json", *sys.argv[1:]], standalone_mode=False)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([code or 0, (time.process_time() - began) * 1000, peak / 1e6]))
"""


def dogpile(fields, exit_code=0):
    """Milliseconds and megabytes."""
    # A shell goes in between, because on Linux a child's peak memory starts at its parent's.
    command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-c", COMMAND]
    command += [f"{name}={value}" for name, value in fields.items()]
    code, *used = json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])
    assert code == exit_code
    return used


def measures(bench):
    yield from duels(bench)
    yield from dogpiles(bench)


def dogpiles(bench):
    name = "A dogpile of 20 over 10 rounds"
    yield Measure(f"{name}, processor time", median(dogpile(PILE)[0] for _ in range(3)), "ms", must=1250, aim=500)
    with bench.page(f"calculators/dogpile/?{urlencode(PILE | {'a_attack': 9})}") as page:
        settled(page)
        runs = [page.evaluate(SOLVE, bonus) for bonus in (3, 4, 5)]
    yield Measure(f"{name}, in the browser", median(time for time, _ in runs), "ms", must=2500, aim=1000)
    yield Measure("Another request's longest wait during that pile", median(wait for _, wait in runs), "ms", aim=100)
    time, memory = dogpile(LARGEST)
    yield Measure("The largest dogpile allowed, processor time", time, "ms", must=10_000)
    yield Measure("The largest dogpile allowed, memory", memory, "MB", must=100)
    yield Measure("Refuse a dogpile past the limit, processor time", dogpile(TOO_LARGE, 2)[0], "ms", must=250)


def duels(bench):
    theirs = milliseconds(lambda: oracle.wins("5e", FIRST, SECOND, 10))
    # Each has its own attack bonus, so that none gains from the attack rolls remembered for another.
    bouts = [duel("5e", FIRST._replace(attack=bonus), SECOND, 10) for bonus in (5, 6, 7)]
    ours = median(milliseconds(lambda bout=bout: finish(forecast(bout))) for bout in bouts)
    yield Measure(
        "A duel with fixed policies, times faster than icepool", theirs / ours, "×", 20, higher_is_better=True
    )

    for name, first, second, limit in (
        ("fixed policies", "escape", "press", 500),
        ("best against press", "best", "press", 3000),
        ("best against best", "best", "best", 3000),
    ):
        with bench.page(f"calculators/matchup/?{FIELDS}&a_policy={first}&b_policy={second}") as page:
            settled(page)
            runs = [page.evaluate(SOLVE, bonus) for bonus in (5, 6, 7)]
        yield Measure(f"A duel in the browser, {name}", median(time for time, _ in runs), "ms", must=limit)
    yield Measure("Another request's longest wait during that duel", median(wait for _, wait in runs), "ms", aim=100)
