"""Makes a worker and all that it imports into one minified script, which then costs one request."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from gripbook.folders import TEMPLATES
from gripbook.publish.runtime import npm
from gripbook.publish.runtime.cache import remembered

_SCRIPTS = TEMPLATES / "static/js"


def bundled(entry: str, form: Literal["esm", "iife"], **constants: object) -> bytes:
    """`entry` is a path under js/. The constants go in front afterwards, so that changing them needs no bundling."""
    # The empty tsconfig keeps esbuild from looking for one in the folders above.
    options = [entry, "--bundle", "--minify", f"--format={form}", "--target=es2022", "--tsconfig-raw={}"]

    def bundle() -> bytes:
        esbuild = npm.installed() / "node_modules/esbuild/bin/esbuild"
        with TemporaryDirectory() as scratch:
            result = Path(scratch) / "bundle.js"
            npm.run([npm.program("node"), esbuild, *options, f"--outfile={result}"], _SCRIPTS, f"bundle js/{entry}")
            return result.read_bytes()

    key: list[str | bytes] = [npm.installed().name, *options]
    for path in sorted(_SCRIPTS.rglob("[!.]*.js")):
        key += [path.relative_to(_SCRIPTS).as_posix(), path.read_bytes()]
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    return head.encode() + remembered("bundles", key, bundle)
