"""The user's cache folder. Entries are named by what they were made from, so none is ever stale."""

import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path


def folder() -> Path:
    return Path(os.environ.get("GRIPBOOK_CACHE") or user_cache_path("gripbook")).resolve()


def digest(*parts: str | bytes) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()


def entry(kind: str, key: Iterable[str | bytes]) -> Path:
    return folder() / kind / digest(*key)[:32]


def store(path: Path, content: bytes) -> None:
    """Writes by renaming, so that a build running alongside sees the whole file or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{uuid4().hex}")
    draft.write_bytes(content)
    draft.replace(path)


def remembered(kind: str, key: Iterable[str | bytes], make: Callable[[], bytes]) -> bytes:
    path = entry(kind, key)
    if not path.exists():
        store(path, make())
    return path.read_bytes()
