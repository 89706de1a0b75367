"""The user's cache folder. Entries are named by what they were made from, so none is ever stale.

Each begins with a checksum, and one that doesn't match it counts as missing.
"""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

from gripbook.publish.errors import BuildError

# In every name, so that releases that write entries differently can share the folder.
_FORMAT = "checksum first"


def folder() -> Path:
    return Path(os.environ.get("GRIPBOOK_CACHE") or user_cache_path("gripbook")).resolve()


def digest(*parts: str | bytes) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()


def entry(kind: str, key: Iterable[str | bytes]) -> Path:
    return folder() / kind / digest(_FORMAT, *key)[:32]


def recall(path: Path) -> bytes | None:
    """What was stored there, or None if it is missing or damaged."""
    try:
        checksum, _, content = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return content if checksum == digest(path.name, content).encode() else None


def store(path: Path, content: bytes) -> None:
    """Writes by renaming, so that a build running alongside sees the whole file or none."""
    with writing(path):
        draft = path.with_name(f"{path.name}.{uuid4().hex}")
        try:
            draft.write_bytes(digest(path.name, content).encode() + b"\n" + content)
            if path.is_dir():
                shutil.rmtree(path)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Makes the folder that `path` goes in, and explains a failure to write there."""
    try:
        if path.parent.is_file():
            path.parent.unlink(missing_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise BuildError(
            f"Could not write to the cache folder {folder()}: {error.strerror or error}. "
            "Put that right, or set GRIPBOOK_CACHE to another folder."
        ) from None


def remembered(kind: str, key: Iterable[str | bytes], make: Callable[[], bytes]) -> bytes:
    path = entry(kind, key)
    if (content := recall(path)) is None:
        store(path, content := make())
    return content
