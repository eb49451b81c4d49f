"""The dialog that a screen's template stands in: a panel or a page."""

from itertools import count

from pyscript import document

from alkort.app.shell.screen import Frame, Screen
from alkort.ui.bind import Binding
from alkort.ui.browser import dom

_numbers = count()


class DialogView:
    """Escape, Back and a panel's backdrop close it, and the table waits while it is open."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._binding = Binding(dom.template(f"app/{screen.template}"))
        if screen.frame is Frame.PAGE:
            dialog = dom.template("app/shell/page")
            for host in screen.hosts:
                dom.find(dialog, ".company").append(face := dom.make("span", "portrait"))
                face.dataset.portrait = host.portrait
        else:
            dialog = dom.find(document, "#blank-panel").content.firstElementChild.cloneNode(True)
            dialog.removeAttribute("id")
        self._dialog, self._heading, body = dialog, dom.find(dialog, "h2"), dom.find(dialog, ".panel-body")
        self._heading.id = f"panel-{next(_numbers)}"
        for labelled in (dialog, body):
            labelled.setAttribute("aria-labelledby", self._heading.id)
        body.replaceChildren(self._binding.root)
        self._binding.listeners.on(dialog, "close", lambda _event: screen.nav.close(screen))
        self.draw()
        document.body.append(dialog)
        dialog.showModal()

    def draw(self) -> None:
        self._heading.textContent = self._screen.title()
        self._binding.show(self._screen.values())
        if self._dialog.isConnected:
            dom.mend_focus(self._dialog)

    def close(self) -> None:
        self._binding.remove()
        self._dialog.close()
        self._dialog.remove()
