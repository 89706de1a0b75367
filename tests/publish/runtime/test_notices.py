import json
import lzma
from pathlib import Path

from gripbook.publish.runtime import npm
from gripbook.publish.runtime.notices import NOTICES


def test_what_pyodide_bundles_has_its_notice(site):
    sources = json.loads(npm.read("pyodide/pyodide.mjs.map"))["sources"]
    bundled = {Path(source).stem for source in sources if "/vendor/" in source}
    assert bundled == {"error-stack-parser", "stackframe"}
    for file in (NOTICES, "legal/index.html"):
        assert all(package in (site / file).read_text(encoding="utf-8") for package in bundled), file


def test_pyodide_is_served_without_patches_as_its_notice_says(site):
    """Its licence would require any patch to be published with it."""
    served = {file.name: file.read_bytes() for file in site.glob("runtime/pyodide-*/*")}
    assert "pyodide.mjs" in served
    for name, content in served.items():
        plain = lzma.decompress(content) if name.endswith(".xz") else content
        assert plain == npm.read(f"pyodide/{name.removesuffix('.xz')}"), name
    version = json.loads(npm.read("pyodide/package.json"))["version"]
    assert f"tag {version}." in (site / NOTICES).read_text(encoding="utf-8")
