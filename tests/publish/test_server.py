from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from gripbook.publish.server import serving


def test_a_preview_is_served_under_its_path_and_never_from_a_cache(tmp_path):
    """The browser tests use tests/host.py, which caches as GitHub Pages does."""
    (tmp_path / "index.html").write_text("Home")
    fetch = build_opener(ProxyHandler({})).open
    with serving(tmp_path, "/gripbook/") as url:
        with fetch(url) as reply:
            assert (reply.read(), reply.headers["Cache-Control"]) == (b"Home", "no-cache")
        with pytest.raises(HTTPError, match="404"):
            fetch(url.removesuffix("gripbook/"))
