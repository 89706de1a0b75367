"""The one place where bytes become text, and where typographers' characters become plain ones."""

import re
import unicodedata

from gripbook.engine.errors import InputError

MOST_BYTES = 10_000_000
TOO_LARGE = f"This is over {MOST_BYTES // 1_000_000} MB. Split it into smaller parts."

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252", "mac-roman"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_TERMINAL_CODES = bytes.maketrans(b"\a\b\x1b", b"   ")
# By the start of the file's media type.
_NOT_TEXT = {
    "application/pdf": "This is a PDF. Open it, copy the stat block and paste that.",
    "application/zip": "This is a zip, Word or Excel file. Unpack a zip, and save the others as text or CSV.",
    "application/vnd.open": "This is a Word or Excel file. Save it as text or CSV, or copy the stat block out of it.",
    "application/gzip": "This file is compressed. Unpack it first.",
    "image/": "This is a picture. Only text can be read.",
    "": "This isn't a text file. Save it as text, Markdown, JSON or CSV, or copy the stat block out of it.",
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
_MISDECODED = re.compile("â[€ˆ].|[ÂÃ][\xa0-\xbf—]|ï»¿|(?P<mac>‚[Äà].|[√¬][^\0-\x7f])")


class NotText(InputError):
    """A picture, a PDF or the like. Among many files, that is nothing to worry about."""


def decode(data: bytes | str) -> str:
    """Text with Unix line ends. Refuses what is too large, or not text at all."""
    if len(data) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    text = data if isinstance(data, str) else from_bytes(data)
    if text.startswith("{\\rtf"):
        raise NotText("This is a rich-text file. Save it as plain text, or copy the stat block out of it.")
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
    # A Macintosh's dash looks like this once it has been taken for Windows text.
    text = re.sub("Ð(?=[0-9])", "-", text)
    # Saving in an encoding that has no minus sign leaves a question mark.
    return re.sub(r"(?:(?<=\()|(?<=d[0-9])|(?<=d[0-9] ))[?\ufffd](?= ?[0-9])", "-", text)


def from_bytes(data: bytes) -> str:
    """The text as it was saved, in whichever encoding that was. Refuses what is not text."""
    # Imported here so that the browser fetches it only when a file is picked.
    import chardet

    # A terminal's codes, or padding at the end, would make a short file look binary.
    sample, unpadded = data.translate(_TERMINAL_CODES), len(data.rstrip(b"\0\x1a")) or 1
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=unpadded, compat_names=False)
    if not found["encoding"]:
        raise NotText(next(text for kind, text in _NOT_TEXT.items() if str(found["mime_type"]).startswith(kind)))
    return data.decode(found["encoding"], "replace")


def _redecoded(garbled: re.Match[str]) -> str:
    """UTF-8 that was once opened as Windows or Macintosh text."""
    try:
        return garbled[0].encode("mac-roman" if garbled["mac"] else "cp1252").decode("utf-8")
    except UnicodeError:
        return garbled[0]
