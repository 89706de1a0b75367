"""The wrestling and toss calculators' answers in the browser, from the everyday to the largest allowed."""

from tests.benchmarks.bench_calculators import TYPE
from tests.benchmarks.harness import Measure, percentile
from tests.browser.calculators import settled

_PAIR = "str=18&bab=6&defender_str=21&defender_bab=3"
_HELD = "size=huge&str=26&bab=16&victim_mad=35&victim_ac=22&hold=held&target_ac=15&save_dc=15"

CASES = {
    "wrestling: a move and a 3-round route": f"wrestling/?{_PAIR}&to=throw&rolls=15",
    "wrestling: a 20-round route from underneath, with an ally": (
        f"wrestling/?{_PAIR}&rounds=20&ally=yes&escape_artist=9&from=very-dominant&top=defender"
    ),
    "toss: a four-attack thrash": f"toss/?{_HELD}&action=thrash",
    "toss: eight attacks of 60d10, with confirmed criticals": (
        f"toss/?{_HELD}&action=thrash&attacks=8&thrash_damage=60d10&crush_damage=60d10&confirm_criticals=yes"
    ),
}


def measures(bench):
    for name, address in CASES.items():
        with bench.page(f"calculators/{address}") as page:
            settled(page)
            slow = percentile(page.evaluate(TYPE, 20), 95)
        yield Measure(f"Input to result, 95th percentile ({name})", slow, "ms", must=200, aim=50)
