"""Opens a record, or a link that was pasted in its place."""

from collections.abc import Generator
from typing import TYPE_CHECKING

from alkort.record import Cause, RecordError
from alkort.record.reader import reading
from alkort.record.text import MAX_BYTES
from alkort.table.seating import Player, SeatedMatch
from alkort.ui import dom
from alkort.ui.extras.intake import Intake
from alkort.ui.panel import Panel
from alkort.words import _
from alkort.words.record import why_refused

if TYPE_CHECKING:
    from alkort.ui.app import App


def open_records(app: "App") -> None:
    def take(data: str | bytes) -> Generator[None, None, None]:
        try:
            match = yield from reading(data)
        except RecordError as error:
            if error.cause is not Cause.NO_HEADING or not _follow_pasted_link(app, data):
                intake.refuse(why_refused(error))
            return
        from alkort.ui.extras.overview import open_overview

        yield
        if panel.dialog.open:
            names = (_("Seat {number}").format(number=seat) for seat in range(match.rules.players))
            open_overview(app, _("A recorded match"), SeatedMatch("", match, tuple(map(Player, names))))

    about = _("A record is a match written down as text. Open one to watch it, or to play the same cards.")
    panel = Panel(_("Open a record"), dom.make("p", text=about))
    intake = Intake(panel.listeners, app.clock, take, verb=_("Open"), max_bytes=MAX_BYTES, rows=6)
    panel.body.append(intake.element)


def _follow_pasted_link(app: "App", data: str | bytes) -> bool:
    """An installed game has no address bar, so this is its only way in for a link."""
    from alkort.storage.link import is_link

    fragment = data.partition("#")[2] if isinstance(data, str) else ""
    if found := "-" in fragment and is_link(fragment):
        app.open("link", fragment)
    return found
