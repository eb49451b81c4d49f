"""Keeps a view for each screen that the application shows, and tells it of the browser's events."""

from collections.abc import Callable
from typing import Any, Protocol

from pyscript import document, window

from alkort.app.play.activity import Activity, TableActivity
from alkort.app.shell.screen import Frame, Screen
from alkort.app.shell.visit import Visit
from alkort.table.clock import Cancel
from alkort.ui.bind import Binding
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.browser.elements import Event
from alkort.ui.browser.page import BrowserPage
from alkort.ui.browser.storage import open_storage


class ScreenView(Protocol):
    def draw(self) -> None: ...

    def close(self) -> None: ...


def view_of(screen: Screen) -> Callable[[Any], ScreenView] | None:
    if screen.frame is Frame.TABLE:
        from alkort.ui.table.screen import TableView

        return TableView
    if screen.template:
        from alkort.ui.dialog import DialogView

        return DialogView
    return None


class Stage:
    def __init__(self) -> None:
        self._page = page = BrowserPage(view_of)
        self._visit = visit = Visit(page, CLOCK, open_storage("localStorage"), open_storage("sessionStorage"))
        visit.nav.watch(self._draw)
        self._menu = Binding(dom.find(document, "#menu"))
        self._menu.show({"start": visit.start, "resume": None, "score": ""})  # Until the menu is drawn.
        self._views: dict[Screen, tuple[ScreenView, Cancel]] = {}
        self._notices = dom.find(document, "#notices")

        self._listeners = listeners = dom.Listeners()
        listeners.on(document, "click", self._on_click)
        listeners.on(document, "alkort:choice", self._on_choice)
        listeners.on(document, "alkort:places", lambda _event: visit.on_history(page.history()))
        listeners.on(document, "alkort:fragment", lambda _event: visit.on_fragment(page.fragment()))
        listeners.on(document, "alkort:day", lambda _event: visit.refresh())
        listeners.on(window, "storage", self._on_storage)

    def arrive(self) -> None:
        self._visit.arrive(self._page.arrival())

    def crash(self, fault: Exception) -> None:
        from alkort.ui.crash import show_crash

        activity = self._visit.activity
        self._listeners.release()
        self._visit.nav.halt()
        self._close_views()
        for dialog in dom.find_all(document, "dialog[open]"):
            dialog.close()
        self._show_stage(True)
        match = activity.table.seated.match if isinstance(activity, TableActivity) else None
        show_crash(fault, match, self._visit.store.lasts)

    def _draw(self) -> None:
        nav, app, activity = self._visit.nav, self._visit, self._visit.activity
        shown = nav.shown
        self._close_views(but=shown)
        has_aids = activity.aids if isinstance(activity, Activity) else app.is_on("aids")
        document.documentElement.dataset.aids = str(int(has_aids))
        # A new release is swapped in from the menu, by a reload that would lose what is only in memory.
        dom.set_attribute(document.body, "data-unsaved", not app.store.lasts)
        self._show_stage(activity is not None)
        if not activity:
            self._draw_menu(is_on_top=not nav.stack)
        for screen in shown:
            if screen not in self._views and (make_view := view_of(screen)):
                view = make_view(screen)
                self._views[screen] = view, screen.watch(view.draw)
            elif screen is shown[-1]:
                screen.changed()  # What lay over it may have changed what it shows.
        # A dialog would cover the notices, so the one on top holds them. Of the static ones, only it is open.
        dialogs = dom.find_all(document, "dialog.panel[open], dialog.page[open] > div")
        for dialog in dom.find_all(document, "dialog[id][open]") or dialogs[-1:]:
            dialog.prepend(self._notices)

    def _draw_menu(self, is_on_top: bool) -> None:
        """Its HTML and CSS are in static/, since it shows before Python is up."""
        self._menu.show(self._visit.menu_values())
        document.body.dataset.state = "menu"
        if is_on_top and document.activeElement.matches("body"):
            dom.focus(dom.find(self._menu.root, ".way-in button:not([hidden])"))

    def _show_stage(self, is_shown: bool) -> None:
        dom.find(document, "#stage").hidden, self._menu.root.hidden = not is_shown, is_shown

    def _close_views(self, but: list[Screen] | None = None) -> None:
        if dom.closest(self._notices, "dialog"):
            document.body.prepend(self._notices)
        for screen in reversed([screen for screen in self._views if screen not in (but or ())]):
            view, stop_watching = self._views.pop(screen)
            stop_watching()
            view.close()

    def _on_click(self, event: Event) -> None:
        if button := dom.closest(event.target, "[data-open]"):
            self._visit.open_named(button.dataset.open)

    def _on_choice(self, event: Event) -> None:
        self._visit.on_choice(name := str(event.detail))
        if name == "lang":
            self._page.use_language()
        if name in ("lang", "aids"):
            self._close_views()
        if name != "seed":  # It is cleared on the way to a match, when the menu must not flash up.
            self._draw()

    def _on_storage(self, event: Event) -> None:
        self._visit.on_storage(str(event.key))
        if not self._visit.nav.stack:
            self._draw_menu(is_on_top=False)
