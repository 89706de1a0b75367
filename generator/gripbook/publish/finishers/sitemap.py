"""The sitemap, whose addresses must be full ones."""

from collections.abc import Mapping
from html import escape
from urllib.parse import quote

from gripbook.publish.site import Site

ORDER = 100


def finish(site: Site, files: Mapping[str, bytes]) -> dict[str, bytes]:
    if not site.settings.home.startswith("http"):
        return {}
    pages = sorted(path.removesuffix("index.html") for path in files if path.endswith("index.html"))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{escape(site.settings.home + quote(page))}</loc></url>" for page in pages),
        "</urlset>\n",
    ]
    return {"sitemap.xml": "\n".join(lines).encode()}
