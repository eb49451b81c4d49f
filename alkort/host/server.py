"""A small server for the built site, on loopback, with its production headers and brotli."""

import functools
import mimetypes
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

import brotli

from alkort.host.headers import headers_for

LOOPBACK = "127.0.0.1"
BROTLI_QUALITY = 9
COMPRESSIBLE = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm", ".webmanifest", ".zip"}

# Python's own table, since the system's may be wrong (on Windows, .js can be text/plain).
TYPES = mimetypes.MimeTypes().types_map[True] | {".woff2": "font/woff2", ".webp": "image/webp"}


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        self.send_body(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a line on each request."""

    def _send_head(self) -> bytes:
        """Send the status and the headers, and return the body that goes with them."""
        path = unquote(urlsplit(self.path).path)
        file = self.server.file_at(path)
        if file is None:
            return self._answer(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found\n")
        stat = file.stat()
        edition = f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"'
        headers = {"Content-Type": _content_type(file), "ETag": edition, "Vary": "Accept-Encoding"}
        headers |= self.server.headers_at(path)
        if self.headers["If-None-Match"] == edition:
            return self._answer(HTTPStatus.NOT_MODIFIED, headers, b"")
        body = file.read_bytes()
        if (
            file.suffix in COMPRESSIBLE
            and "br" in self.headers.get("Accept-Encoding", "").replace(",", " ").split()
        ):
            return self._answer(HTTPStatus.OK, headers | {"Content-Encoding": "br"}, compressed(body))
        return self._answer(HTTPStatus.OK, headers, body)

    def _answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> bytes:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body


class SiteServer(ThreadingHTTPServer):
    """Serves the files in `folder`. Port 0 takes any free one."""

    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0, handler: type[SiteHandler] = SiteHandler) -> None:
        super().__init__((LOOPBACK, port), handler)
        self.folder = folder

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def file_at(self, path: str) -> Path | None:
        folder = self.folder.resolve()
        try:
            file = (folder / (path + "index.html" if path.endswith("/") else path).lstrip("/")).resolve()
            return file if file.is_relative_to(folder) and file.is_file() else None
        except (OSError, ValueError):  # A name that no file can have.
            return None

    def headers_at(self, path: str) -> dict[str, str]:
        rules = self.folder / "_headers"
        return headers_for(path, rules.read_text(encoding="utf-8")) if rules.exists() else {}

    def compress_ahead(self) -> None:
        """Do now what would otherwise hold up the first visit."""
        for file in self.folder.rglob("*"):
            if file.suffix in COMPRESSIBLE:
                compressed(file.read_bytes())

    @contextmanager
    def running(self) -> Iterator[Self]:
        """Serve in the background for the length of a `with` block."""
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield self
        finally:
            self.shutdown()
            self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves in the middle of a download is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@functools.lru_cache(maxsize=256)
def compressed(content: bytes) -> bytes:
    return bytes(brotli.compress(content, quality=BROTLI_QUALITY))


def _content_type(file: Path) -> str:
    kind = TYPES.get(file.suffix, "application/octet-stream")
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
