"""Browser contexts the size of a phone, which note whatever no page may do."""

from contextlib import contextmanager

from tests.browser.chromium import INSECURE_HOST
from tests.browser.scripts import PYTHON

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE = 30_000
_OURS = ("http://127.0.0.1:", "ws://127.0.0.1:", f"http://{INSECURE_HOST}:", "blob:", "data:")

# All but the caches and the files, where the site keeps the interpreter and its snapshot.
_SAVES = "cookies,indexeddb,local_storage,service_workers,storage_buckets"
_START_PYTHON = f"""async () => {{
    const python = {PYTHON};
    python.start();
    await new Promise((resolve, reject) => python.watch(({{ state, message }}) => {{
        if (state === "ready") resolve();
        if (state === "failed") reject(new Error(message));
    }}));
}}"""

# A test taps faster than any person, and the site drops the second half of a double tap. So taps are stamped by a clock
# of their own, which moves on by `tapGap` milliseconds each time that a finger lands.
_TAP_CLOCK = """{
    let now = 0;
    globalThis.tapGap = 1000;
    addEventListener("pointerdown", () => { now += tapGap; }, true);
    Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => now, configurable: true });
}"""


def new_phone(browser, faults, **options):
    """A context that adds to `faults` each script error, CSP violation and request that leaves the site."""

    def requested(request):
        if not request.url.startswith(_OURS):
            faults.append(f"A request left the site: {request.url}")

    context = browser.new_context(**{**PHONE, "service_workers": "block", **options})
    context.set_default_timeout(PATIENCE)
    context.add_init_script(_TAP_CLOCK)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    context.on("request", requested)
    context.on("page", lambda page: page.on("websocket", requested))
    return context


class UsedPhone:
    """A phone that has run Python before, and so starts it from the snapshot. It is lent to one test after another."""

    def __init__(self, browser, site_url):
        self.faults = []
        self.context = new_phone(browser, self.faults, base_url=site_url)
        # While this tab's Python runs, Chromium reuses its compiled WebAssembly in the others.
        self.idle_tab = self.context.new_page()
        self.idle_tab.goto("legal/")
        self.idle_tab.evaluate(_START_PYTHON)
        self.origin = self.idle_tab.evaluate("location.origin")
        self.devtools = self.context.new_cdp_session(self.idle_tab)

    @contextmanager
    def lend(self):
        """Yields a new tab. Afterwards it wipes what was saved, and fails if there was a fault."""
        try:
            yield self.context.new_page()
        finally:
            for tab in self.context.pages:
                if tab is not self.idle_tab:
                    tab.close()
            self.context.unroute_all()
            self.devtools.send("Storage.clearDataForOrigin", {"origin": self.origin, "storageTypes": _SAVES})
            faults = self.faults.copy()
            self.faults.clear()
        assert not faults, "\n".join(faults)
