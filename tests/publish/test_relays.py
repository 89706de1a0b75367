"""The list of relays, and the policy that holds pages to it."""

import re

import pytest

from gripbook.publish.errors import BuildError
from gripbook.publish.relays import relays_of
from gripbook.publish.site import Settings
from tests.relays import addresses_in


def test_the_flag_replaces_the_settings_and_either_can_be_empty(tmp_path):
    assert relays_of(Settings(content=tmp_path)) == []
    (tmp_path / "site.toml").write_text('relays = ["WSS://One.example/", "wss://one.example", "wss://two.example/a"]')
    assert relays_of(Settings(content=tmp_path)) == ["wss://one.example", "wss://two.example/a"]
    assert relays_of(Settings(content=tmp_path, relays=("ws://127.0.0.1:7447",))) == ["ws://127.0.0.1:7447"]
    for nothing in ("", "none"):
        assert relays_of(Settings(content=tmp_path, relays=(nothing,))) == []
    (tmp_path / "site.toml").write_text('relays = "wss://one.example"')
    with pytest.raises(BuildError, match="give a list"):
        relays_of(Settings(content=tmp_path))


@pytest.mark.parametrize(
    "address",
    ["https://a.example", "a.example", "wss://*", "wss://a.example; script-src *", "ws://a.example", "wss://a:99999"],
)
def test_an_address_that_would_not_work_or_would_allow_more_is_refused(gripbook, tmp_path, address):
    result = gripbook("build", "--out", tmp_path / "site", "--relay", address)
    assert result.exit_code == 2
    assert "--relay" in result.stderr
    assert address in result.stderr


def test_pages_may_connect_to_the_relays_and_nowhere_else(site):
    for page in ("table", "fight", "rules"):
        allowed = re.search("connect-src (.*?);", (site / page / "index.html").read_text("utf-8"))[1]
        assert allowed.split() == ["'self'", *addresses_in(site)]
