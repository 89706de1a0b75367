"""The service worker, and the whole site in a few downloads for it to keep."""

from collections.abc import Mapping
from hashlib import sha256
from os.path import commonprefix
from typing import TypedDict
from urllib.parse import urlsplit

from gripbook.publish.archive import archive
from gripbook.publish.runtime.bundling import bundled
from gripbook.publish.site import Site

# Last, so that it holds what the others add.
ORDER = 1000

WORKER = "service-worker.js"

# Each has an archive of its own, so that a change elsewhere doesn't fetch it again.
_OWN_ARCHIVE = ("assets", "monsters", "runtime", "search")
# What starting Python fetches anyway is kept file by file, so that the browser's own cache can supply it.
_KEPT_ALONE = ("runtime/pyodide-", "runtime/library-", "runtime/core-")


class Part(TypedDict):
    """One download. `holds` is what its paths begin with; `transfer` is about its size on the wire."""

    path: str
    holds: str
    hash: str
    size: int
    transfer: int


def finish(site: Site, files: Mapping[str, bytes]) -> dict[str, bytes]:
    groups: dict[str, dict[str, bytes]] = {}
    parts = []
    for path, content in sorted(files.items()):
        if path.startswith(_KEPT_ALONE):
            parts.append(_part(path, path, content))
        elif path != "sitemap.xml":
            groups.setdefault(_archive_name(path), {})[path] = content

    added = {}
    for name, members in groups.items():
        content = archive(members)
        path = f"offline/{name}-{_hash(content)}.pack"
        added[path] = content
        parts.append(_part(path, commonprefix(list(members)), content))  # noqa: RUF071 - of text, not of folders

    version = {
        "parts": sorted(parts, key=lambda part: -len(part["holds"])),
        "tops": sorted({path.partition("/")[0] for path in files}),
        # Someone editing the site on their own machine wants each change at once.
        "preview": urlsplit(site.settings.home).hostname in ("127.0.0.1", "localhost"),
    }
    # Not every browser runs modules as service workers.
    return added | {WORKER: bundled("offline/worker.js", "iife", VERSION=version)}


def _archive_name(path: str) -> str:
    """To serve a file the worker reads its whole archive, so each game's monsters have their own."""
    match path.split("/"):
        case ["monsters", game, _, _, *_]:
            return f"monsters-{game}"
        case [top, *_] if top in _OWN_ARCHIVE:
            return top
    return "pages"


def _part(path: str, holds: str, content: bytes) -> Part:
    transfer = len(content) if path.endswith((".pack", ".xz")) else len(content) // 3
    return Part(path=path, holds=holds, hash=_hash(content), size=len(content), transfer=transfer)


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
