"""The browser's libraries and the build's tools, installed by npm from the lock file beside this module."""

import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from filelock import FileLock

from gripbook.publish.errors import BuildError
from gripbook.publish.runtime.cache import entry

NODE_FILES = Path(__file__).parent / "node"
_MANIFESTS = ("package.json", "package-lock.json")


def installed() -> Path:
    """The folder that holds node_modules, which is filled on first use."""
    home = entry("npm", [(NODE_FILES / name).read_bytes() for name in _MANIFESTS])
    finished = home / "finished"
    if not finished.exists():
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "lock"):
            if not finished.exists():
                for name in _MANIFESTS:
                    shutil.copyfile(NODE_FILES / name, home / name)
                # esbuild's program for each platform is an optional package.
                options = ["--include=optional", "--ignore-scripts", "--no-audit", "--no-fund"]
                run([program("npm"), "ci", *options], home, "download Pyodide and esbuild")
                finished.touch()
    return home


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


def run(command: Sequence[str | Path], where: Path, purpose: str, env: Mapping[str, str] | None = None) -> None:
    result = subprocess.run(command, cwd=where, env=env, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        last_words = "\n".join((result.stderr or result.stdout).strip().splitlines()[-8:])
        raise BuildError(f"Could not {purpose}:\n{last_words}")
