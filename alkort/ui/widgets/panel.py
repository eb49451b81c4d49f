"""Modal panels. Escape, Back and the backdrop close them, and the table waits while one is open."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Generic, TypeVar

from pyscript import document

from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Screen
from alkort.table.cast import EMBLA, Character
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element

Shown = TypeVar("Shown", bound=Screen)

_numbers = count()


class Panel(Generic[Shown]):
    """Shows a screen's template as `root`. Subclasses `build` what stays, and `draw` what changes."""

    def __init__(self, screen: Shown, nav: Navigator) -> None:
        self.screen = screen
        self.nav = nav
        self.listeners = dom.Listeners()
        feature = "learn" if screen.kind == "clues" else type(screen).__module__.split(".")[2]
        self.root = dom.template(f"app/{feature}/{screen.kind}")
        self.dialog = self._blank()
        self.heading, self.body = dom.find(self.dialog, "h2"), dom.find(self.dialog, ".panel-body")

        self.dialog.removeAttribute("id")
        self.heading.id, self.heading.textContent = f"panel-{next(_numbers)}", screen.title()
        for labelled in (self.dialog, self.body):
            labelled.setAttribute("aria-labelledby", self.heading.id)
        self.body.replaceChildren(self.root)
        self.listeners.on(self.dialog, "close", lambda _event: nav.close(screen))
        self.build()
        self.draw()
        document.body.append(self.dialog)
        self.dialog.showModal()

    def _blank(self) -> Element:
        return dom.find(document, "#blank-panel").content.firstElementChild.cloneNode(True)

    def build(self) -> None:
        pass

    def draw(self) -> None:
        pass

    def find(self, selector: str) -> Element:
        return dom.find(self.dialog, selector)

    def actions(self, handlers: Mapping[str, Callable[[], object]]) -> None:
        """Say what each `[data-action]` button in the panel does."""
        self.listeners.actions(self.dialog, handlers)

    def close(self) -> None:
        self.listeners.release()
        self.dialog.close()
        self.dialog.remove()


class Page(Panel[Shown]):
    """A panel that takes the whole window, with some of the cast at the head of the table."""

    hosts: tuple[Character, ...] = (EMBLA,)

    def _blank(self) -> Element:
        frame = dom.template("app/shell/page")
        for host in self.hosts:
            dom.find(frame, ".hosts").append(face := dom.make("span", "portrait"))
            face.dataset.portrait = host.portrait
        return frame


def button(label: str, action: str, primary: bool = False) -> Element:
    element = dom.make("button", "primary" if primary else "", label)
    element.setAttribute("type", "button")
    element.dataset.action = action
    return element
