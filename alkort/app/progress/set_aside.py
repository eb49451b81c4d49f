"""Stored documents that could not be read, to keep, restore or delete."""

from functools import partial

from alkort.app.shell.app import App
from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.screen import Action, Panel, Row
from alkort.storage import backup
from alkort.words import N_, _

_KINDS = {
    "match": N_("A saved match"),
    "settings": N_("Settings"),
    "statistics": N_("Statistics"),
    "tallies": N_("Score keeper"),
}


def row(app: App, key: str) -> Row:
    def restore() -> None:
        if backup.restore(app.store, key):
            app.nav.close(panel)
        else:
            app.page.notify(_("This Alkort still can’t read it. A later one may."), is_brief=True)

    def delete() -> None:
        app.store.remove(key)
        app.nav.close(panel)

    values = {
        "offer": Offer(_("Download"), app.store.text(key) or "", Way.DOWNLOAD, f"alkort-{key}.txt"),
        "restore": restore,
        "delete": partial(
            app.nav.ask, _("Delete it for good?"), _("This can’t be undone."), _("Delete"), delete
        ),
    }
    kind = _KINDS.get(backup.original_key(key).partition(".")[0], N_("Other data"))
    panel = Panel(app, kind, "progress/set_aside", lambda: values)
    return Row(Action("look", panel.title(), partial(app.nav.open, panel)))
