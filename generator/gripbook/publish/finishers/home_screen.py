"""The manifest and icons that let the site be added to a phone's home screen."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from gripbook.publish.errors import BuildError
from gripbook.publish.runtime import npm
from gripbook.publish.runtime.cache import remembered
from gripbook.publish.site import Site

ORDER = 100

_PAPER = "#f8f2e6"
_SHORTCUTS = {"Fight": "fight/", "My card": "card/", "Calculators": "calculators/", "Monsters": "monsters/"}


def finish(site: Site, files: Mapping[str, bytes]) -> dict[str, bytes]:
    icon = files[f"{site.assets}icon.svg"].decode()
    filled = _filling_its_square(icon)
    manifest = {
        "name": "Gripbook",
        "description": "Grappling rules, calculators and fights for fantasy role-playing games",
        "lang": "en-GB",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": "icons/192.png", "sizes": "192x192", "type": "image/png"},
            {"src": "icons/512.png", "sizes": "512x512", "type": "image/png"},
            {"src": "icons/maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
        ],
        "shortcuts": [{"name": name, "url": url} for name, url in _SHORTCUTS.items() if f"{url}index.html" in files],
    }
    return {
        "manifest.webmanifest": json.dumps(manifest).encode(),
        "icons/192.png": _png(icon, 192),
        "icons/512.png": _png(icon, 512),
        "icons/maskable.png": _png(filled, 512),
        "icons/apple-touch.png": _png(filled, 180),
    }


def _filling_its_square(icon: str) -> str:
    """Phones cut their own shape from an icon, so this one has its background to the edge and a margin to lose."""
    background = re.search(r'fill="(#\w+)"', icon)
    if not background:
        raise BuildError('templates/static/icon.svg:1: its first shape needs a fill="#…", for the background')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -6 112 112">'
        f'<rect x="-6" y="-6" width="112" height="112" fill="{background[1]}"/>'
        f'<svg width="100" height="100">{icon[icon.index("<svg") :]}</svg></svg>'
    )


def _png(svg: str, size: int) -> bytes:
    def draw() -> bytes:
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / "icon.svg").write_text(svg, encoding="utf-8")
            npm.node("draw.mjs", ["icon.svg", str(size), "icon.png"], folder, "draw the icon")
            return (folder / "icon.png").read_bytes()

    return remembered("icons", [*npm.recipe("draw.mjs"), svg, str(size)], draw)
