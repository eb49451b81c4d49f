"""Export and import of everything stored, and what has been set aside."""

from functools import partial

from alkort.app.progress.intake import Intake
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Row, Screen
from alkort.steps import Steps
from alkort.storage import backup
from alkort.storage.backup import BadExport, Imported, Refusal
from alkort.storage.settings import CHOICES, SETTINGS
from alkort.storage.store import ASIDE, Store
from alkort.words import N_, _, ngettext
from alkort.words.dates import file_date

_REFUSALS = {
    Refusal.TOO_LARGE: N_("This is far too large to be an export. Nothing was changed."),
    Refusal.NOT_AN_EXPORT: N_("This is not an export from Alkort. Nothing was changed."),
    Refusal.DAMAGED: N_("This export is damaged or cut short. Nothing was changed."),
    Refusal.NEWER: N_("This export is from a newer Alkort. Reload the page while online, then try again."),
}
_KINDS = {
    "match": N_("A saved match"),
    "settings": N_("Settings"),
    "statistics": N_("Statistics"),
    "tallies": N_("Score keeper"),
}


class YourData(Intake):
    kind = "data"
    max_bytes = backup.MAX_BYTES

    def __init__(self, device: Device, nav: Navigator) -> None:
        super().__init__(device.clock)
        self.store = device.store
        self.file_name = f"alkort-data-{file_date(device.clock.now())}.json"
        self._page = device.page
        self._nav = nav

    def title(self) -> str:
        return _("Your data")

    def export(self) -> str:
        return backup.export(self.store)

    def set_aside(self) -> list[Row]:
        def look_at(key: str) -> None:
            self._nav.open(SetAside(self.store, self._nav, key))

        return [
            Row(Action("look", _kind_of(key), partial(look_at, key)), key) for key in self.store.keys(ASIDE)
        ]

    def taking(self, data: str | bytes) -> Steps[None]:
        before = self.store.read(SETTINGS) or {}
        try:
            imported = yield from backup.importing(self.store, data)
        except BadExport as refused:
            self.tell(partial(_, _REFUSALS[refused.refusal]), is_refused=True)
            return
        for name, value in (self.store.read(SETTINGS) or {}).items():
            choice = CHOICES.get(name)
            if value != before.get(name) and choice and choice.remembered and choice.allows(value):
                yield
                self._page.choose(name, value)
        yield
        self.tell(partial(_account, imported, is_saved=self.store.lasts))


class SetAside(Screen):
    kind = "set_aside"

    def __init__(self, store: Store, nav: Navigator, key: str) -> None:
        self.key = key
        self.text = store.text(key) or ""
        self.outcome = ""
        self._store = store
        self._nav = nav

    def title(self) -> str:
        return _("Set aside")

    def restore(self) -> None:
        if backup.restore(self._store, self.key):
            self._nav.close(self)
        else:
            self.outcome = _("This Alkort still can’t read it. A later one may.")
            self.changed()

    def delete(self) -> None:
        def for_good() -> None:
            self._store.remove(self.key)
            self._nav.close(self)

        self._nav.ask(_("Delete it for good?"), _("This can’t be undone."), _("Delete"), for_good)


def _kind_of(aside_key: str) -> str:
    kind = _KINDS.get(backup.original_key(aside_key).partition(".")[0])
    return _(kind) if kind else _("Other data")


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
