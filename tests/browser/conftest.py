"""A phone, and the site served under a sub-path. `page.goto("rules/")` takes addresses from the site's root."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.phones import PATIENCE, UsedPhone, new_phone
from tests.host import hosting

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site_url(site):
    with hosting(site) as host:
        yield host.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def used_phone(browser, site_url):
    return UsedPhone(browser, site_url)


@pytest.fixture
def page(used_phone):
    """A return visit, with nothing saved. Other tests use its context later, so listen to the page and not to that."""
    with used_phone.lend() as page:
        yield page


@pytest.fixture
def new_context(browser, site_url):
    """Makes phones that have never seen the site, and takes Playwright's options for a context."""
    contexts, faults = [], []

    def make(**options):
        contexts.append(new_phone(browser, faults, **{"base_url": site_url, **options}))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def first_visit(new_context):
    """A page that must download Python and start it from scratch."""
    return new_context().new_page()
