"""What benchmarks share: a built site, served as GitHub Pages would, and a browser."""

import math
import time
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from gripbook.publish.build import build
from gripbook.publish.output import SiteFolder
from gripbook.publish.site import Settings
from tests.browser import chromium
from tests.browser.scripts import PYTHON
from tests.host import hosting
from tests.relays import spare_addresses

PHONE = {"viewport": {"width": 360, "height": 740}}
FLAGS = ("--enable-blink-features=ForceEagerMeasureMemory",)


class Measure(NamedTuple):
    """Lower is better unless it says otherwise. One with no target is shown for comparison."""

    name: str
    value: float
    unit: str = ""
    must: float | None = None
    aim: float | None = None
    higher_is_better: bool = False

    @property
    def verdict(self):
        if self.must is not None and not self._reaches(self.must):
            return "MISSED"
        if self.aim is not None and self._reaches(self.aim):
            return "aim met"
        return "" if self.must is None else "met"

    def _reaches(self, target):
        return self.value >= target if self.higher_is_better else self.value <= target

    def written(self, figure):
        if figure is None:
            return ""
        return f"{figure:,.0f} {self.unit}".strip() if figure >= 100 else f"{figure:.3g} {self.unit}".strip()


class Bench:
    """Nothing is built or started until a benchmark asks for it."""

    def __init__(self, cleanup, site=None):
        self._cleanup = cleanup
        self._site = site

    def scratch(self):
        return Path(self._cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))

    @cached_property
    def site(self):
        """The folder of a whole build."""
        if self._site:
            return self._site
        folder = self.scratch()
        SiteFolder(folder).replace(build(Settings(base_url="/gripbook/", draft=True, relays=spare_addresses())).files)
        return folder

    @cached_property
    def host(self):
        return self._cleanup.enter_context(hosting(self.site))

    @cached_property
    def playwright(self):
        return self._cleanup.enter_context(sync_playwright())

    @contextmanager
    def browser(self, profile=None, service_workers="block"):
        """A phone-sized Chromium with a profile on disk, new unless one is given."""
        context = self.playwright.chromium.launch_persistent_context(
            profile or self.scratch(),
            executable_path=chromium.find(self.playwright),
            args=[*chromium.QUIET, *FLAGS],
            service_workers=service_workers,
            **PHONE,
        )
        context.set_default_timeout(120_000)
        try:
            yield context
        finally:
            context.close()

    @contextmanager
    def page(self, address):
        """The page at an address such as "fight/", with Python up."""
        with self.browser() as browser:
            page = browser.new_page()
            page.goto(self.host.url + address)
            page.evaluate(
                f"""async () => {{
                    const python = {PYTHON};
                    python.start();
                    await new Promise((up, down) => python.watch(({{ state, message }}) => {{
                        if (state === "ready") up();
                        if (state === "failed") down(new Error(message));
                    }}));
                }}"""
            )
            yield page


def ask(page, request):
    """Python's reply, and the milliseconds that it took as the page sees it."""
    return page.evaluate(
        f"""async (request) => {{
            const python = {PYTHON};
            const began = performance.now();
            return [await python.ask(request), performance.now() - began];
        }}""",
        request,
    )


def milliseconds(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def percentile(samples, percent):
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]
