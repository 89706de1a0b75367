"""The one place where bytes become text, and where typographers' characters become plain ones."""

import codecs
import re
import unicodedata

from gripbook.engine.errors import InputError

MOST_BYTES = 10_000_000
TOO_LARGE = f"This is over {MOST_BYTES // 1_000_000} MB. Split it into smaller parts."

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    b"%PDF-": "This is a PDF. Open it, copy the stat block and paste that.",
    b"PK\x03\x04": "This is a zip, Word or Excel file. Save it as text or CSV, or copy the stat block out of it.",
    b"\xd0\xcf\x11\xe0": "This is a Word or Excel file. Save it as text or CSV, or copy the stat block out of it.",
    b"{\\rtf": "This is a rich-text file. Save it as plain text, or copy the stat block out of it.",
    b"\x1f\x8b": "This file is compressed. Unpack it first.",
    b"\x89PNG": "This is a picture. Only text can be read.",
    b"\xff\xd8\xff": "This is a picture. Only text can be read.",
}
_PLAIN = str.maketrans(
    dict.fromkeys("−–—―‐‑‒﹣－", "-")
    | dict.fromkeys("‘’′´", "'")
    | dict.fromkeys("“”″", '"')
    | dict.fromkeys("⁄∕", "/")
    # Footnote marks, which would otherwise become digits and letters.
    | dict.fromkeys("⁰¹²³⁴⁵⁶⁷⁸⁹ᴮ†‡™®", "")
    | dict.fromkeys("\xad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff", "")
    | dict.fromkeys([*map(chr, (*range(9), *range(14, 32), *range(127, 160)))], " ")
    | {"×": "x"}
)
JOINERS = "\u200c\u200d"
# Only between emoji, or letters of a script that needs it, does one mean anything.
_STRAY_JOINER = re.compile(
    f"[{JOINERS}](?:(?<![\u0600-\u1fff\u2190-\U0010ffff].)|(?![\u0600-\u1fff\u2190-\U0010ffff]))"
)
_MISDECODED = re.compile("â[€ˆ].|[ÂÃ][\xa0-\xbf—]|ï»¿")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes | str) -> str:
    """Text with Unix line ends. Refuses what is too large, or not text at all."""
    if len(data) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    text = data if isinstance(data, str) else _from_bytes(data)
    text = _MISDECODED.sub(_redecoded, text.lstrip("\ufeff"))
    # A spreadsheet puts quotation marks round one cell that is copied out of it.
    if (cell := text.strip())[:1] == '"' == cell[-1:] and cell.count('"') == 2:
        text = text.replace('"', "")
    # Some PDFs copy out with this in place of each space.
    text = re.sub("\t\r[ \xa0]+", " ", text)
    return re.sub("\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text).rstrip("\x1a\0")


def plain(text: str) -> str:
    """With ordinary spaces, signs, quotes, digits and fractions, and without invisible characters."""
    # Some PDFs copy out with every kind of hyphen in place of each one.
    text = _STRAY_JOINER.sub("", re.sub("-\xad?‐‑?", "-", text))
    text = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text.replace("¹⁄", "1/"))
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN)).translate(_PLAIN)
    # Saving in an encoding that has no minus sign leaves a question mark.
    return re.sub(r"(?:(?<=\()|(?<=d[0-9])|(?<=d[0-9] ))[?\ufffd](?= ?[0-9])", "-", text)


def _from_bytes(data: bytes) -> str:
    for start, message in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(message)
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data[len(mark) :].decode(encoding, "replace")
    even, odd = data[:2000:2], data[1:2000:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return data.decode("utf-16-le", "replace")
    if even.count(0) > len(even) / 2 > odd.count(0):
        return data.decode("utf-16-be", "replace")
    if 0 in data.rstrip(b"\0")[:2000]:
        raise InputError("This isn't a text file. Give text, Markdown, JSON or CSV.")
    # Byte by byte, because a file that was put together from several may be UTF-8 only in part.
    legacy = _legacy_encoding(data)
    text = data.decode("utf-8", "surrogateescape")
    return _STRAY_BYTE.sub(lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode(legacy, "replace"), text)


def _legacy_encoding(data: bytes) -> str:
    """Windows', unless the dashes and hard spaces before numbers are a Macintosh's."""
    return "mac-roman" if re.search(rb"[\xca\xd0\xd1][0-9]", data) else "cp1252"


def _redecoded(garbled: re.Match[str]) -> str:
    """UTF-8 that was once opened as Windows text."""
    try:
        return garbled[0].encode("cp1252").decode("utf-8")
    except UnicodeError:
        return garbled[0]
