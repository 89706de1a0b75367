"""Fixtures for every test: the built site and the command line. Also marks the slow tests."""

import gc
import json

import pytest
from click.testing import CliRunner
from filelock import FileLock
from hypothesis import HealthCheck, settings

from gripbook.cli import main
from gripbook.publish.build import build as build_site
from gripbook.publish.output import SiteFolder
from gripbook.publish.site import Settings
from tests.relays import spare_addresses

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Collections would otherwise spend a good part of the run walking the bestiary and the caches.
gc.set_threshold(50_000, 50, 100)

SLOW_FIXTURES = {"browser", "build"}


def pytest_itemcollected(item):
    """`fixturenames` has the fixtures of a test's fixtures too, so `site` and `page` count."""
    if SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def build():
    """Makes a whole build from `Settings`. Ask for this only if `site` won't do, since each call takes seconds."""
    return build_site


@pytest.fixture(scope="session")
def site(build, tmp_path_factory, worker_id):
    """The folder of the whole site, built once for all workers. One test checks its links, so the rest still run."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            settings = Settings(base_url="/gripbook/", draft=True, relays=spare_addresses())
            SiteFolder(folder).replace(build(settings).files)
    return folder


@pytest.fixture
def gripbook():
    """Runs the command. The result has `exit_code`, `stdout` and `stderr`."""
    return lambda *words: CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def calc(gripbook):
    """The JSON answer to a line such as "grapple-dc system=pf1 cmd=18"."""

    def answer(line):
        result = gripbook("calc", *line.split(), "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return answer
