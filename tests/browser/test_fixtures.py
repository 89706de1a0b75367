"""What the other browser tests rely on: a shared phone that forgets them and reports faults, and known fonts."""

import sys

import pytest

from tests.browser.calculators import settled
from tests.browser.fonts import FONTS, each_font

SAVE = """async () => {
    localStorage.left = sessionStorage.left = "behind";
    await new Promise((resolve) => (indexedDB.open("left").onsuccess = resolve));
}"""
SAVED = "async () => [localStorage.length, sessionStorage.length, (await indexedDB.databases()).length]"


def test_the_shared_phone_forgets_a_test_but_not_python(used_phone):
    with used_phone.lend() as page:
        page.goto("legal/")
        page.evaluate(SAVE)
        assert page.evaluate(SAVED) == [1, 1, 1]
        page.context.route("**/*", lambda route: route.abort())
    with used_phone.lend() as page:
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto("legal/")
        assert page.evaluate(SAVED) == [0, 0, 0]
        page.goto("calculators/grapple-dc/")
        settled(page)
        assert [url for url in requested if "pyodide.mjs" in url]
        assert not [url for url in requested if ".wasm" in url]


def test_a_script_error_or_a_request_elsewhere_fails_its_test(used_phone):
    faults = r"(?s)Spoiled.*left the site: http://localhost"
    with pytest.raises(AssertionError, match=faults), used_phone.lend() as page:
        page.goto("legal/")
        with page.context.expect_event("weberror"):
            page.evaluate("setTimeout(() => { throw new Error('Spoiled'); })")
        # The same server by another name, and answered before it gets there.
        page.route("**/legal/", lambda route: route.fulfill(body=""))
        page.goto(page.url.replace("127.0.0.1", "localhost"))


@pytest.mark.skipif(sys.platform != "linux", reason="Chromium reads fontconfig only on Linux")
def test_text_is_drawn_in_the_tests_own_fonts(page):
    page.goto("sheets/climb/")
    devtools = page.context.new_cdp_session(page)
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    devtools.send("CSS.enable")

    def drawn_in(selector):
        page.locator(selector).bounding_box()
        node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        return devtools.send("CSS.getPlatformFontsForNode", node)["fonts"][0]["familyName"]

    def drawn():
        return {"--sans": drawn_in(".imprint"), "--serif": drawn_in("h1")}

    assert {name: drawn() for name in each_font(page)} == FONTS
    assert drawn() == FONTS["wide"]
