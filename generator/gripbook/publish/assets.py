"""Scripts, styles and icons. They go in a folder named by a hash, so a page never meets another version's."""

from hashlib import sha256
from pathlib import Path

from gripbook.folders import PACKAGE, TEMPLATES

_STATIC = TEMPLATES / "static"


def assets_folder() -> str:
    """The hash also covers the Python and fragments that the scripts talk to."""
    digest = sha256()
    for folder, pattern in ((_STATIC, "*"), (TEMPLATES / "fragments", "*.html"), (PACKAGE, "*.py")):
        for name, path in _files(folder, pattern).items():
            digest.update(name.encode() + b"\0" + path.read_bytes())
    return f"assets/{digest.hexdigest()[:10]}/"


def asset_files(folder: str) -> dict[str, bytes]:
    files = _files(_STATIC, "*")
    return {folder + name: path.read_bytes() for name, path in files.items() if not name.endswith(".d.ts")}


def _files(folder: Path, pattern: str) -> dict[str, Path]:
    paths = (path for path in folder.rglob(pattern) if path.is_file() and not path.name.startswith("."))
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in paths))
