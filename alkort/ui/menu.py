"""The main menu. Its HTML and CSS are in static/, since it shows before Python is up."""

from collections.abc import Callable

from pyscript import document

from alkort.app.shell.menu import Menu
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Event


class MenuView:
    def __init__(self, menu: Menu, open_named: Callable[[str], None]) -> None:
        self._menu = menu
        self._root = dom.find(document, "#menu")

        def on_click(event: Event) -> None:
            if button := dom.closest(event.target, "[data-open]"):
                open_named(button.dataset.open)

        listeners = dom.Listeners()
        listeners.actions(self._root, {"start": menu.start, "resume": menu.resume})
        listeners.on(document, "click", on_click)

    def draw(self, is_on_top: bool) -> None:
        resume, standing = dom.find(self._root, '[data-action="resume"]'), self._menu.standing()
        resume.hidden = not standing
        dom.fill(resume, {"small": standing})
        document.body.dataset.state = "menu"
        if is_on_top and document.activeElement.matches("body"):
            dom.focus(dom.find(self._root, ".way-in button:not([hidden])"))
