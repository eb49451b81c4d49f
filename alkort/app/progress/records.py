"""Opens a record, or a link that was pasted in its place."""

from functools import partial

from alkort.app.progress.intake import Intake
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.sources import link_to
from alkort.record import Cause, RecordError
from alkort.record.reader import reading
from alkort.record.text import MAX_BYTES, decoded
from alkort.steps import Steps
from alkort.storage.fragment import link_in
from alkort.storage.link import fragment_of
from alkort.table.seating import Player, SeatedMatch
from alkort.together.invitation import MARK, invitation_in
from alkort.words import _
from alkort.words.record import why_refused


class Records(Intake):
    kind = "records"
    max_bytes = MAX_BYTES

    def __init__(self, device: Device, nav: Navigator) -> None:
        super().__init__(device.clock)
        self._nav = nav

    def title(self) -> str:
        return _("Open a record")

    def taking(self, data: str | bytes) -> Steps[None]:
        try:
            match = yield from reading(data)
        except RecordError as error:
            # An installed game has no address bar, so this is its only way in for a link.
            if error.cause is Cause.NO_HEADING and (fragment := link_in(decoded(data))):
                self._nav.open(("link", fragment))
            elif error.cause is Cause.NO_HEADING and (invitation := invitation_in(decoded(data))):
                self._nav.go(("invitation", MARK + invitation))
            else:
                self.tell(partial(why_refused, error), is_refused=True)
            return
        if self.is_shown:
            players = (Player(_("Seat {number}").format(number=seat)) for seat in range(match.rules.players))
            self._nav.open(("record", fragment_of(link_to(SeatedMatch("", match, tuple(players))))))
