"""Makes a worker or a library, and all that it imports, into one minified script, which then costs one request."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from gripbook.folders import TEMPLATES
from gripbook.publish.runtime import npm
from gripbook.publish.runtime.cache import remembered

_SCRIPTS = TEMPLATES / "static/js"
# The empty tsconfig keeps esbuild from looking for one in the folders above.
_OPTIONS = ("--bundle", "--minify", "--target=es2022", "--tsconfig-raw={}", "--legal-comments=none")


def bundled(entry: str, form: Literal["esm", "iife"], **constants: object) -> bytes:
    """`entry` is a path under js/. The constants go in front afterwards, so that changing them needs no bundling."""
    key: list[str | bytes] = [npm.installed().name, entry, form, *_OPTIONS]
    for path in sorted(_SCRIPTS.rglob("[!.]*.js")):
        key += [path.relative_to(_SCRIPTS).as_posix(), path.read_bytes()]
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    return head.encode() + remembered("bundles", key, lambda: _bundle(_SCRIPTS, entry, form))


def library(entry: str) -> bytes:
    """`entry` is a module beside the lock file, which picks the parts of a package that are wanted."""
    key: list[str | bytes] = [npm.installed().name, (npm.NODE_FILES / entry).read_bytes(), *_OPTIONS]
    return remembered("bundles", key, lambda: _bundle(npm.NODE_FILES, entry, "esm"))


def _bundle(folder: Path, entry: str, form: str) -> bytes:
    packages = npm.installed() / "node_modules"
    with TemporaryDirectory() as scratch:
        result = Path(scratch) / "bundle.js"
        command = [npm.program("node"), str(packages / "esbuild/bin/esbuild"), entry, *_OPTIONS, f"--format={form}"]
        npm.run([*command, f"--outfile={result}"], folder, f"bundle {entry}", os.environ | {"NODE_PATH": str(packages)})
        return result.read_bytes()
