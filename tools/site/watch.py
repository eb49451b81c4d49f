"""`make watch`: serves the site, and rebuilds and reloads it when a source file changes.

The reloading is added as pages are served, so no build holds any of it.
"""

import argparse
import contextlib
import subprocess
import sys
import threading
from io import BytesIO
from pathlib import Path

import watchfiles

from alkort.cli.server import SiteHandler, SiteServer
from tools.paths import BUILD, ROOT

# Not `make play`'s port, where a service worker may be serving a stored release.
USUAL_PORT = 8144
SOURCES = ("alkort", "static", "tools", "index.html", "pyscript.toml", "netlify.toml")
RELOADER = b'new EventSource("_watch").onmessage = () => location.reload();'


class WatchHandler(SiteHandler):
    server: "WatchServer"

    def send_head(self) -> BytesIO | None:
        if self.path == "/_watch.js":
            return self.answer({"Content-Type": "text/javascript"}, RELOADER)
        if self.path != "/_watch":
            return super().send_head()
        rebuilt = self.server.rebuilt
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Connection", "close")
        self.end_headers()
        rebuilt.wait()
        return BytesIO(b"data: rebuilt\n\n")


class WatchServer(SiteServer):
    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__(folder, port, WatchHandler)
        self.rebuilt = threading.Event()

    def content_of(self, file: Path) -> bytes:
        if file.name == "sw.js":
            return b""  # The real one would go on serving the build before.
        content = super().content_of(file)
        return content + b'<script src="_watch.js"></script>' if file.suffix == ".html" else content

    def reload_pages(self) -> None:
        rebuilt, self.rebuilt = self.rebuilt, threading.Event()
        rebuilt.set()


def build(folder: Path) -> bool:
    """In a process of its own, since the build's code may be what changed."""
    return (
        subprocess.run([sys.executable, "-m", "tools.site", "--whole", "--out", folder], cwd=ROOT).returncode
        == 0
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site.watch", description=__doc__)
    parser.add_argument("--port", type=int, default=USUAL_PORT, help="0 takes any (default: %(default)s)")
    port = parser.parse_args().port
    try:
        server = WatchServer(BUILD / "watch", port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {port} cannot be used ({error}). Choose another with --port.")
    with server.running(), contextlib.suppress(KeyboardInterrupt):
        # An empty answer comes once the watcher is up, so an edit during the first build is not missed.
        edits = watchfiles.watch(*(ROOT / name for name in SOURCES), yield_on_timeout=True, rust_timeout=200)
        next(edits)
        build(server.folder)
        print(f"Alkort is at {server.url} and follows your edits (Ctrl+C stops it)", flush=True)
        for changes in edits:
            if changes and build(server.folder):
                server.reload_pages()


if __name__ == "__main__":
    main()
