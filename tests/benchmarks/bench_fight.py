"""From a tap on the fight screen to its result being drawn and saved, with 20 combatants or 100.

They are plain wrestlers with a short or a long log, or else monsters from the bestiary who attack characters.
"""

import json
from random import Random
from statistics import median

from gripbook.app.kit.saves.documents import fight_document
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.flat import from_figures
from gripbook.engine.dice import Dice
from gripbook.engine.fight.acting import Move, decide
from gripbook.engine.fight.fight import Member
from gripbook.engine.fight.log import Log
from gripbook.engine.fight.roster import join
from gripbook.folders import CONTENT
from gripbook.publish.bestiary.entries import shelved_entries
from tests.benchmarks.harness import Measure, percentile

COMBATANTS, CROWD = 20, 100
SHORT, LONG = 200, 2000
MONSTERS = (
    "Giant Toad",
    "Gelatinous Cube",
    "Chuul",
    "Stirge",
    "Behir",
    "Roper",
    "Kraken",
    "Purple Worm",
    "Mimic",
    "Otyugh",
)

# Pairs take turns to grapple and counter, and every third action is undone.
TAP = """async (actions) => {
    const stage = document.querySelector("[data-stage]");
    const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const times = [];
    async function tap(selector) {
        await new Promise((rested) => setTimeout(rested, 150));
        const drawn = new Promise((done) => stage.addEventListener("drawn", done, { once: true }));
        const began = performance.now();
        stage.querySelector(selector).click();
        await drawn;
        await frame();
        times.push(performance.now() - began);
    }
    for (let action = 0; action < actions; action++) {
        const first = 1 + 2 * (action % 10);
        await tap(`#row-${first + (action % 2)} .who`);
        await tap(`#row-${first + 1 - (action % 2)} .who`);
        const roll = `[data-tap='["roll"]']`;
        await tap(stage.querySelector(".numbers") ? ".numbers :nth-child(4)" : "#last-keys button");
        while (stage.querySelector(roll)) await tap(roll);
        if (stage.querySelector(".split.usual")) await tap(".split.usual");
        if (stage.querySelector(".cancel")) await tap(".cancel");
        if (action % 3 === 0) await tap("#dock button");
    }
    return times;
}"""


def long_fight(entries, combatants=COMBATANTS):
    """Pairs who trade grapples and counters, with dice."""
    random, log = Random(1), Log()
    figures = {"name": "Wrestler", "dc": 13, "cm": 60, "attack": 5, "dice": Dice.parse("1d10+3"), "ac": 15, "hp": 40}
    wrestler = Member("", from_figures("5e", figures))
    log.record(join(log.fight, [wrestler] * combatants))
    while log.done < entries:
        first = 1 + 2 * random.randrange(combatants // 2)
        actor, target = random.sample([str(first), str(first + 1)], 2)
        ledger = log.fight.ledger
        hold, held = ledger.hold(actor, target).control, ledger.hold(target, actor).control
        technique = "let-go" if hold > 25 else "counter" if held else "grapple"
        log.record(decide(log.fight, Move(actor, technique, target), random, ask_choices=False).entry)
    return fight_document("bench", {}, log.entries)


def monster_fight():
    """Each monster faces an armed fighter."""
    entries = shelved_entries(CONTENT / "monsters", MONSTERS.__contains__)
    monsters = [entry.variants[0].creature for entry in entries if entry.game == "5e"]
    sheet = {"name": "Fighter", "system": "5e", "classes": [{"name": "fighter", "level": 9}], "str": 18, "ac": 18}
    fighter, log = read_creature(sheet | {"attacks": [{"name": "Longsword"}]}), Log()
    pairs = [(monster, fighter) if place % 4 else (fighter, monster) for place, monster in enumerate(monsters, 1)]
    # Actions alternate between the first and second of a pair, so this has the monsters act more often than not.
    pairs = [pair[::-1] if place % 2 else pair for place, pair in enumerate(pairs)]
    log.record(join(log.fight, [Member("", each) for pair in pairs for each in pair]))
    return fight_document("bench", {}, log.entries)


def load(page, fight):
    page.get_by_role("button", name="Fight menu").click()
    page.get_by_role("button", name="Fights and parties").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    chooser.value.set_files(
        {"name": "fight.json", "mimeType": "application/json", "buffer": json.dumps(fight).encode()}
    )
    page.wait_for_selector(f'[aria-busy="false"] #row-{COMBATANTS}')


def taps(bench, fight):
    with bench.page("fight/") as page:
        load(page, fight)
        return page.evaluate(TAP, 30)


def measures(bench):
    short, long = taps(bench, long_fight(SHORT)), taps(bench, long_fight(LONG))
    for entries, times in ((SHORT, short), (LONG, long)):
        name = f"Fight: tap to drawn, {COMBATANTS} combatants, {entries:,} entries"
        yield Measure(f"{name}, median", median(times), "ms")
        yield Measure(f"{name}, 95th percentile", percentile(times, 95), "ms", must=50)
    yield Measure(f"Fight: median tap at {LONG:,} entries over at {SHORT}", median(long) / median(short), "×", must=2)
    name, times = "Fight: tap to drawn, 10 monsters and 10 characters", taps(bench, monster_fight())
    yield Measure(f"{name}, median", median(times), "ms")
    yield Measure(f"{name}, 95th percentile", percentile(times, 95), "ms", must=50)
    name, times = f"Fight: tap to drawn, {CROWD} combatants, {SHORT} entries", taps(bench, long_fight(SHORT, CROWD))
    yield Measure(f"{name}, median", median(times), "ms")
    yield Measure(f"{name}, 95th percentile", percentile(times, 95), "ms", must=100)
