"""Keeps a view for each screen that the application shows, and tells it of the browser's events."""

from pyscript import document, window

from alkort.app.play.activity import TableActivity
from alkort.app.shell.screen import Screen
from alkort.app.shell.visit import Visit
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.browser.elements import Event
from alkort.ui.browser.page import BrowserPage, ScreenView, view_class
from alkort.ui.browser.storage import open_storage
from alkort.ui.screens.menu.screen import MenuView


class Stage:
    def __init__(self) -> None:
        self._page = page = BrowserPage()
        self._visit = visit = Visit(
            page, CLOCK, open_storage("localStorage"), open_storage("sessionStorage"), self._draw
        )
        self._menu = MenuView(visit.menu, visit.open_named)
        self._views: dict[Screen, ScreenView] = {}

        self._listeners = listeners = dom.Listeners()
        listeners.on(document, "alkort:choice", self._on_choice)
        listeners.on(document, "alkort:places", lambda _event: visit.on_history(page.history()))
        listeners.on(document, "alkort:fragment", lambda _event: visit.on_fragment(page.fragment()))
        listeners.on(window, "storage", self._on_storage)

    def arrive(self) -> None:
        self._visit.arrive(self._page.arrival())

    def crash(self, fault: Exception) -> None:
        from alkort.ui.screens.crash.screen import show_crash

        activity = self._visit.activity
        self._listeners.release()
        self._visit.nav.halt()
        self._close_views()
        for dialog in dom.find_all(document, "dialog[open]"):
            dialog.close()
        self._show_stage(True)
        match = activity.table.seated.match if isinstance(activity, TableActivity) else None
        show_crash(fault, match, self._visit.device.store.lasts)

    def _draw(self) -> None:
        nav, device, activity = self._visit.nav, self._visit.device, self._visit.activity
        shown = [screen for screen in nav.shown if screen.kind]
        self._close_views(but=shown)
        has_aids = activity.aids if activity else device.is_on("aids")
        document.documentElement.dataset.aids = str(int(has_aids))
        # A new release is swapped in from the menu, by a reload that would lose what is only in memory.
        dom.set_attribute(document.body, "data-unsaved", not device.store.lasts)
        self._show_stage(any(screen.fills_page for screen in shown))
        if not activity:
            self._menu.draw(is_on_top=not nav.stack)
        for screen in shown:
            if screen not in self._views:
                self._views[screen] = view = view_class(screen.kind)(screen, nav)
                screen.watcher = view.draw
            elif screen is shown[-1]:
                screen.changed()  # What lay over it may have changed what it shows.

    def _show_stage(self, is_shown: bool) -> None:
        dom.find(document, "#stage").hidden, dom.find(document, "#menu").hidden = not is_shown, is_shown

    def _close_views(self, but: list[Screen] | None = None) -> None:
        for screen in reversed([screen for screen in self._views if screen not in (but or ())]):
            screen.watcher = None
            self._views.pop(screen).close()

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
            self._menu.draw(is_on_top=False)
