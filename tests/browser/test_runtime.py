"""Python as it is shipped: what it can import and render, and how it starts, fails and recovers."""

import json
from functools import partial
from pathlib import Path

import pytest

from gripbook.app.bridge import handle
from gripbook.publish.catalogue import all_calculators, calculator_named
from gripbook.publish.runtime.packs import plan
from gripbook.publish.runtime.sources import browser_sources
from gripbook.statblocks.decoding import decode
from tests.browser.scripts import CUT_SNAPSHOT_SHORT, SNAPSHOT, SNAPSHOT_SIZE

REPOSITORY = Path(__file__).parents[2]
DC = {"to": "calculator", "name": "grapple-dc", "values": {"system": "pf1", "cmd": "23"}, "root": "/"}

# Starts the shipped interpreter in a worker of the test's own, with every pack, and runs code in it.
IN_THE_BUNDLE = """async ([scripts, files, code]) => {
  const worker = `
    import { addPacks, manifest, startPyodide } from "${scripts}worker.js";
    (async ([files, code]) => {
      try {
        const pyodide = await startPyodide(() => {}, false);
        await addPacks(pyodide, Object.keys(manifest.packs));
        for (const [path, text] of Object.entries(files)) {
          pyodide.FS.mkdirTree(path.replace(/[^/]*$/, "") || ".");
          pyodide.FS.writeFile(path, text);
        }
        pyodide.pyimport("sys").path_importer_cache.clear();
        postMessage(pyodide.pyimport("_pyodide._base").eval_code(code));
      } catch (error) {
        postMessage(JSON.stringify(String(error)));
      }
    })(${JSON.stringify([files, code])});`;
  const running = new Worker(URL.createObjectURL(new Blob([worker], { type: "text/javascript" })), { type: "module" });
  return JSON.parse(await new Promise((resolve) => (running.onmessage = ({ data }) => resolve(data))));
}"""


@pytest.fixture
def scripts(site, site_url):
    return f"{site_url}assets/{next((site / 'assets').iterdir()).name}/js/"


@pytest.fixture
def blank(first_visit):
    """A page of the site with no scripts or security policy of its own."""
    first_visit.goto("legal/bundled-licences.txt")
    return first_visit


@pytest.fixture
def python(blank, scripts):
    """Opens the page anew, with js/python.js as `python` and its states listed in `states`."""

    def reopen():
        blank.reload()
        blank.evaluate(
            """async (url) => {
                window.python = await import(url);
                window.states = [];
                python.watch((status) => states.push(status));
            }""",
            f"{scripts}python.js",
        )
        return blank

    return reopen


def ask(page, request):
    return page.evaluate("(request) => python.ask(request).catch((error) => ({ threw: String(error) }))", request)


def on_the_host(request):
    return json.loads(handle(json.dumps(request)))


def last_reply(asker, request):
    """Some answers are worked out in slices."""
    while (reply := asker(request)).get("more"):
        pass
    return reply


def example(calculator):
    return {"to": "calculator", "name": calculator.name, "values": calculator.example(), "root": "../../"}


def test_the_engines_cases_pass_in_the_bundle(blank, scripts):
    paths = [path.relative_to(REPOSITORY) for path in (REPOSITORY / "tests/engine").rglob("*.py")]
    files = {path.as_posix(): (REPOSITORY / path).read_text(encoding="utf-8") for path in paths}
    files["engine_cases.py"] = Path(__file__).with_name("engine_cases.py").read_text(encoding="utf-8")
    names = [".".join(path.with_suffix("").parts) for path in paths if path.name.startswith("test_")]
    files["test_canary.py"] = "def test_that_must_fail():\n    assert 1 == 2\n"

    code = f"import engine_cases; engine_cases.run({[*names, 'test_canary']})"
    outcome = blank.evaluate(IN_THE_BUNDLE, [scripts, files, code])
    assert isinstance(outcome, dict), outcome
    *failures, canary = outcome["failures"]
    assert "test_that_must_fail" in canary
    assert not failures, "\n".join(failures)
    systems = {name.split(".")[-2] for name, count in outcome["passed"].items() if count}
    assert {"control", "wrestling", "toss", "climb", "unarmed"} <= systems
    assert sum(outcome["passed"].values()) > 10 * len(outcome["left"])


