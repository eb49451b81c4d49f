"""Adds a bot to a built site, with no Node. This is the only way in which code gets into one."""

import hashlib
import json
import re
from pathlib import Path

from alkort.cli.bot_source import source_of
from alkort.cli.errors import CommandError
from alkort.cli.server import SiteServer
from alkort.table.bot_fault import TIME_LIMIT_S
from alkort.table.own_bot import name_for

_NEWEST_PAGE = Path(__file__).with_name("newest-page.js")


def page_with(site: Path, file: Path, source: str) -> bytes:
    """The site's index.html, with the bot as data in it and the script that seats it."""
    page = (site / "index.html").read_text(encoding="utf-8")
    scripts = [next(site.glob(f"assets/bot-{part}-*.js"), None) for part in ("page", "worker")]
    if not (scripts[0] and scripts[1]) or 'id="own-bot"' in page:
        raise CommandError(f"The site in {site} has a bot already, or is too old to take one.")
    bot = {"name": name_for(file.stem), "path": file.name, "source": source, "limit": TIME_LIMIT_S * 1000}
    # No "</script>" in the source can then end the element.
    data = json.dumps(bot | {"worker": f"assets/{scripts[1].name}"}).replace("<", "\\u003c")
    added = (
        f'<script type="application/json" id="own-bot">{data}</script>'
        f'<script defer blocking="render" src="assets/{scripts[0].name}"></script>'
    )
    return page.replace("</head>", f"{added}</head>", 1).encode()


def service_worker_for(site: Path, page: bytes) -> bytes:
    """With a revision of its own for the page, so that a browser which has stored another takes this one."""
    revision = hashlib.sha256(page).hexdigest()[:12].encode()
    return re.sub(rb'(?<=url:"index.html",revision:")', revision, (site / "sw.js").read_bytes())


class BotServer(SiteServer):
    """Reads the bot's file again for each visit."""

    def __init__(self, file: Path, folder: Path, port: int = 0) -> None:
        self._file = file
        page_with(folder, file, source_of(file))  # Whatever is wrong with either is said before listening.
        super().__init__(folder, port)

    def content_of(self, file: Path) -> bytes:
        if file == self.folder / "sw.js":
            return _NEWEST_PAGE.read_bytes() + service_worker_for(self.folder, b"")
        if file != self.folder / "index.html":
            return super().content_of(file)
        try:
            source = source_of(self._file)
        except (CommandError, OSError) as error:
            source = f"raise OSError({str(error)!r})"  # The table shows it, like any fault of the bot's.
        return page_with(self.folder, self._file, source)
