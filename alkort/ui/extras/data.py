"""Export and import of everything stored, and what has been set aside."""

from collections.abc import Generator
from typing import TYPE_CHECKING

from alkort.storage import backup
from alkort.storage.backup import BadExport, Imported, Refusal
from alkort.storage.settings import CHOICES, SETTINGS
from alkort.storage.store import ASIDE
from alkort.ui import dom, page
from alkort.ui.extras.intake import Intake
from alkort.ui.extras.keeping import keeping_note
from alkort.ui.extras.rows import on_row, row_element, set_rows
from alkort.ui.extras.sharing import change_offer, offer_text, stress
from alkort.ui.panel import Panel, ask, button
from alkort.words import N_, _, ngettext
from alkort.words.dates import file_date

if TYPE_CHECKING:
    from alkort.ui.app import App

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


def open_data(app: "App") -> None:
    DataPanel(app)


class DataPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._set_aside: list[str] = []
        self._content = content = dom.template(__file__, "data.html")
        listeners = Panel(_("Your data"), content).listeners
        self._offer = offer_text(listeners, "", _("The export, as text"), file_name="alkort.json", rows=2)
        stress(self._offer)
        self._intake = Intake(
            listeners, app.clock, self._importing, verb=_("Import"), max_bytes=backup.MAX_BYTES, rows=2
        )
        dom.find(content, "p").after(keeping_note(app, listeners, offer_export=False))
        dom.find(content, '[data-part="export"]').append(self._offer)
        dom.find(content, '[data-part="import"]').append(self._intake.element)
        on_row(listeners, content, "look", lambda index: self._look_at(self._set_aside[index]))
        self._refresh()

    def _refresh(self) -> None:
        store = self._app.store
        change_offer(
            self._offer, backup.export(store), f"alkort-data-{file_date(self._app.clock.now())}.json"
        )
        self._set_aside = store.keys(ASIDE)
        section = dom.find(self._content, '[data-part="aside"]')
        section.hidden = not self._set_aside
        rows = [row_element("look", _kind_of(key), key) for key in self._set_aside]
        set_rows(dom.find(section, ".rows"), rows)

    def _importing(self, data: str | bytes) -> Generator[None, None, None]:
        store = self._app.store
        before = store.read(SETTINGS) or {}
        try:
            imported = yield from backup.importing(store, data)
        except BadExport as refused:
            self._intake.refuse(_(_REFUSALS[refused.refusal]))
            return
        for name, value in (store.read(SETTINGS) or {}).items():
            if value != before.get(name) and _is_allowed(name, value):
                yield
                page.choose(name, value)
        yield
        self._refresh()
        self._intake.accept(_account(imported, is_saved=store.lasts))

    def _look_at(self, key: str) -> None:
        store = self._app.store
        buttons, outcome = dom.make("div", "buttons"), dom.make("p", "wrong outcome")
        outcome.setAttribute("role", "alert")
        buttons.append(button(_("Try to restore it"), "restore"), button(_("Delete"), "delete"))
        panel = Panel(_("Set aside"), on_close=self._refresh)
        text = store.text(key) or ""
        offer = offer_text(
            panel.listeners, text, key.removeprefix(ASIDE), file_name=f"alkort-{key}.txt", rows=5
        )
        panel.body.append(offer, buttons, outcome)

        def restore() -> None:
            if backup.restore(store, key):
                panel.close()
            else:
                outcome.textContent = _("This Alkort still can’t read it. A later one may.")

        def delete() -> None:
            store.remove(key)
            panel.close()

        panel.actions(
            {
                "restore": restore,
                "delete": lambda: ask(
                    _("Delete it for good?"), _("This can’t be undone."), _("Delete"), delete
                ),
            }
        )


def _kind_of(aside_key: str) -> str:
    return _(_KINDS.get(backup.original_key(aside_key).partition(".")[0], N_("Other data")))


def _is_allowed(name: str, value: str) -> bool:
    choice = CHOICES.get(name)
    if choice is None or not choice.remembered:
        return False
    return value in choice.allowed if choice.allowed else len(value) <= choice.max_length


def _account(imported: Imported, *, is_saved: bool) -> str:
    if not (imported.changed or imported.set_aside):
        return _("Everything in this export was already here.")
    lines = [
        _("Imported.")
        if is_saved
        else _("Imported, but only until you close the page: it can’t be saved here.")
    ]
    if count := len(imported.set_aside):
        pattern = ngettext(
            "{count} item could not be read, and is set aside.",
            "{count} items could not be read, and are set aside.",
            count,
        )
        lines.append(pattern.format(count=count))
    return " ".join(lines)
