"""Serves a built site on this machine the way GitHub Pages would: under a sub-path, gzipped, with its 404 page."""

import gzip
import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

from gripbook.publish.errors import BuildError

# Browsers insist on these, and a system's own table may lack them.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_COMPRESSED = ("text/", "application/json", "application/wasm", "application/manifest", "image/svg")


@contextmanager
def serving(folder: Path, prefix: str = "/", port: int = 0) -> Iterator[str]:
    """Yields the site's address, and stops serving afterwards."""
    try:
        server = _Server(folder, prefix, port)
    except OSError as error:
        raise BuildError(f"--port: can't use {port}: {error.strerror}. Choose another.") from None
    Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}{prefix}"
    finally:
        server.shutdown()
        server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, prefix: str, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder.resolve()
        self.prefix = prefix


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        file = self._file(unquote(address.path))
        if file and file.is_dir() and not address.path.endswith("/"):
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", address._replace(path=address.path + "/").geturl())
            self.end_headers()
        elif file and (page := file / "index.html" if file.is_dir() else file).is_file():
            self._send(HTTPStatus.OK, page)
        elif (missing := self.server.folder / "404.html").is_file():
            self._send(HTTPStatus.NOT_FOUND, missing)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def _file(self, path: str) -> Path | None:
        if not path.startswith(self.server.prefix) or "\0" in path:
            return None
        file = (self.server.folder / path.removeprefix(self.server.prefix)).resolve()
        return file if file.is_relative_to(self.server.folder) else None

    def _send(self, status: HTTPStatus, file: Path) -> None:
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        body = file.read_bytes()
        self.send_response(status)
        if kind.startswith(_COMPRESSED) and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        with suppress(ConnectionError):  # The reader moved on.
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests aren't worth a line each."""


@lru_cache(maxsize=256)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6, mtime=0)
