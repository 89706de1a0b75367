"""The site's own server, made to cache as GitHub Pages does and to note what it sends."""

import time
from contextlib import contextmanager
from threading import Lock, Thread

from gripbook.publish import server

PREFIX = "/gripbook/"


class Host(server._Server):
    """`sent` lists (path, bytes on the wire). `bits_a_second` slows it, as one link shared by all requests."""

    def __init__(self, folder, prefix, port):
        super().__init__(folder, prefix, port)
        self.RequestHandlerClass = _Handler
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.sent = []
        self.bits_a_second = None
        self.cache_seconds = 600
        self.headers = {}
        self.link = Lock()

    def handle_error(self, request, client_address):
        """A browser that closes mid-download is no fault."""


class _Handler(server._Handler):
    def send_header(self, keyword, value):
        if keyword == "Cache-Control":
            value = f"max-age={self.server.cache_seconds}"
            for name, text in self.server.headers.items():
                super().send_header(name, text)
        if keyword == "Content-Length":
            self.server.sent.append((self.path.removeprefix(self.server.prefix), int(value)))
        super().send_header(keyword, value)

    def setup(self):
        super().setup()
        if self.server.bits_a_second:
            self.wfile.write = self._write_slowly

    def _write_slowly(self, data):
        for start in range(0, len(data), 16_000):
            piece = data[start : start + 16_000]
            with self.server.link:
                time.sleep(len(piece) * 8 / self.server.bits_a_second)
            self.connection.sendall(piece)


@contextmanager
def hosting(folder, prefix=PREFIX, port=0):
    host = Host(folder, prefix, port)
    Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield host
    finally:
        host.shutdown()
        host.server_close()
