"""Gripbook's changes to Pyodide, which shorten its start. This file is under the Mozilla Public License 2.0.

The interpreter exports ten thousand names for extension modules, and prepares each of them whenever it starts. The
site loads no such module, so this drops every export that Pyodide's own scripts never mention.
"""

import re
from collections.abc import Iterator
from io import BytesIO

_FUNCTION = re.compile(rb'var (\w+)=(?:Module\["\1"\]=)?wasmExports\["(\w+)"\];')
_ADDRESS = re.compile(rb'var (\w+)=Module\["\1"\]=\d+;')
# It is only for waiting on standard input. Chromium notes each use of shared memory, and parses the whole script again
# to say where.
_SHARED_MEMORY = b"shared:!0,initial:1"
_HEADER_BYTES = 8
_EXPORT_SECTION = b"\x07"


def trimmed(wasm: bytes, script: bytes, loader: bytes) -> tuple[bytes, bytes]:
    """pyodide.asm.wasm and pyodide.asm.js. `loader` is pyodide.mjs."""
    mentioned = set(re.findall(rb"\w+", _ADDRESS.sub(b"", _FUNCTION.sub(b"", script)) + loader))
    wanted = mentioned | {export for variable, export in _FUNCTION.findall(script) if variable in mentioned}
    script = _FUNCTION.sub(lambda found: found[0] * (found[2] in wanted), script)
    script = _ADDRESS.sub(lambda found: found[0] * (found[1] in wanted), script)
    script = script.replace(_SHARED_MEMORY, b"initial:1")
    return wasm[:_HEADER_BYTES] + b"".join(_sections(BytesIO(wasm[_HEADER_BYTES:]), wanted)), script


def _sections(wasm: BytesIO, wanted: set[bytes]) -> Iterator[bytes]:
    while kind := wasm.read(1):
        content = wasm.read(_read_number(wasm))
        if kind == _EXPORT_SECTION:
            exports = list(_exports(BytesIO(content), wanted))
            content = _number(len(exports)) + b"".join(exports)
        yield kind + _number(len(content)) + content


def _exports(section: BytesIO, wanted: set[bytes]) -> Iterator[bytes]:
    for _ in range(_read_number(section)):
        name, kind, index = section.read(_read_number(section)), section.read(1), _read_number(section)
        if name in wanted:
            yield _number(len(name)) + name + kind + _number(index)


def _read_number(source: BytesIO) -> int:
    """WebAssembly writes a number seven bits at a time, lowest first. The eighth bit says that more follow."""
    more, low = divmod(source.read(1)[0], 128)
    return low + 128 * _read_number(source) if more else low


def _number(value: int) -> bytes:
    high, low = divmod(value, 128)
    return bytes([low + 128]) + _number(high) if high else bytes([low])
