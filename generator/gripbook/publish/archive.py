"""Many files in one download, which js/archive.js reads.

The format is gzip of: one line of JSON, a list of [path, length], then the files end to end. Unlike a zip it is
compressed as a whole, which makes many similar files far smaller, and a browser opens it with no library.
"""

import json
import zlib
from collections.abc import Mapping

_GZIP = 31


def archive(files: Mapping[str, bytes]) -> bytes:
    return zlib.compress(joined(files), 9, _GZIP)


def joined(files: Mapping[str, bytes]) -> bytes:
    """An archive before it is compressed."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])
