"""Modal panels. Escape, Back and the backdrop close them, and the table waits while one is open."""

from collections.abc import Callable, Mapping
from itertools import count

from pyscript import document, window

from alkort.ui import dom
from alkort.ui.dom import Element, Event
from alkort.words import _

_numbers = count()


class Panel:
    """Opens at once, holding `content`. Closing it removes it and frees its listeners."""

    def __init__(
        self, title: str, *content: Element, wide: bool = False, on_close: Callable[[], object] | None = None
    ) -> None:
        self.dialog = document.getElementById("blank-panel").content.firstElementChild.cloneNode(True)
        self.heading = dom.find(self.dialog, "h2")
        self.body = dom.find(self.dialog, ".panel-body")
        self.listeners = dom.Listeners()
        self._on_close = on_close

        self.dialog.removeAttribute("id")
        self.dialog.classList.toggle("wide", wide)
        self.heading.id = f"panel-{next(_numbers)}"
        self.heading.textContent = title
        for labelled in (self.dialog, self.body):
            labelled.setAttribute("aria-labelledby", self.heading.id)
        self.body.replaceChildren(*content)
        self.listeners.on(self.dialog, "close", self._closed)
        document.body.append(self.dialog)
        window.alkort.openPanel(self.dialog)

    def actions(self, handlers: Mapping[str, Callable[[], object]]) -> None:
        """Say what each `[data-action]` button in the panel does."""
        self.listeners.actions(self.dialog, handlers)

    def close(self) -> None:
        self.dialog.close()

    def _closed(self, _event: Event) -> None:
        self.listeners.release()
        self.dialog.remove()
        if self._on_close:
            self._on_close()


def button(label: str, action: str, primary: bool = False) -> Element:
    element = dom.make("button", "primary" if primary else "", label)
    element.type = "button"
    element.dataset.action = action
    return element


def ask(title: str, question: str, yes: str, on_yes: Callable[[], object]) -> None:
    """Our own `confirm`, which a sandboxed frame would block."""
    buttons = dom.make("div", "buttons")
    buttons.append(button(_("Cancel"), "cancel"), button(yes, "confirm", primary=True))
    panel = Panel(title, dom.make("p", text=question), buttons)

    def confirm() -> None:
        panel.close()
        on_yes()

    panel.actions({"cancel": panel.close, "confirm": confirm})
