import sys
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import ifaddr
import pytest

from gripbook.publish.errors import BuildError
from gripbook.publish.server import addresses_to_open, serving


def test_a_preview_is_served_under_its_path_and_never_from_a_cache(tmp_path):
    """The browser tests use tests/host.py, which caches as GitHub Pages does."""
    (tmp_path / "index.html").write_text("Home")
    fetch = build_opener(ProxyHandler({})).open
    with serving(tmp_path, "/gripbook/") as url:
        with fetch(url) as reply:
            assert (reply.read(), reply.headers["Cache-Control"]) == (b"Home", "no-cache")
        with pytest.raises(HTTPError, match="404"):
            fetch(url.removesuffix("gripbook/"))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_it_serves_on_loopback_unless_given_another_host(tmp_path):
    (tmp_path / "index.html").write_text("Home")
    with serving(tmp_path) as usual, serving(tmp_path, port=urlsplit(usual).port, host="127.0.0.2") as other:
        assert (urlsplit(usual).hostname, other) == ("127.0.0.1", usual.replace("127.0.0.1", "127.0.0.2"))
        assert addresses_to_open(other) == [other]
        with build_opener(ProxyHandler({})).open(other) as reply:
            assert reply.read() == b"Home"
        with pytest.raises(BuildError, match=r"^--port: can't use"), serving(tmp_path, port=urlsplit(usual).port):
            pass


def test_a_host_that_is_no_address_is_refused_before_the_build(gripbook, tmp_path):
    result = gripbook("serve", "--host", "two..dots", "--out", tmp_path)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "--host: “two..dots” isn't an address of this computer" in result.stderr


def test_serving_on_every_address_names_those_that_a_phone_could_open(monkeypatch):
    own = [ifaddr.IP(ip, 24, "") for ip in ("127.0.0.1", "169.254.0.9", "192.0.2.7", ("fe80::1", 0, 2))]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("wifi", "wifi", own)])
    assert addresses_to_open("http://0.0.0.0:8000/") == ["http://127.0.0.1:8000/", "http://192.0.2.7:8000/"]
