"""The `alkort` command."""

import argparse
import contextlib
import io
import os
import shutil
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from alkort.bots import LEVELS
from alkort.cli.arena import command as arena
from alkort.cli.arena.contest import Contest
from alkort.cli.bot_site import BotServer, page_with, service_worker_for
from alkort.cli.bot_source import check_imports, source_of
from alkort.cli.errors import CommandError
from alkort.cli.server import USUAL_PORT, SiteServer
from alkort.rules import Rules
from alkort.table.bot_fault import BotFault

PACKAGED_SITE = Path(__file__).parent / "site"
CHECKOUT_SITE = Path(__file__).parents[2] / "dist"

PORTS_TO_TRY = 10
LAST_PORT = 65535


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows console or a pipe may know only ASCII.
    try:
        if options.command == "replay":
            from alkort.cli import replay  # Here, since each of the arena's workers imports this file.

            replay.tell(options.file)
        elif options.command == "arena":
            arena.run(options)
        elif options.command == "serve":
            serve(_built(options.site), options.port, options.bot, open_browser=not options.no_browser)
        else:
            export(_built(options.site), options.folder, options.bot)
    except (BotFault, CommandError, OSError) as error:
        _complain(error)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _complain(error: Exception) -> None:
    lines = [str(error)]
    if isinstance(error, OSError) and error.filename:
        lines = [f"{error.filename}: {error.strerror}"]
    elif isinstance(error, BotFault) and error.line:
        lines.append(f"    {error.line_in(source_of(Path(error.path)))}")
    print("alkort: " + "\n".join([*lines, *getattr(error, "__notes__", ())]), file=sys.stderr)


def serve(site: Path, port: int, bot: Path | None, *, open_browser: bool) -> None:
    new_server = partial(BotServer, bot, site) if bot else partial(SiteServer, site)
    try:
        _try_out(bot)
    except BotFault as fault:
        _complain(fault)  # It can be mended while the site is up.
    with _listen(new_server, port) as server, contextlib.suppress(KeyboardInterrupt):
        server.compress_ahead()
        if port not in (0, server.server_port):
            print(f"Port {port} is busy. Matches saved there will not show at this address.")
        print(f"Alkort is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def export(site: Path, folder: Path, bot: Path | None) -> None:
    """Copy the site to a new or empty folder, or over an earlier export."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, not a folder.")
    if folder.resolve().is_relative_to(site.resolve()):
        raise CommandError(f"{folder} is within the site that would be copied.")
    clashes = sorted(entry.name for entry in site.iterdir() if (folder / entry.name).exists())
    if clashes and not is_site(folder):
        raise CommandError(f"{folder} already has {', '.join(clashes)}. Choose another folder.")
    _try_out(bot)
    page = page_with(site, bot, source_of(bot)) if bot else None
    shutil.copytree(site, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    if page:
        (folder / "index.html").write_bytes(page)
        (folder / "sw.js").write_bytes(service_worker_for(site, page))
    print(f"Wrote the site to {folder}. Any static host can serve it, from any path.")


def is_site(folder: Path) -> bool:
    return any(folder.glob("assets/alkort-*"))


def _try_out(bot: Path | None) -> None:
    """Raises `BotFault` if the file would fail in the browser before its first move."""
    if bot:
        check_imports(bot)
        Contest((str(bot), LEVELS[0]), Rules(), seed=1).load()


def _built(chosen: Path | None) -> Path:
    for site in [chosen] if chosen else [PACKAGED_SITE, CHECKOUT_SITE]:
        if is_site(site):
            return site
    if chosen:
        raise CommandError(f"There is no built site in {chosen}.")
    raise CommandError(
        "There is no built site. Install the wheel of a release, which has one and needs no Node."
        " In a checkout, run `make site`."
    )


def _listen(new_server: Callable[[int], SiteServer], port: int) -> SiteServer:
    for candidate in range(port, min(port + PORTS_TO_TRY, LAST_PORT + 1)):
        with contextlib.suppress(OSError):
            return new_server(candidate)
    return new_server(0)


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

    arena.add_arguments(commands.add_parser("arena", help="measure one bot against another"))

    replaying = commands.add_parser("replay", help="print a record, trick by trick")
    replaying.add_argument("file", type=Path, metavar="FILE")

    for command in (serving, exporting):
        command.add_argument("--bot", type=Path, metavar="FILE", help="add a Python file with choose(view)")
        command.add_argument("--site", type=Path, metavar="DIR", help="a build other than the installed one")
    return parser
