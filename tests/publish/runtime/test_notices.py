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


def test_the_published_changes_turn_pyodide_into_what_is_served(site):
    """Its licence requires any change to be published with it."""
    notices = (site / NOTICES).read_text(encoding="utf-8")
    assert f"tag {json.loads(npm.read('pyodide/package.json'))['version']}." in notices
    published = {}
    exec(notices.split("=" * 80 + "\nGripbook's changes to Pyodide\n")[1].split("=" * 80)[1], published)

    names = ("pyodide.asm.wasm", "pyodide.asm.js", "pyodide.mjs")
    wasm, script, loader = (npm.read(f"pyodide/{name}") for name in names)
    served = {
        file.name.removesuffix(".xz"): lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes()
        for file in site.glob("runtime/pyodide-*/*")
    }
    assert served == dict(zip(names, (*published["trimmed"](wasm, script, loader), loader), strict=True))
    # Another version of Pyodide could slip past the patterns, and only be slower.
    assert len(served["pyodide.asm.js"]) < 0.8 * len(script)
    assert b"shared:!0" in script
    assert b"shared:!0" not in served["pyodide.asm.js"]
