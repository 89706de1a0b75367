"""The offline copy, with two real builds and a server that is really stopped."""

import json
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from gripbook.folders import CONTENT
from gripbook.publish.catalogue import all_calculators
from gripbook.publish.output import SiteFolder
from gripbook.publish.site import Settings
from tests.browser import short_fight
from tests.browser.calculators import enter, output, settled
from tests.browser.scripts import PYTHON, SNAPSHOT_SIZE, script
from tests.host import hosting

NEW_RULE = "A greased pig is never grabbed."
NOTE_PROGRESS = """
window.shown = [];
new MutationObserver(() => {
  const bar = document.querySelector("[data-offline] progress:not([hidden])");
  if (bar) shown.push(bar.value);
}).observe(document, { subtree: true, attributeFilter: ["value"] });
"""


@pytest.fixture(scope="module")
def revised_site(build, tmp_path_factory):
    """A second build, in which only the text of one page differs."""
    content = shutil.copytree(CONTENT, tmp_path_factory.mktemp("revised") / "content")
    with (content / "rules/core.md").open("a", encoding="utf-8") as page:
        page.write(f"\n{NEW_RULE}\n")
    folder = content.with_name("site")
    SiteFolder(folder).replace(build(Settings(base_url="/gripbook/", draft=True, content=content)).files)
    return folder


@pytest.fixture
def server():
    """Closing it stops the server."""
    with ExitStack() as running:
        yield running


@pytest.fixture
def host(server, site):
    host = server.enter_context(hosting(site))
    host.cache_seconds = 0  # So that nothing passes for offline by way of the browser's own cache.
    return host


@pytest.fixture
def page(new_context, host):
    return new_context(base_url=host.url, service_workers="allow").new_page()


def reaches(page, state):
    page.wait_for_selector(f'[data-offline="{state}"]', state="attached")


def press(page, label):
    page.locator(".menu summary").click()
    page.locator("[data-offline]").get_by_role("button", name=label).click()


def go_to(page, address):
    """As a link to a tool does, keeping Python."""
    page.evaluate(
        f"""async (address) => {{
            delete document.querySelector("main").dataset.mounted;
            {script("navigation.js")}.visit(address);
        }}""",
        address,
    )
    page.wait_for_selector("main[data-mounted]")


def fetched(page, address):
    return page.evaluate("(address) => fetch(address).then((reply) => reply.text())", f"/gripbook/{address}")


def test_after_one_visit_everything_works_with_the_server_gone(page, host, server, site):
    page.add_init_script(NOTE_PROGRESS)
    page.goto("rules/")
    reaches(page, "ready")
    expect(page.locator(".toast")).to_contain_text("Ready offline")
    progress = page.evaluate("shown")
    assert progress == sorted(progress)
    assert len(set(progress)) > 5
    assert len([path for path, _ in host.sent if not path.startswith("assets/")]) < 25
    server.close()

    files = [file for file in site.rglob("[!.]*") if file.is_file() and file.parent.name != "offline"]
    sizes = {file.relative_to(site).as_posix(): file.stat().st_size for file in files}
    del sizes["service-worker.js"]
    sample = [path for number, path in enumerate(sorted(sizes)) if number % 20 == 0 or "monsters/" not in path]
    size_of_each = "(paths) => Promise.all(paths.map(async (path) => (await (await fetch(`../${path}`)).blob()).size))"
    assert page.evaluate(size_of_each, sample) == [sizes[path] for path in sample]

    assert page.goto("no/such/page/").status == 404
    page.goto("monsters/5e/roper")
    expect(page.locator("h1")).to_contain_text("Roper")
    assert page.url.endswith("/roper/")
    page.get_by_role("button", name="Search", exact=True).click()
    page.get_by_role("searchbox", name="Search the site").fill("choke")
    page.locator('.search a[href$="#strangle"]').click()
    expect(page.locator("#strangle")).to_be_visible()

    page.goto("calculators/grapple-dc/?system=pf1&cmd=23")
    settled(page)
    enter(page, cmd=31)
    expect(output(page, "grapple_dc")).to_have_text("31")
    for calculator in all_calculators():
        go_to(page, f"calculators/{calculator.name}/")
        request = {"to": "calculator", "name": calculator.name, "values": calculator.example(), "root": "/"}
        reply = page.evaluate(f"async (request) => {PYTHON}.ask(request)", request)
        assert reply["headline"]
        assert reply["errors"] == {}

    go_to(page, "monsters/import/")
    page.get_by_role("button", name="Try an example").click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("[data-saved]")).to_contain_text("Fen Gripper")

    go_to(page, "fight/")
    short_fight.play(page.click, page.fill)
    expect(page.locator(short_fight.CONTROL)).to_have_text("7")


