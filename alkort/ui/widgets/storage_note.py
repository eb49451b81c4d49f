"""A warning where the browser may clear what is stored, with the two remedies: to install, and to export."""

from collections.abc import Callable

from pyscript import document, window

from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.words import _


def storage_note(lasts: bool, listeners: dom.Listeners, export: Callable[[], None] | None = None) -> Element:
    note = dom.template("ui/widgets/storage_note")
    menu_install, install = dom.find_action(document, "install"), dom.find_action(note, "install-game")
    install.hidden = menu_install.hidden
    dom.find_action(note, "open-data").hidden = export is None

    def on_install() -> None:
        install.hidden = True
        menu_install.click()

    listeners.actions(note, {"install-game": on_install} | ({"open-data": export} if export else {}))
    if lasts:
        warning = _("This browser may clear the game’s data.")
        advice = _("Safari does after seven days without a visit.") + " " + _remedy(not install.hidden)
    else:
        warning = _("This browser is not saving the game’s data.")
        advice = _("Export it before you close the page.")
    dom.fill(note, {"summary": warning, "p": advice})
    dom.set_attribute(note, "open", not lasts)
    note.hidden = lasts and document.body.hasAttribute("data-kept")
    return note


def _remedy(can_install: bool) -> str:
    if can_install:
        return _("To keep it, install the game or export it.")
    # Only Safari's engine has this, and it is true in an app that was added to the Home Screen or the Dock.
    if getattr(window.navigator, "standalone", None) is False:
        return _(
            "To keep it, export it. The game keeps it longer on the Home Screen, but starts empty there: "
            "import your export in it."
        )
    return _("To keep it, export it.")
