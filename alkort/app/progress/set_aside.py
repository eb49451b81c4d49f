"""Stored documents that could not be read, to keep, restore or delete."""

from functools import partial

from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.screen import Action, Row, Screen, Values
from alkort.storage import backup
from alkort.storage.store import ASIDE
from alkort.words import N_, _

_KINDS = {
    "match": N_("A saved match"),
    "settings": N_("Settings"),
    "statistics": N_("Statistics"),
    "tallies": N_("Score keeper"),
}


def rows(device: Device, nav: Navigator) -> list[Row]:
    screens = (SetAside(device, nav, key) for key in device.store.keys(ASIDE))
    return [Row(Action("look", screen.title(), partial(nav.open, screen)), "") for screen in screens]


class SetAside(Screen):
    template = "progress/set_aside"
    can_return = False

    def __init__(self, device: Device, nav: Navigator, key: str) -> None:
        super().__init__(device, nav)
        self._key = key
        self._has_failed = False

    def title(self) -> str:
        kind = _KINDS.get(backup.original_key(self._key).partition(".")[0])
        return _(kind) if kind else _("Other data")

    def values(self) -> Values:
        text, question = self.device.store.text(self._key) or "", _("Delete it for good?")
        return {
            "offer": Offer(_("Download"), text, Way.DOWNLOAD, f"alkort-{self._key}.txt"),
            "restore": self._restore,
            "delete": partial(self.nav.ask, question, _("This can’t be undone."), _("Delete"), self._delete),
            "outcome": _("This Alkort still can’t read it. A later one may.") if self._has_failed else "",
        }

    def _restore(self) -> None:
        if backup.restore(self.device.store, self._key):
            self.nav.close(self)
        else:
            self._has_failed = True
            self.changed()

    def _delete(self) -> None:
        self.device.store.remove(self._key)
        self.nav.close(self)
