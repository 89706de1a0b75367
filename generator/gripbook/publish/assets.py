"""Scripts, styles and icons. They go in a folder named by a hash, so a page never meets another version's."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from gripbook.folders import PACKAGE, TEMPLATES
from gripbook.publish.house.loading import cache_key

_STATIC = TEMPLATES / "static"
_WORKERS = ("worker.js", "offline/worker.js")
_STATIC_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


def assets_folder() -> str:
    """The hash also covers the Python, house rules and fragments that the scripts talk to."""
    digest = sha256(b"\0".join(cache_key()))
    for folder, pattern in ((_STATIC, "*"), (TEMPLATES / "fragments", "*.html"), (PACKAGE, "*.py")):
        for name, path in _files(folder, pattern).items():
            digest.update(name.encode() + b"\0" + path.read_bytes())
    return f"assets/{digest.hexdigest()[:10]}/"


def asset_files(folder: str) -> dict[str, bytes]:
    """The workers are shipped as bundles, so what only they import is left out."""
    bundled = set(_with_imports(_WORKERS))
    for_pages = _with_imports(_files(_STATIC / "js", "*.js").keys() - bundled)
    left_out = {f"js/{name}" for name in bundled.difference(for_pages)}
    return {
        folder + name: path.read_bytes()
        for name, path in _files(_STATIC, "*").items()
        if name not in left_out and not name.endswith(".d.ts")
    }


@cache
def tool_scripts(tool: str) -> list[str]:
    """All that a tool imports at once, by path under js/. A page that names them gets them in one round trip."""
    return _with_imports(["navigation.js", f"tools/{tool}.js"])


def _with_imports(scripts: Iterable[str]) -> list[str]:
    found = list(scripts)
    for name in found:
        script = _STATIC / "js" / name
        for address in _STATIC_IMPORT.findall(script.read_text(encoding="utf-8") if script.exists() else ""):
            if (imported := posixpath.normpath(posixpath.join(name, "..", address))) not in found:
                found.append(imported)
    return found


def _files(folder: Path, pattern: str) -> dict[str, Path]:
    paths = (path for path in folder.rglob(pattern) if path.is_file() and not path.name.startswith("."))
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in paths))