def test_python_comes_first_and_its_page_works_on_without_the_server(page, host, server):
    """This page and its Python were running before there was a service worker."""
    host.bits_a_second = 9e6  # Slow enough that the copy would otherwise have begun.
    page.goto("calculators/grapple-dc/")
    page.wait_for_selector("[data-offline] [role=status]", state="attached")
    registered = "navigator.serviceWorker.getRegistration()"
    assert page.evaluate(f"{registered}.then((one) => !one || !!document.querySelector('[data-python=ready]'))")
    settled(page)
    host.bits_a_second = None
    reaches(page, "ready")
    assert len([path for path, _ in host.sent if ".wasm" in path]) == 1
    server.close()
    go_to(page, "fight/")
    short_fight.play(page.click, page.fill)
    expect(page.locator(short_fight.CONTROL)).to_have_text("7")


def test_an_update_waits_to_be_asked_for_and_never_mixes_versions(page, host, server, revised_site, tmp_path):
    page.goto("rules/core/")
    reaches(page, "ready")
    fighting = page.context.new_page()
    fighting.goto("fight/")
    short_fight.play(fighting.click, fighting.fill)
    fighting.evaluate("window.neverReloaded = true")

    # The first try is cut short.
    host.folder = shutil.copytree(revised_site, tmp_path / "interrupted")
    pages = next(host.folder.glob("offline/pages-*"))
    pages.write_bytes(pages.read_bytes()[:1000])
    host.sent.clear()
    page.reload()
    reaches(page, "failed")
    page.reload()
    expect(page.locator("h1")).to_be_visible()
    assert NEW_RULE not in page.content()

    host.folder = revised_site
    page.reload()
    reaches(page, "update")
    expect(page.locator(".toast")).to_contain_text("new version")
    assert NEW_RULE not in page.content() + fetched(page, "rules/core/")
    assert not [path for path, _ in host.sent if "runtime" in path and not path.startswith("assets/")]

    server.close()
    page.locator(".toast").get_by_role("button", name="Update").click()
    expect(page.locator("main")).to_contain_text(NEW_RULE)
    reaches(page, "ready")
    reaches(fighting, "update")
    assert fighting.evaluate("window.neverReloaded")
    assert NEW_RULE not in fetched(fighting, "rules/core/")
    assert NEW_RULE in fetched(page, "rules/core/")

    # The old version goes when its last page does.
    parts = "caches.open('gripbook /gripbook/ parts').then((cache) => cache.keys()).then((keys) => keys.length)"
    both_versions = page.evaluate(parts)
    fighting.close()
    page.reload()
    reaches(page, "ready")
    assert page.evaluate(parts) < both_versions
    page.goto("fight/")
    expect(page.locator(f'[data-stage][aria-busy="false"] {short_fight.CONTROL}')).to_have_text("7")


def test_a_reset_keeps_saves_and_other_sites_caches(page, server):
    page.goto("monsters/import/")
    page.get_by_role("button", name="Try an example").click()
    page.get_by_role("button", name="Save", exact=True).click()
    reaches(page, "ready")
    ours, *others = ["gripbook /gripbook/ leftover", "another site", "gripbook /gripbook/fork/ parts"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", [ours, *others])
    page.goto("rules/")
    reaches(page, "ready")
    assert page.evaluate(f"async () => {SNAPSHOT_SIZE}")
    with page.expect_navigation():
        press(page, "Reset offline copy")
    reaches(page, "ready")
    assert not page.evaluate(f"async () => {SNAPSHOT_SIZE}")
    page.goto("monsters/import/")
    expect(page.locator("[data-saved]")).to_contain_text("Fen Gripper")
    assert {ours, *others} & set(page.evaluate("caches.keys()")) == set(others)

    # Another site on the origin may be less polite.
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    page.goto("rules/")
    reaches(page, "ready")
    server.close()
    page.goto("monsters/5e/roper/")
    expect(page.locator("h1")).to_contain_text("Roper")

    reaches(page, "ready")
    press(page, "Reset offline copy")
    expect(page.locator(".toast")).to_contain_text("the offline copy was kept")
    assert page.reload().ok


def test_with_data_saving_on_it_asks_first_and_leaves_other_sites_alone(new_context, server, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "origin")
    worker = folder / "service-worker.js"
    # No browser setting reaches a service worker from here.
    worker.write_text(
        f"Object.defineProperty(navigator.connection, 'saveData', {{ value: true }});{worker.read_text()}"
    )
    (folder / "neighbour").mkdir()
    (folder / "neighbour/index.html").write_text("Another project's site")
    host = server.enter_context(hosting(folder, "/"))
    page = new_context(base_url=host.url, service_workers="allow").new_page()

    page.goto("rules/")
    reaches(page, "ask")
    expect(page.locator(".toast")).to_contain_text("MB")
    assert not [path for path, _ in host.sent if path.startswith(("offline/", "runtime/"))]
    press(page, "Download")
    reaches(page, "ready")

    assert page.goto("rules/").from_service_worker
    assert not page.goto("neighbour/").from_service_worker


def test_it_can_be_installed(page, site):
    page.goto("rules/core/")
    devtools = page.context.new_cdp_session(page)
    objections = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {objection["errorId"] for objection in objections} <= {"in-incognito"}
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == page.url.removesuffix("rules/core/")
    for icon in json.loads(manifest["data"])["icons"]:
        png = (site / icon["src"]).read_bytes()
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
