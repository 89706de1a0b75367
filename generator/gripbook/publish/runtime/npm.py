"""The browser's libraries and the build's tools, installed by npm from the lock file beside this module."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from filelock import FileLock

from gripbook.publish.errors import BuildError
from gripbook.publish.runtime.cache import digest, entry, recall, store, writing

NODE_FILES = Path(__file__).parent / "node"
_MANIFESTS = ("package.json", "package-lock.json")
_FINGERPRINT = "fingerprint"


def installed() -> Path:
    """The folder that holds node_modules, which is filled on first use, and again if any file in it has changed."""
    manifests = [(NODE_FILES / name).read_bytes() for name in _MANIFESTS]
    return _verified(entry("npm", [sys.platform, platform.machine(), *manifests]))


@cache
def _verified(home: Path) -> Path:
    if not _is_whole(home):
        with writing(home), FileLock(home.with_suffix(".lock")):
            if not _is_whole(home):
                _install(home)
    return home


def _is_whole(home: Path) -> bool:
    try:
        return recall(home / _FINGERPRINT) == _fingerprint(home)
    except OSError:
        return False


def _fingerprint(home: Path) -> bytes:
    """Of every file's name and content, and whether it can be run."""
    files = sorted(path for path in (home / "node_modules").rglob("*") if path.is_file())
    facts = (digest(str(file.relative_to(home)), str(os.access(file, os.X_OK)), file.read_bytes()) for file in files)
    return digest(*facts).encode()


def _install(home: Path) -> None:
    # esbuild's program for each platform is an optional package.
    command = [program("npm"), "ci", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund"]
    if home.is_dir():
        shutil.rmtree(home)
    home.unlink(missing_ok=True)
    home.mkdir()
    for name in _MANIFESTS:
        shutil.copyfile(NODE_FILES / name, home / name)
    run(command, home, "download Pyodide and esbuild")
    store(home / _FINGERPRINT, _fingerprint(home))


def read(path: str) -> bytes:
    return (installed() / "node_modules" / path).read_bytes()


def program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise BuildError(f"{name} was not found: install Node 18 or later, with npm, from https://nodejs.org/")
    return found


def node(script: str, arguments: Sequence[str], where: Path, purpose: str) -> None:
    """Runs one of the scripts beside the lock file. Its first argument is the folder that holds node_modules."""
    run([program("node"), NODE_FILES / script, installed(), *arguments], where, purpose)


def recipe(*scripts: str) -> list[str | bytes]:
    """The part of a cache key for what these scripts make: their text, and the packages that they use."""
    return [installed().name, *((NODE_FILES / script).read_bytes() for script in scripts)]


def node_version() -> str:
    return run([program("node"), "--version"], NODE_FILES, "ask Node for its version").strip()


def run(command: Sequence[str | Path], where: Path, purpose: str, env: Mapping[str, str] | None = None) -> str:
    result = subprocess.run(command, cwd=where, env=env, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        last_words = "\n".join((result.stderr or result.stdout).strip().splitlines()[-8:])
        raise BuildError(f"Could not {purpose}:\n{last_words}")
    return result.stdout
