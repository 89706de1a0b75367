"""Bytes and time up to the first live answer, beside Pyodide as it comes."""

import shutil
from statistics import median

from gripbook.publish.runtime import npm
from tests.benchmarks.harness import Measure
from tests.browser.scripts import CUT_SNAPSHOT_SHORT
from tests.host import hosting

VISITS = 7
# Not the page's own example, so the answer has to come from Python.
CALCULATION = "calculators/grapple-dc/?system=pf1&cmd=23"

NOTE_FIRST_ANSWER = """
window.answered = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("No answer came")), 60_000);
  new MutationObserver(() => {
    if (document.querySelector('[data-python="ready"] #result[aria-busy="false"]')) resolve(performance.now());
  }).observe(document, { subtree: true, attributes: true });
});
"""

# Stock Pyodide is let off lightly: it loads none of our code, and only adds two numbers.
STOCK = {
    "index.html": """<link rel="icon" href="data:,"><p><output id="result"></output></p><script>
        new Worker("worker.js", { type: "module" }).onmessage = () => {
          document.body.dataset.python = "ready";
          result.ariaBusy = "false";
        };</script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}


def measures(bench):
    yield from rules_pages(bench)

    folder = bench.scratch()
    shutil.copytree(npm.installed() / "node_modules/pyodide", folder, dirs_exist_ok=True)
    for name, text in STOCK.items():
        (folder / name).write_text(text)
    with hosting(folder) as stock:
        our_time, our_bytes = first_visit(bench, bench.host, CALCULATION)
        stock_time, stock_bytes = first_visit(bench, stock, "")
        yield Measure("Bytes up to the first live answer", our_bytes / 1e6, "MB", must=3.1, aim=2.8)
        yield Measure("… stock Pyodide", stock_bytes / 1e6, "MB")
        yield Measure("First visit to first live answer at 9 Mbit/s", our_time / 1000, "s")
        yield Measure("… stock Pyodide", stock_time / 1000, "s")
        yield from return_visits(bench, stock)


def rules_pages(bench):
    heaviest = max((bench.site / "rules").glob("*/index.html"), key=lambda page: page.stat().st_size).parent.name
    for name in dict.fromkeys(["core", heaviest]):
        with bench.browser() as browser:
            bench.host.sent.clear()
            page = browser.new_page()
            page.goto(f"{bench.host.url}rules/{name}/")
            page.wait_for_selector("[data-offline] [role=status]", state="attached")  # The last script to load.
            total = sum(size for _, size in bench.host.sent)
        yield Measure(f"A rules page, all of its first load (rules/{name}/)", total / 1000, "KB", must=60, aim=30)


def first_visit(bench, host, address):
    host.sent.clear()
    host.bits_a_second = 9e6
    with bench.browser() as browser:
        _, elapsed = visit(browser, host.url + address)
        host.bits_a_second = None
        return elapsed, sum(size for _, size in host.sent)


def visit(browser, url):
    page = browser.new_page()
    page.add_init_script(NOTE_FIRST_ANSWER)
    page.wait_for_timeout(1000)  # The browser's own start is not the site's.
    page.goto(url)
    return page, page.evaluate("answered")


def return_visits(bench, stock):
    """Each visit is in a browser started anew on the same profile. The three kinds take turns."""
    ours = bench.host.url + CALCULATION
    urls = {"ours": ours, "no snapshot": ours, "stock": stock.url}
    profiles = {kind: bench.scratch() for kind in urls}
    times = {kind: [] for kind in urls}
    for earlier in range(1 + VISITS):
        for kind, url in urls.items():
            with bench.browser(profiles[kind], service_workers="allow") as browser:
                page, elapsed = visit(browser, url)
                times[kind].append(elapsed)
                if kind != "stock" and not earlier:
                    page.wait_for_selector('[data-offline="ready"]', state="attached")
                if kind == "no snapshot":
                    page.evaluate(CUT_SNAPSHOT_SHORT)
    typical = {kind: median(samples[1:]) for kind, samples in times.items()}
    ratio = typical["ours"] / typical["stock"]
    yield Measure("Return visit to first live answer, against stock", ratio, must=0.20, aim=0.12)
    yield Measure("… Gripbook", typical["ours"], "ms")
    yield Measure("… stock Pyodide", typical["stock"], "ms")
    gain = typical["no snapshot"] / typical["ours"]
    yield Measure("… gain from the memory snapshot", gain, "times", must=1.5, higher_is_better=True)
