"""Python for the browser: Pyodide, and our code with the libraries it imports, compiled and sorted into packs."""

import json

from gripbook.publish.archive import archive
from gripbook.publish.runtime import npm
from gripbook.publish.runtime.bytecode import compiled
from gripbook.publish.runtime.cache import digest, remembered
from gripbook.publish.runtime.notices import NOTICES, notices
from gripbook.publish.runtime.packs import CORE, LIBRARY, Plan, plan
from gripbook.publish.runtime.sources import browser_sources, data_files

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")


def runtime_files(assets: str) -> dict[str, bytes]:
    """Site paths to bytes. What is under runtime/ is named by its content; the manifest, under `assets`, lists it."""
    pyodide = {name: npm.read(f"pyodide/{name}") for name in _PYODIDE_FILES}
    folder = f"runtime/pyodide-{digest(*pyodide.values())[:10]}/"
    files = {folder + name: content for name, content in pyodide.items()}

    packs = {}
    for name, members in _pack_members(plan(browser_sources())).items():
        content = _archive(members)
        path = f"runtime/{name}-{digest(content)[:10]}.pack"
        files[path] = content
        packs[name] = {"path": path, "size": len(content)}

    manifest = {
        "version": digest(folder, *(str(packs[name]["path"]) for name in (LIBRARY, CORE)))[:10],
        "pyodide": folder,
        "wasmSize": len(pyodide["pyodide.asm.wasm"]),
        "lockFile": {"info": json.loads(npm.read("pyodide/pyodide-lock.json"))["info"], "packages": {}},
        "packs": packs,
    }
    files[f"{assets}js/runtime/manifest.js"] = f"export default {json.dumps(manifest)};\n".encode()
    files[f"{assets}js/vendor/idiomorph.js"] = npm.read("idiomorph/dist/idiomorph.min.js") + b"export{Idiomorph};\n"
    files[f"{assets}js/vendor/uqr.js"] = npm.read("uqr/dist/index.mjs")
    return files | {NOTICES: notices()}


def _pack_members(packs: Plan) -> dict[str, dict[str, bytes]]:
    """Each pack's files, by their paths on Python's import path."""
    bytecode = compiled({source.path: source.text for source in packs.homes})
    members: dict[str, dict[str, bytes]] = {}
    for source, pack in packs.homes.items():
        members.setdefault(pack, {})[f"{source.path}c"] = bytecode[source.path]
        members[pack] |= data_files(source)
        # An empty stand-in lets pkgutil list a module of ours whose pack has yet to arrive.
        if pack not in (CORE, LIBRARY) and source.name.startswith("gripbook."):
            members.setdefault(CORE, {})[f"{source.path}c"] = b""
    members[CORE]["packs.json"] = json.dumps(packs.needs, sort_keys=True).encode()
    members[CORE]["core.json"] = json.dumps([s.name for s, pack in packs.homes.items() if pack == CORE]).encode()
    return dict(sorted(members.items()))


def _archive(members: dict[str, bytes]) -> bytes:
    key = [part for path in sorted(members) for part in (path, members[path])]
    return remembered("packs", key, lambda: archive(members))
