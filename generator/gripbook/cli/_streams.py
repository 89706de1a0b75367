"""Lets every command print to a stream that isn't UTF-8, such as redirected output on Windows."""

import codecs
import io
import sys
import unicodedata

_HANDLER = "gripbook-nearest"
# A question mark in place of one of these would change what a sum says.
_SIGNS = {
    **dict.fromkeys("−–—‑", "-"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”", '"'),
    "×": "x",
    "÷": "/",
    "⁄": "/",
    "±": "+/-",
    "≤": "<=",
    "≥": ">=",
    "≈": "~",
    "·": "*",
    "•": "*",
    "★": "*",
    "→": "->",
    "←": "<-",
    "✕": "x",
}


def tolerate_any_encoding() -> None:
    codecs.register_error(_HANDLER, _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """The closest ASCII to what the encoding lacks: a plainer sign, a letter without its accent, or a question mark."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    plain = "".join(_SIGNS.get(part, part) for part in parts if not unicodedata.combining(part))
    return plain.encode("ascii", "replace").decode(), error.end
