"""A collection's files, listed but not yet read, and how a zip gives them."""

import os
import re
import zlib
from collections.abc import Callable
from functools import partial
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from gripbook.engine.errors import InputError
from gripbook.statblocks.decoding import MOST_BYTES

MOST_UNPACKED = 200_000_000
MOST_ZIPPED_FILES = 50_000
_UNPACK_IT = "Unpack it yourself, and import the folder that has the stat blocks."
ZIP_TOO_LARGE = f"This zip unpacks to more than {MOST_UNPACKED // 1_000_000} MB, which is the limit. {_UNPACK_IT}"
# Word, Excel and OpenDocument files are zips too.
_IN_A_DOCUMENT = {"[Content_Types].xml", "mimetype"}
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError)


class Member(NamedTuple):
    """`path` is from the top of the collection. `content` raises InputError if the file can't be had."""

    path: str
    size: int
    content: Callable[[], bytes]


def is_hidden(path: str) -> bool:
    """What a system or a program keeps for itself, such as .git, .obsidian and __MACOSX."""
    return any(part.startswith(".") or part == "__MACOSX" for part in path.split("/"))


def printable(name: str) -> str:
    """A file's name needn't be valid Unicode, and may hold a terminal's codes."""
    return "".join(letter if letter.isprintable() else "?" for letter in " ".join(name.split()))


def in_zip(stream: IO[bytes]) -> list[Member]:
    """Refuses by the zip's own list of sizes, before it unpacks anything. No file unpacks past its listed size."""
    try:
        archive = ZipFile(stream)
    except _DAMAGE:
        raise InputError("This zip is damaged or cut short, or is not a zip at all. Download it again.") from None
    entries = archive.infolist()
    if _IN_A_DOCUMENT.intersection(archive.namelist()):
        raise InputError("This is a Word or Excel file. Save it as text or CSV, or copy the stat block out of it.")
    if sum(entry.file_size for entry in entries) > MOST_UNPACKED:
        raise InputError(ZIP_TOO_LARGE)
    if len(entries) > MOST_ZIPPED_FILES:
        raise InputError(f"This zip has more than {MOST_ZIPPED_FILES:,} files, which is the limit. {_UNPACK_IT}")
    # Some of Windows' tools write backslashes.
    paths = (re.sub(r"^(\.?/)+", "", entry.filename.replace("\\", "/")) for entry in entries)
    members = [
        Member(printable(path), entry.file_size, partial(_unpacked, archive, entry))
        for path, entry in zip(paths, entries, strict=True)
        if path.rpartition("/")[2] and not is_hidden(path)
    ]
    # GitHub and macOS put everything inside one folder.
    top = "".join(os.path.commonprefix([member.path for member in members]).rpartition("/")[:2])  # noqa: RUF071
    return [member._replace(path=member.path.removeprefix(top)) for member in members]


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise InputError(f"The zip needs a password. {_UNPACK_IT}")
    # Python unpacks the other methods with no limit on how much comes out at once.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError(f"The zip is packed in an unusual way. {_UNPACK_IT}")
    try:
        with archive.open(entry) as stream:
            return stream.read(min(entry.file_size, MOST_BYTES) + 1)
    except _DAMAGE:
        raise InputError("This part of the zip is damaged.") from None
