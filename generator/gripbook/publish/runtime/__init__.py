"""Python for the browser: Pyodide, and our code with the libraries it imports, compiled and sorted into packs."""

import json
from importlib.util import find_spec

from gripbook.publish.archive import archive, joined
from gripbook.publish.runtime import npm
from gripbook.publish.runtime.bundling import bundled, library
from gripbook.publish.runtime.bytecode import compiled
from gripbook.publish.runtime.cache import digest, remembered
from gripbook.publish.runtime.notices import NOTICES, notices
from gripbook.publish.runtime.packs import CORE, LIBRARY, Plan, plan
from gripbook.publish.runtime.sources import browser_sources, data_files
from gripbook.publish.runtime.trimming import trimmed

# Some Pythons are built without it.
_HAS_XZ = bool(find_spec("_lzma"))


def runtime_files(assets: str) -> dict[str, bytes]:
    """Site paths to bytes. What is under runtime/ is named by its content; the worker, under `assets`, lists it."""
    loader = npm.read("pyodide/pyodide.mjs")
    plain_wasm, script = trimmed(npm.read("pyodide/pyodide.asm.wasm"), npm.read("pyodide/pyodide.asm.js"), loader)
    wasm_name, wasm = _packed(plain_wasm)
    pyodide = {wasm_name: wasm, "pyodide.mjs": loader, "pyodide.asm.js": script}
    folder = f"runtime/pyodide-{digest(*pyodide.values())[:10]}/"
    files = {folder + name: content for name, content in pyodide.items()}

    packs = {}
    for name, members in _pack_members(plan(browser_sources())).items():
        xz = _HAS_XZ and name in (LIBRARY, CORE)
        content = _archive(members, xz=xz)
        path = f"runtime/{name}-{digest(content)[:10]}.pack"
        files[path] = content
        packs[name] = {"path": path, "size": len(content), "xz": xz}

    manifest = {
        "version": digest(folder, *(str(packs[name]["path"]) for name in (LIBRARY, CORE)))[:10],
        "pyodide": folder,
        "wasm": {"path": folder + wasm_name, "size": len(wasm)},
        "lockFile": {"info": json.loads(npm.read("pyodide/pyodide-lock.json"))["info"], "packages": {}},
        "packs": packs,
    }
    files[f"{assets}js/worker.js"] = bundled("worker.js", "esm", MANIFEST=manifest)
    files |= {f"{assets}js/vendor/{name}": script for name, script in _vendor_modules().items()}
    return files | {NOTICES: notices()}


def _packed(wasm: bytes) -> tuple[str, bytes]:
    """Most of what a first answer waits for. xz makes it 0.8 MB smaller than the server's gzip would."""
    name = "pyodide.asm.wasm"
    return (f"{name}.xz", remembered("wasm", [wasm], lambda: _xz(wasm))) if _HAS_XZ else (name, wasm)


def _xz(content: bytes) -> bytes:
    import lzma

    return lzma.compress(content, check=lzma.CHECK_CRC32)


def _vendor_modules() -> dict[str, bytes]:
    """The libraries for scripts, each as an ES module."""
    xz = npm.read("xz-decompress/dist/package/xz-decompress.min.js")
    return {
        "idb.js": npm.read("idb/build/index.js"),
        "idiomorph.js": npm.read("idiomorph/dist/idiomorph.min.js") + b"export{Idiomorph};\n",
        "nostr.js": library("nostr.mjs"),
        "uqr.js": npm.read("uqr/dist/index.mjs"),
        "xz.js": b'const o={};(function(){%b}).call(o);export const{XzReadableStream}=o["xz-decompress"];\n' % xz,
    }


def _pack_members(packs: Plan) -> dict[str, dict[str, bytes]]:
    """Each pack's files, by their paths on Python's import path."""
    bytecode = compiled({source.path: source.text for source in packs.homes})
    members: dict[str, dict[str, bytes]] = {}
    for source, pack in packs.homes.items():
        members.setdefault(pack, {})[f"{source.path}c"] = bytecode[source.path]
        members[pack] |= data_files(source)
    members[CORE]["packs.json"] = json.dumps(packs.needs, sort_keys=True).encode()
    members[CORE]["core.json"] = json.dumps([s.name for s, pack in packs.homes.items() if pack == CORE]).encode()
    return dict(sorted(members.items()))


def _archive(members: dict[str, bytes], *, xz: bool) -> bytes:
    """xz is a quarter smaller than gzip but slower to open, so it is kept for what a first visit waits for."""
    key = [str(xz), *(part for path in sorted(members) for part in (path, members[path]))]
    return remembered("packs", key, lambda: _xz(joined(members)) if xz else archive(members))
