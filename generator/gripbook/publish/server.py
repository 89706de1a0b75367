"""Serves a built site on this machine the way GitHub Pages would: under a sub-path, gzipped, with its 404 page."""

import errno
import gzip
import mimetypes
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

import ifaddr

from gripbook.publish.errors import BuildError

LOOPBACK = "127.0.0.1"

# Browsers insist on these, and a system's own table may lack them.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_COMPRESSED = ("text/", "application/json", "application/wasm", "application/manifest", "image/svg")


@contextmanager
def serving(folder: Path, prefix: str = "/", port: int = 0, host: str = LOOPBACK) -> Iterator[str]:
    """Yields the site's address, and stops serving afterwards."""
    try:
        server = _Server(folder, prefix, port, host)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            raise BuildError(f"--port: can't use {port}: {error.strerror}. Choose another.") from None
        raise BuildError(
            f"--host: “{host}” isn't an address of this computer. Use 0.0.0.0 to serve on all of its addresses."
        ) from None
    Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        bound = server.socket.getsockname()[0]
        yield f"http://{f'[{bound}]' if ':' in bound else bound}:{server.server_port}{prefix}"
    finally:
        server.shutdown()
        server.server_close()


def addresses_to_open(url: str) -> list[str]:
    """No browser can open 0.0.0.0, which means every address. For that: loopback, and then each of the others."""
    parts = urlsplit(url)
    bound = ip_address(parts.hostname or "")
    if not bound.is_unspecified:
        return [url]
    own = [ip_address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    hosts = [LOOPBACK, *(str(each) for each in own if not (each.is_loopback or each.is_link_local))]
    return [parts._replace(netloc=f"{host}:{parts.port}").geturl() for host in hosts]


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, prefix: str, port: int, host: str = LOOPBACK) -> None:
        # An empty host, as from an unset shell variable, is an error here. To `bind` it would mean every address.
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        self.address_family, *_, address = min(found)  # IPv4 comes first.
        super().__init__((str(address[0]), port), _Handler)
        self.folder = folder.resolve()
        self.prefix = prefix

    def server_bind(self) -> None:
        if self.address_family == socket.AF_INET6:  # So that :: takes IPv4 too, as it doesn't on Windows by default.
            self.socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        super().server_bind()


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
