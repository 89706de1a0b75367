"""Compiles Python for Pyodide, without docstrings, asserts or column numbers."""

import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from gripbook.publish.errors import BuildError
from gripbook.publish.runtime import npm
from gripbook.publish.runtime.cache import digest, entry, recall, remembered, store

PYODIDE_PYTHON = (3, 13)
MAGIC_NUMBER = (3571).to_bytes(2, "little") + b"\r\n"
_HEADER_LENGTH = 16

# Takes a zip of .py files and gives a zip of .pyc files.
Compiler = Callable[[Path], Path]


def with_pyodide_build(sources: Path) -> Path:
    command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", "--compression-level", "0", sources.name]
    lean = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}
    npm.run(command, sources.parent, "compile with pyodide-build", os.environ | lean)
    return sources


def inside_pyodide(sources: Path) -> Path:
    """Starting takes seconds and compiling a changed file does not, so the started interpreter is kept."""
    snapshot = sources.with_name("snapshot")

    def start() -> bytes:
        npm.node("snapshot.mjs", [snapshot.name], sources.parent, "start Pyodide")
        return snapshot.read_bytes()

    # A snapshot from one version of Node crashes another.
    snapshot.write_bytes(remembered("snapshots", [*npm.recipe("snapshot.mjs"), npm.node_version()], start))
    npm.node("compile.mjs", [snapshot.name, sources.name, "compiled.zip"], sources.parent, "compile inside Pyodide")
    return sources.with_name("compiled.zip")


def host_compiler() -> Compiler:
    return with_pyodide_build if sys.version_info[:2] == PYODIDE_PYTHON else inside_pyodide


def compiled(sources: Mapping[str, bytes], compiler: Compiler | None = None) -> dict[str, bytes]:
    """The .pyc for each path. Only what the cache lacks is compiled."""
    compiler = compiler or host_compiler()
    scripts = npm.recipe("snapshot.mjs", "compile.mjs")
    recipe = digest(compiler.__name__, sys.version, *scripts, Path(__file__).read_bytes())
    entries = {path: entry("bytecode", [recipe, path, text]) for path, text in sources.items()}
    found = {path: code for path, cached in entries.items() if (code := recall(cached))}
    if missing := {path: text for path, text in sources.items() if path not in found}:
        found |= _compile(missing, compiler)
        for path in missing:
            store(entries[path], found[path])
    return found


def _compile(sources: Mapping[str, bytes], compiler: Compiler) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        bundle = Path(scratch) / "sources.zip"
        with ZipFile(bundle, "w") as written:
            for path, text in sources.items():
                written.writestr(path, text)
        with ZipFile(compiler(bundle)) as result:
            return {path: _checked(path, result.read(f"{path}c")) for path in sources}


def _checked(path: str, code: bytes) -> bytes:
    """Another version's bytecode would build quietly and fail in the browser. The header's date is cleared."""
    if not code.startswith(MAGIC_NUMBER):
        raise BuildError(f"{path} was compiled for another Python than Pyodide's: magic number {code[:4].hex()}")
    return MAGIC_NUMBER.ljust(_HEADER_LENGTH, b"\0") + code[_HEADER_LENGTH:]
