"""A calculator, a fight and its saves in Firefox and WebKit. `make smoke` runs this; `make test` doesn't."""

import json
import shutil
import time

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.webkitgtk.service import Service

from gripbook.publish.catalogue import calculator_named
from tests.browser import saves, short_fight
from tests.browser.scripts import PYTHON
from tests.host import hosting

PATIENCE_SECONDS = 90
ANSWERED = '[data-python="ready"] #result[aria-busy="false"]'

# Safari lets a worker open files, but WebKit's Linux port doesn't. There, the snapshot is tried on this stand-in.
FILES_IN_A_CACHE = """
const standIn = async (name) => {
  const cache = await caches.open("files");
  let bytes = new Uint8Array((await (await cache.match(name))?.arrayBuffer()) ?? 0);
  let written = [];
  return {
    getSize: () => bytes.length,
    read: (into) => into.set(bytes),
    truncate: () => (written = []),
    write: (part) => written.push(part),
    close: () => written.length && cache.put(name, new Response(new Blob(written))),
  };
};
const standInFolder = { getFileHandle: (name) => ({ createSyncAccessHandle: () => standIn(name) }) };
const standInTop = { getDirectoryHandle: () => standInFolder };
Object.defineProperty(navigator, "storage", { value: { getDirectory: () => standInTop } });
"""
EXAMPLE = json.dumps(calculator_named("technique").example())
ROLL = f"""{{
  const request = {{ to: "calculator", name: "technique", values: {EXAMPLE}, root: "/", roll: true }};
  const python = {PYTHON};
  const rolls = [];
  while (rolls.length < 12) rolls.push((await python.ask(request)).set.rolls);
  return rolls;
}}"""


def program(package, *names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"Install {package}.", pytrace=False)


class Browser:
    """What the two drivers have in common, made to wait."""

    def __init__(self, driver, goto):
        self.driver = driver
        self.goto = goto

    def until(self, attempt, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        outcome = None
        while time.monotonic() < deadline:
            try:
                if outcome := attempt():
                    return outcome
            except (MarionetteException, WebDriverException) as error:
                outcome = error
            time.sleep(0.1)
        pytest.fail(f"Waited in vain for {what}: {outcome}\n{self.run('document.body.innerText')}")

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector), selector)

    def click(self, selector):
        self.until(lambda: self.driver.find_element("css selector", selector).click() or True, selector)

    def fill(self, selector, text):
        field = self.find(selector)
        field.clear()
        field.send_keys(text)

    def sees(self, selector, text):
        self.until(lambda: self.driver.find_element("css selector", selector).text == text, f"{text} in {selector}")

    def run(self, body):
        return self.driver.execute_async_script(f"(async () => {body})().then(arguments[arguments.length - 1])")


@pytest.fixture
def firefox(tmp_path):
    binary = program("Firefox (on Debian, firefox-esr)", "firefox-esr", "firefox")
    driver = Marionette(bin=binary, port=0, headless=True, workspace=str(tmp_path), gecko_log=str(tmp_path / "log"))
    driver.start_session()
    yield Browser(driver, driver.navigate)
    driver.quit()
    driver.cleanup()


@pytest.fixture
def webkit():
    service = Service(program("Debian's webkit2gtk-driver", "WebKitWebDriver"))
    with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
        yield Browser(driver, driver.get)


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_calculator_and_a_fight_work(name, site, request):
    browser = request.getfixturevalue(name)
    with hosting(site) as host:
        host.cache_seconds = 0
        browser.goto(f"{host.url}calculators/grapple-dc/?system=pf1&cmd=23")
        browser.sees(f"{ANSWERED} output[name=grapple_dc]", "23")
        browser.fill("input[name=cmd]", "31")
        browser.sees(f"{ANSWERED} output[name=grapple_dc]", "31")
        browser.find('[data-offline="ready"]')

    # From here the server is gone.
    browser.goto(f"{host.url}fight/")
    short_fight.play(browser.click, browser.fill)
    browser.sees(short_fight.CONTROL, "7")

    browser.goto(f"{host.url}rules/")
    browser.click("[data-search]")
    browser.fill(".search input", "choke")
    browser.find('.search a[href$="#strangle"]')

    browser.goto(f"{host.url}fight/")
    browser.sees(f'[data-stage][aria-busy="false"] {short_fight.CONTROL}', "7")

    # More than localStorage holds, so the fight is swept into IndexedDB with it.
    assert browser.run(f"({saves.FILL})(3000, 0)") == 3000
    browser.goto(f"{host.url}fight/")
    browser.sees(f'[data-stage][aria-busy="false"] {short_fight.CONTROL}', "7")
    browser.goto(f"{host.url}backup/")
    browser.sees("[data-contents] li", "1 fight")
    browser.sees("[data-contents] li:nth-child(2)", "3,000 monsters")


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_python_starts_from_its_snapshot_and_dice_stay_random(name, site, tmp_path, request):
    folder = shutil.copytree(site, tmp_path / "site")
    (folder / "service-worker.js").unlink()
    worker = next(folder.glob("assets/*/js/worker.js"))
    worker.write_text(FILES_IN_A_CACHE * (name == "webkit") + worker.read_text())
    browser, rolls, from_scratch = request.getfixturevalue(name), set(), []
    with hosting(folder) as host:
        host.cache_seconds = 0
        for visit in range(3):
            host.sent.clear()
            browser.goto(f"{host.url}calculators/grapple-dc/?system=pf1&cmd={20 + visit}")
            browser.sees(f"{ANSWERED} output[name=grapple_dc]", str(20 + visit))
            from_scratch.append(any(path.startswith("runtime/core-") for path, _ in host.sent))
            rolls.add(tuple(browser.run(ROLL)))
            time.sleep(2)  # The snapshot is written after the first answer.
    assert from_scratch == [True, False, False]
    assert len(rolls) == 3
