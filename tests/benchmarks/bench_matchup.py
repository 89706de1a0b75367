"""A duel of CM 35 against CM 35 over 10 rounds: beside icepool on this machine, and then in the browser."""

from statistics import median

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


def measures(bench):
    theirs = milliseconds(lambda: oracle.wins("5e", FIRST, SECOND, 10))
    # Each has its own attack bonus, so that none gains from the attack rolls remembered for another.
    duels = [duel("5e", FIRST._replace(attack=bonus), SECOND, 10) for bonus in (5, 6, 7)]
    ours = median(milliseconds(lambda bout=bout: finish(forecast(bout))) for bout in duels)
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
