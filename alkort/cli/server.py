"""A small server for the built site, on loopback, with its production headers and brotli."""

import functools
import mimetypes
import os
import re
import sys
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

import brotli

from alkort.cli.headers import headers_for

LOOPBACK = "127.0.0.1"
# Browsers keep saves by address, so the same port is used whenever it is free.
USUAL_PORT = 8044
BROTLI_QUALITY = 9
COMPRESSIBLE = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm", ".webmanifest", ".zip"}


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"
    # Python's own table, since the system's may be wrong (on Windows, .js can be text/plain).
    extensions_map = mimetypes.MimeTypes().types_map[True] | {".woff2": "font/woff2", ".webp": "image/webp"}

    def send_head(self) -> BytesIO | None:
        """Unlike the library's, this compresses, lists no folder, and sees every change."""
        self.directory = str(self.server.folder)
        path = urlsplit(self.path).path
        file = Path(self.translate_path(path + "index.html" if path.endswith("/") else path))
        if not os.path.isfile(file):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        body, kind = self.server.content_of(file), self.guess_type(file)
        headers = {
            "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
            "ETag": f'W/"{zlib.crc32(body):x}-{len(body):x}"',
            "Vary": "Accept-Encoding",
        } | self.server.headers_at(unquote(path))
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.answer(headers, b"", HTTPStatus.NOT_MODIFIED)
        if file.suffix in COMPRESSIBLE and "br" in re.findall(
            r"\w+", self.headers.get("Accept-Encoding", "")
        ):
            return self.answer(headers | {"Content-Encoding": "br"}, compressed(body))
        return self.answer(headers, body)

    def answer(self, headers: dict[str, str], body: bytes, status: HTTPStatus = HTTPStatus.OK) -> BytesIO:
        """Send the status and the headers, and return the body that goes with them."""
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a line on each request."""


class SiteServer(ThreadingHTTPServer):
    """Serves the files in `folder`. Port 0 takes any free one."""

    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0, handler: type[SiteHandler] = SiteHandler) -> None:
        super().__init__((LOOPBACK, port), handler)
        self.folder = folder

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def content_of(self, file: Path) -> bytes:
        return file.read_bytes()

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
