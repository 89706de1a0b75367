"""Shortens Pyodide's start. It prepares to link extension modules, and the site loads none."""

from gripbook.publish.errors import BuildError

# Each piece of pyodide.asm.js, and what takes its place.
_CHANGES = {
    # Only the exports that the interpreter itself imports need an address, and not all ten thousand.
    b"if(isInternalSym(symName)){continue}var value=exports[symName];": (
        b"if(!(symName in GOT)||isInternalSym(symName)){continue}var value=exports[symName];"
    ),
    # Nor need they be offered to other modules, or copied once more.
    b'mergeLibSymbols(wasmExports,"main");': (
        b'mergeLibSymbols({main:wasmExports.main??wasmExports.__main_argc_argv},"main");'
    ),
    b"wasmExports=Object.assign({},wasmExports);": b"",
    # Functions of one signature can share a wrapper's compiled code.
    b"var module=new WebAssembly.Module(new Uint8Array(bytes));": (
        b"var module=(convertJsFunctionToWasm.modules??={})[sig]??=new WebAssembly.Module(new Uint8Array(bytes));"
    ),
}


def without_linking(script: bytes) -> bytes:
    for old, new in _CHANGES.items():
        if script.count(old) != 1:
            raise BuildError(f"This version of Pyodide doesn't have `{old.decode()}` once. See {__name__}.")
        script = script.replace(old, new)
    return script
