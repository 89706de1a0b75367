"""A phone, and the site served under a sub-path. `page.goto("rules/")` takes addresses from the site's root."""

import pytest
from playwright.sync_api import expect, sync_playwright

from gripbook.publish.server import serving
from tests.browser import chromium

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE = 30_000

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site, "/gripbook/") as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_context(browser, site_url):
    """Makes phones with their own storage. A script error, a CSP violation or a request elsewhere fails the test."""
    contexts, faults = [], []

    def requested(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(f"A request left the site: {request.url}")

    def make(**options):
        context = browser.new_context(**{**PHONE, "base_url": site_url, "service_workers": "block", **options})
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", requested)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_context):
    return new_context().new_page()