def test_every_module_imports_and_text_decodes_in_the_bundle(blank, scripts):
    ours = [source.name for source in plan(browser_sources()).homes if source.is_ours]
    codecs = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "latin-1", "mac-roman"]
    text = "La Bête du Gévaudan, or ~{the beast~} +AGE-"
    samples = [text.encode(codec) for codec in codecs]
    # These make chardet try codecs that aren't shipped.
    odd = [b"~{<:Ky2;S{#,NpJ)l6HK!#~} +ZeVnLIqe-", b'<meta charset="koi8-r"> B\xeate', b'<meta charset="sjis"> B\xeate']
    code = f"""
import csv, json, unicodedata
for name in {ours}:
    __import__(name)
from gripbook.statblocks.decoding import decode
json.dumps(list(map(decode, {samples + odd})))
"""
    assert blank.evaluate(IN_THE_BUNDLE, [scripts, {}, code]) == [*[text] * len(codecs), *map(decode, odd)]


def test_every_calculator_renders_as_it_does_in_the_build_fetching_its_code_on_demand(python):
    page = python()
    packs = []
    page.context.on("request", lambda request: request.url.endswith(".pack") and packs.append(request.url))
    assert ask(page, DC)["headline"] == "Grapple DC 23"
    assert len(packs) == 2

    for request in map(example, all_calculators()):
        in_browser = last_reply(partial(ask, page), request)
        assert in_browser == last_reply(on_the_host, request), request["name"]
    assert len(packs) == len(set(packs)) > 2
    assert not [pack for pack in packs if "spare" in pack]

    states = page.evaluate("states")
    assert [status["state"] for status in states] == ["idle", *["loading"] * (len(states) - 2), "ready"]
    assert states == sorted(states, key=lambda status: status["progress"])

    assert "ModuleNotFoundError" in ask(page, {"to": "nobody"})["threw"]
    assert ask(page, DC)["headline"] == "Grapple DC 23"


@pytest.mark.parametrize("file", ["*.wasm*", "worker.js"])
def test_a_failed_download_says_so_and_can_be_retried(python, file):
    page = python()
    page.context.route(f"**/{file}", lambda route: route.abort())
    assert "could not be downloaded" in ask(page, DC)["threw"]
    assert page.evaluate("states.at(-1).state") == "failed"

    page.context.unroute(f"**/{file}")
    page.evaluate("python.retry()")
    assert ask(page, DC)["headline"] == "Grapple DC 23"


def test_a_garbled_interpreter_or_a_lost_pack_can_be_retried(python):
    """A hotel's login page may answer for any file, and the connection may drop when a tool first wants its code."""
    page = python()
    page.context.route("**/*.wasm*", lambda route: route.fulfill(body="<h1>Log in to use the wifi</h1>"))
    assert "could not be downloaded" in ask(page, DC)["threw"]
    page.context.unroute("**/*.wasm*")
    page.evaluate("python.retry()")
    assert ask(page, DC)["headline"] == "Grapple DC 23"

    toss = example(calculator_named("toss"))
    page.context.route("**/toss-*", lambda route: route.abort())
    assert "could not be downloaded" in ask(page, toss)["threw"]
    page.context.unroute("**/toss-*")
    page.evaluate("python.retry()")
    assert ask(page, toss)["errors"] == {}


def test_a_download_that_falls_silent_times_out(blank, scripts):
    blank.clock.install()
    held = []
    blank.route("**/silent", lambda route: held.append(route))
    blank.evaluate(
        """async (url) => {
            const { download, DownloadError } = await import(url);
            window.timedOut = download("silent", () => {}).body.catch((error) => error instanceof DownloadError);
        }""",
        f"{scripts}worker.js",
    )
    blank.clock.run_for(31_000)
    assert blank.evaluate("timedOut") is True
    for route in held:
        route.abort()


def test_a_snapshot_leaves_dice_random_and_a_damaged_one_is_replaced(python, scripts):
    page = python()
    ask(page, DC)

    def wait_for_snapshot():
        for _ in range(300):
            if page.evaluate(f"async () => {SNAPSHOT_SIZE}") > 1e6:
                return
            page.wait_for_timeout(100)
        pytest.fail("No snapshot was saved")

    wait_for_snapshot()
    # Each ordinary start seeds `hash` anew, so equal hashes show that both of these came from the snapshot.
    code = """
import json, random
json.dumps([hash("text"), random.random(), random.SystemRandom().random()])
"""
    first, second = (page.evaluate(IN_THE_BUNDLE, [scripts, {}, code]) for _ in range(2))
    assert first[0] == second[0]
    assert first[1] != second[1]
    assert first[2] != second[2]

    page.evaluate(f"""async () => {{
        const file = await {SNAPSHOT}.createWritable({{ keepExistingData: true }});
        await file.write("damaged");
        await file.close();
    }}""")
    assert ask(python(), DC)["headline"] == "Grapple DC 23"
    page.evaluate(CUT_SNAPSHOT_SHORT)
    assert ask(python(), DC)["headline"] == "Grapple DC 23"
    wait_for_snapshot()
