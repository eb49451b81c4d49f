"""A warning where the browser may clear what is stored, with the two remedies: to install, and to export."""

from typing import TYPE_CHECKING

from pyscript import document, window

from alkort.ui import dom
from alkort.ui.dom import Element
from alkort.words import _

if TYPE_CHECKING:
    from alkort.ui.app import App


def keeping_note(app: "App", listeners: dom.Listeners, *, offer_export: bool) -> Element:
    note = dom.template(__file__, "keeping.html")
    menu_install = dom.or_none(document.querySelector('[data-action="install"]:not([hidden])'))
    install = dom.find(note, '[data-action="install-game"]')
    install.hidden = menu_install is None
    dom.find(note, '[data-action="open-data"]').hidden = not offer_export

    def on_install() -> None:
        install.hidden = True
        menu_install.click()

    def show(is_kept: object) -> None:
        note.hidden = is_kept is True

    listeners.actions(note, {"install-game": on_install, "open-data": lambda: app.open("data")})
    if app.store.lasts:
        lines = [_("This browser may clear the game’s data. Safari does after seven days without a visit.")]
        if menu_install is None:
            lines.append(
                _("To keep it, export it, or choose Install or Add to Home Screen in the browser’s menu.")
            )
        else:
            lines.append(_("To keep it, install the game or export it."))
    else:
        lines = [_("This browser is not saving the game’s data. Export it before you close the page.")]
    dom.fill(note, {"p": " ".join(lines)})
    if app.store.lasts and hasattr(window.navigator, "storage"):
        window.navigator.storage.persisted().then(dom.guarded(show), dom.guarded(show))
    return note
