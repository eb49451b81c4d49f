"""The one door for text: an export, a record or a link, from a file or pasted, goes where it belongs."""

import re
from functools import partial

from alkort.app.shell import sources
from alkort.app.shell.routes import Place, place_of_link
from alkort.app.shell.screen import Screen, Values, Words
from alkort.record import Cause, RecordError
from alkort.steps import Steps
from alkort.storage import backup
from alkort.storage.backup import BadExport, Imported
from alkort.storage.fragment import link_in, mended_text
from alkort.storage.settings import CHOICES, SETTINGS
from alkort.table import record
from alkort.table.clock import Task
from alkort.words import N_, _, ngettext
from alkort.words.play import refusal

MAX_BYTES = 20_000_000  # Several times what a browser stores for one site.

_NOT_TEXT = N_(
    "This file is not UTF-8 text. If it is a record or an export, save it again as UTF-8, or paste its text."
)


class Intake:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._outcome: Words = str
        self._is_refused = False
        self._pasted = ""

    def values(self) -> Values:
        return {
            "take": self.take,
            "paste": partial(setattr, self, "_pasted"),
            "take_pasted": lambda: self.take(self._pasted),
            "outcome": self._outcome(),
            "is_refused": self._is_refused,
        }

    def take(self, data: str | bytes | None) -> None:
        """None is a file that the browser could not read."""
        self._tell(str)
        if data is None:
            return self._refuse(N_("That file could not be read."))
        if len(data) > MAX_BYTES:
            return self._refuse(N_("This is over 20 MB, far more than any record or export."))
        try:
            text = data if isinstance(data, str) else data.decode("utf-8-sig")
        except UnicodeDecodeError:
            return self._refuse(_NOT_TEXT)
        if "\0" in text:
            return self._refuse(_NOT_TEXT)
        if not backup.is_export(text):
            return self._screen.work(self._opening(text))
        Task(self._screen.app.clock, self._importing(text))  # Leaving the page must not stop it halfway.
        return None

    def _opening(self, text: str) -> Steps[None]:
        nav = self._screen.nav
        try:
            nav.open(("overview", sources.own((yield from record.reading(text)))))
        except RecordError as error:
            if error.cause not in (Cause.EMPTY, Cause.NO_HEADING):
                self._tell(partial(why_refused, error), is_refused=True)
            elif place := _linked_in(text):  # An installed game has no address bar, and so no other way in.
                (nav.go if place[0] == "invitation" else nav.open)(place)
            elif text.strip():
                self._refuse(N_("This holds no record, link or export from Alkort."))
            else:
                self._refuse(N_("There is nothing here to read."))

    def _importing(self, text: str) -> Steps[None]:
        app = self._screen.app
        before = app.store.held(SETTINGS)
        try:
            imported = yield from backup.importing(app.store, text)
        except BadExport as refused:
            self._refuse(refused.flaw.value)
            return
        for name, value in app.store.held(SETTINGS).items():
            choice = CHOICES.get(name)
            if value != before.get(name) and choice and choice.remembered and choice.allows(value):
                yield
                app.page.choose(name, value)
        yield
        app.judging.resume()
        self._tell(partial(_account, imported, is_saved=app.store.lasts))

    def _refuse(self, why: str) -> None:
        self._tell(partial(_, why), is_refused=True)

    def _tell(self, outcome: Words, is_refused: bool = False) -> None:
        self._outcome, self._is_refused = outcome, is_refused
        self._screen.changed()


def why_refused(error: RecordError) -> str:
    if error.cause is Cause.NEWER:
        return _("This record is from a newer Alkort. Reload the page while online, then try again.")
    if error.cause is Cause.TOO_LARGE:
        return _("This is over 1 MB, far more than any record.")
    rule = refusal(error.violation).removesuffix(".") if error.violation else ""
    reason = _(error.cause.value).format(found=error.found, expected=error.expected, rule=rule)
    return _("Line {number}: {reason}.").format(number=error.line, reason=reason)


def _linked_in(text: str) -> Place | None:
    if fragment := link_in(text):
        return place_of_link(fragment)
    if invitation := re.search(r"(?i)(?<=#)table-.*|table-[0-9a-f]{32}.*", mended_text(text)):
        return place_of_link(invitation[0])
    if named := re.search(r"[?&;](?:(lesson|puzzle)=(\w+)|open=(tutorial|puzzles|daily)\b)", text):
        return tuple(filter(None, named.groups()))
    return None


def _account(imported: Imported, *, is_saved: bool) -> str:
    if not (imported.changed or imported.set_aside):
        return _("Everything in this export was already here.")
    unsaved = _("Imported, but only until you close the page: it can’t be saved here.")
    lines = [_("Imported.") if is_saved else unsaved]
    if count := len(imported.set_aside):
        pattern = ngettext(
            "{count} item could not be read, and is set aside.",
            "{count} items could not be read, and are set aside.",
            count,
        )
        lines.append(pattern.format(count=count))
    return " ".join(lines)
