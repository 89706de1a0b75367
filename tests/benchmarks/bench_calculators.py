"""Using the calculators once Python is up: typing, moving between tools, and memory."""

from statistics import median

from playwright.sync_api import expect

from tests.benchmarks.harness import Measure, percentile
from tests.browser.calculators import settled
from tests.browser.scripts import PYTHON

CALCULATORS = ("grapple-dc", "control-maximum", "technique")
TOOLS = (*(f"calculators/{name}/" for name in CALCULATORS), "fight/")
# A fast typist. Any faster, and Chromium stops updating the address, which is part of the work.
TYPING_PAUSE_MS = 50

# Steps the form's numbers up and down, timing each from the input event until the new result is laid out.
TYPE = """async ([count, pause]) => {
  const result = document.getElementById("result");
  const fields = [...document.querySelectorAll(".inputs input[data-low]")]
    .filter((field) => field.checkVisibility() && field.value)
    .map((field) => [field, Number(field.dataset.usual ??= field.value)]);
  const times = [];
  for (let turn = 0; turn < count; turn++) {
    const [field, usual] = fields[turn % fields.length];
    field.value = usual + 1 + (Math.floor(turn / fields.length) % 7);
    const began = performance.now();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => result.ariaBusy === "false" && resolve(watcher.disconnect()));
      watcher.observe(result, { attributeFilter: ["aria-busy"] });
    });
    result.offsetHeight;
    times.push(performance.now() - began);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return times;
}"""

# From a tap on a link until the tool is mounted, and Python has answered all that the tool asked on opening.
MOVE = f"""async (url) => {{
  const python = {PYTHON};
  const old = document.querySelector("main");
  const link = old.appendChild(Object.assign(document.createElement("a"), {{ href: url }}));
  const began = performance.now();
  link.click();
  await new Promise((resolve) => {{
    const watcher = new MutationObserver(() => {{
      if (!old.isConnected && document.querySelector("main[data-mounted]")) resolve(watcher.disconnect());
    }});
    watcher.observe(document, {{ subtree: true, attributeFilter: ["data-mounted"] }});
  }});
  await python.ask({{ to: "calculator", name: "grapple-dc", values: {{}}, root: "/" }});
  document.body.offsetHeight;
  return performance.now() - began;
}}"""


def measures(bench):
    for name in CALCULATORS:
        with bench.page(f"calculators/{name}/") as page:
            settled(page)
            early = max(page.evaluate(TYPE, [10, TYPING_PAUSE_MS]))
            expect(page.locator("advice-hint:empty")).to_have_count(0)
            slow = percentile(page.evaluate(TYPE, [100, TYPING_PAUSE_MS]), 95)
        yield Measure(f"Input to result, 95th percentile ({name})", slow, "ms", must=25, aim=16)
        yield Measure("… the slowest of the first ten, as Python comes up", early, "ms")
    yield from moving(bench)
    yield from memory(bench)


def moving(bench):
    with bench.page(TOOLS[-1]) as page:
        started = []
        page.on("worker", lambda worker: started.append(worker))
        times = []
        for tool in TOOLS * 4:
            times.append(page.evaluate(MOVE, bench.host.url + tool))
            page.wait_for_timeout(200)
    yield Measure("Moving between tools: restarts of Python", len(started), must=0)
    yield Measure("… median time", median(times), "ms", aim=100)
    yield Measure("… slowest", max(times), "ms")


def memory(bench):
    """What the browser reports, which only an isolated page may ask, and Python's heap."""
    bench.host.headers = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
    used = []
    with bench.page("calculators/technique/") as page:
        settled(page)
        for count in (100, 900):
            page.evaluate(TYPE, [count, 0])
            scripts = page.evaluate("performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)")
            python = page.workers[0].evaluate("import(location.href).then((worker) => worker.heapBytes())")
            used.append(scripts + python)
    bench.host.headers = {}
    yield Measure("Memory after 1,000 calculations, against after 100", round(used[1] / used[0], 2), must=1.1, aim=1)
    yield Measure("… after 1,000", used[1] / 1e6, "MB")
