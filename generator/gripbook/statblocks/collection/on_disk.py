"""What a path on the command line holds: a collection, or a single file."""

import os
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO

from gripbook.engine.errors import InputError
from gripbook.statblocks.collection.members import MOST_UNPACKED, ZIP_TOO_LARGE, Member, in_zip, is_hidden, printable
from gripbook.statblocks.collection.walk import Walk
from gripbook.statblocks.decoding import MOST_BYTES


def at_path(path: Path) -> Walk | bytes:
    """A walk that hasn't begun, for a folder or a zip. For any other file, its bytes."""
    if path.is_dir():
        return Walk(path.resolve().name, _in_folder(path))
    try:
        with path.open("rb") as stream:
            return in_stream(path.name, stream)
    except OSError as error:
        raise _unopened(error) from None


def in_stream(name: str, stream: IO[bytes]) -> Walk | bytes:
    """It reads no more than it takes to tell that the input is too large."""
    data = stream.read(MOST_BYTES + 1)
    if not (name.lower().endswith(".zip") or data.startswith(b"PK\x03\x04")):
        return data
    if len(data := data + stream.read(MOST_UNPACKED)) > MOST_UNPACKED:
        raise InputError(ZIP_TOO_LARGE)
    return Walk(name, in_zip(BytesIO(data)))


def _in_folder(folder: Path) -> Iterator[Member]:
    def member(file: Path, size: int) -> Member:
        return Member(printable(file.relative_to(folder).as_posix()), size, partial(_content, file))

    shut: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=shut.append):
        folders[:] = [name for name in folders if not is_hidden(name)]
        # A pipe or a broken link has nothing to read.
        files = filter(os.path.isfile, (Path(parent, name) for name in names))
        yield from (member(file, file.stat().st_size) for file in files)
    # Reading one of these fails, and so the GM is told of it.
    yield from (member(Path(error.filename), 0) for error in shut)


def _content(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise _unopened(error) from None


def _unopened(error: OSError) -> InputError:
    return InputError(f"This can't be opened: {error.strerror}.")
