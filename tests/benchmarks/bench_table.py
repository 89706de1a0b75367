"""From a GM's tap to a player's screen, through two relays on loopback, and what going live costs the GM's taps."""

from random import Random
from statistics import median

from tests.benchmarks.bench_fight import COMBATANTS, CROWD, SHORT, TAP, load, long_fight, monster_fight
from tests.benchmarks.harness import Measure, percentile
from tests.browser.live import Player, on_loopback
from tests.relays import running

TAPS = 30
# Both pages read the machine's one clock.
WATCH = """() => {
    window.drawn = [];
    new MutationObserver(() => requestAnimationFrame(() => drawn.push(Date.now())))
        .observe(document.querySelector("[data-view]"), { subtree: true, childList: true, characterData: true });
}"""
UNDO_OR_REDO = """(undo) => {
    const began = Date.now();
    document.querySelector(`#dock button:${undo ? "first" : "last"}-child`).click();
    return began;
}"""


def go_live(page):
    on_loopback(page)
    for name in ("Fight menu", "Players’ view", "Go live"):
        page.get_by_role("button", name=name).click()
    page.get_by_text("You are live").wait_for()
    link = page.locator("#share-link").input_value()
    page.get_by_role("button", name="Fight", exact=True).click()
    return link


def delays(gm, player):
    """Half of the taps come straight after the last has arrived, and so wait longest for their turn to be sent."""
    random, found = Random(1), []
    # One action, which the taps below redo and undo.
    gm.evaluate(TAP, 1)
    gm.wait_for_timeout(2000)
    player.evaluate(WATCH)
    for tap in range(TAPS):
        gm.wait_for_timeout(random.uniform(0, 2000) * (tap // 2 % 2))
        began = gm.evaluate(UNDO_OR_REDO, tap % 2 == 1)
        found.append(
            player.wait_for_function("(began) => drawn.find((at) => at > began)", arg=began).json_value() - began
        )
    return found


def measures(bench):
    with running(bench.site) as relays:
        for size in (COMBATANTS, CROWD):
            with bench.page("fight/") as gm, bench.browser() as phone:
                load(gm, long_fight(1, size))
                player = Player(phone.new_page(), go_live(gm)).join()
                player.row("Wrestler 1").wait_for()
                times, name = delays(gm, player.page), f"Live view: tap to a player's screen, {size} combatants"
            yield Measure(f"{name}, median", median(times), "ms")
            yield Measure(f"{name}, slowest of {TAPS}", max(times), "ms", must=1500)

        fights = {"10 monsters and 10 characters": monster_fight(), f"{CROWD} combatants": long_fight(SHORT, CROWD)}
        for name, fight in fights.items():
            times = {False: [], True: []}
            for live in (False, True, True, False):
                with bench.page("fight/") as gm:
                    load(gm, fight)
                    if live:
                        go_live(gm)
                    times[live] += gm.evaluate(TAP, 20)
            for label, figure in (("median", median), ("95th percentile", lambda each: percentile(each, 95))):
                ratio = figure(times[True]) / figure(times[False])
                yield Measure(f"Live view: GM's tap when live over when not, {name}, {label}", ratio, "×", must=1.1)
        largest = max(len(event["content"]) for event in relays[0].stored())
        yield Measure("Live view: content of the largest event that the relay kept", largest / 1000, "KB", must=33)
