"""The `alkort` command."""

import argparse
import contextlib
import os
import shutil
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from alkort.cli import replay
from alkort.cli.server import SiteServer

PACKAGED_SITE = Path(__file__).parent / "site"
CHECKOUT_SITE = Path(__file__).parents[2] / "dist"

# Browsers keep saves by address, so the same port is used whenever it is free.
USUAL_PORT = 8044
PORTS_TO_TRY = 10
LAST_PORT = 65535


class CommandError(Exception):
    """A failure to report in one line."""


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if options.command == "replay":
        return replay.main(options.file)
    try:
        if options.command == "serve":
            serve(_built(options.site), options.port, open_browser=not options.no_browser)
        else:
            export(_built(options.site), options.folder)
    except (CommandError, OSError) as error:
        print(f"alkort: {error}", file=sys.stderr)
        return 1
    return 0


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    with _listen(site, port) as server, contextlib.suppress(KeyboardInterrupt):
        server.compress_ahead()
        if port not in (0, server.server_port):
            print(f"Port {port} is busy. Matches saved there will not show at this address.")
        print(f"Alkort is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def export(site: Path, folder: Path) -> None:
    """Copy the site to a new or empty folder, or over an earlier export."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, not a folder.")
    if folder.resolve().is_relative_to(site.resolve()):
        raise CommandError(f"{folder} is within the site that would be copied.")
    clashes = sorted(entry.name for entry in site.iterdir() if (folder / entry.name).exists())
    if clashes and not is_site(folder):
        raise CommandError(f"{folder} already has {', '.join(clashes)}. Choose another folder.")
    shutil.copytree(site, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    print(f"Wrote the site to {folder}. Any static host can serve it, from any path.")


def is_site(folder: Path) -> bool:
    return any(folder.glob("assets/alkort-*"))


def _built(chosen: Path | None) -> Path:
    for site in [chosen] if chosen else [PACKAGED_SITE, CHECKOUT_SITE]:
        if is_site(site):
            return site
    if chosen:
        raise CommandError(f"There is no built site in {chosen}.")
    raise CommandError("There is no built site. Install again with Node 20 at hand, or run `make site`.")


def _listen(site: Path, port: int) -> SiteServer:
    for candidate in range(port, min(port + PORTS_TO_TRY, LAST_PORT + 1)):
        with contextlib.suppress(OSError):
            return SiteServer(site, candidate)
    return SiteServer(site)


def _has_screen() -> bool:
    """Without one, `webbrowser` may take over the terminal with a text browser."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= LAST_PORT):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {LAST_PORT}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="alkort", description="Alkort, Iceland's old trick-taking card game."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    serving = commands.add_parser("serve", help="play in your browser")
    serving.add_argument(
        "--port", type=_port, default=USUAL_PORT, help="the first to try (default: %(default)s)"
    )
    serving.add_argument("--no-browser", action="store_true", help="only print the address")

    exporting = commands.add_parser("export", help="write the site to a folder, to host it yourself")
    exporting.add_argument("folder", type=Path, metavar="DIR")

    replaying = commands.add_parser("replay", help="print a record, trick by trick")
    replaying.add_argument("file", metavar="FILE")

    for command in (serving, exporting):
        command.add_argument("--site", type=Path, metavar="DIR", help="a build other than the installed one")
    return parser
