import pytest

from gripbook.publish.links import way_to_root
from gripbook.publish.site import Page, Settings, Site


@pytest.mark.parametrize(
    ("base_url", "root"), [(None, "/"), ("http://127.0.0.1:8000/", "/"), ("https://example.org/gripbook", "/gripbook/")]
)
def test_the_404_page_works_under_any_name_of_its_host(base_url, root):
    site = Site(Settings(base_url=base_url), [], "assets")
    assert way_to_root(Page("404.html", "", "", "missing"), site) == root
