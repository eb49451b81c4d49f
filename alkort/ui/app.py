"""Where the page starts, and the switch between the menu and the table."""

import gc

from pyscript import document, window

from alkort.storage import settings
from alkort.storage.saves import Saves, key_of
from alkort.storage.store import PREFIX, Store, Trouble
from alkort.storage.tab import Tab
from alkort.table.narration.names import side_name
from alkort.table.seating import SeatedMatch
from alkort.ui import dom, page, routes
from alkort.ui.activity import Activity
from alkort.ui.browser import BrowserClock, BrowserStorage
from alkort.ui.dom import Event
from alkort.ui.match import MatchActivity
from alkort.ui.panel import ask
from alkort.ui.sound import Sound
from alkort.ui.table.screen import TableScreen
from alkort.words import N_, _

_TROUBLES = {
    Trouble.DENIED: N_("This browser won’t let the game save here. Play on, but a reload loses the match."),
    Trouble.FULL: N_("Storage is full, so your progress is not being saved. Play on, or free some space."),
    Trouble.DAMAGED: N_("Some saved data was damaged. It has been set aside untouched, under Your data."),
    Trouble.NEWER: N_(
        "Some saved data is from a newer Alkort. It has been set aside untouched, under Your data."
    ),
}


def start() -> None:
    app = App()
    dom.crash_handlers.append(app.crash)
    dom.guarded(app.arrive)()
    # What exists by now lives as long as the page. Left out of collections, it can't make one stall a frame.
    gc.freeze()
    gc.enable()


class App:
    def __init__(self) -> None:
        page.use_language()
        self.clock = BrowserClock()
        self.store = Store(BrowserStorage.open("localStorage"), self._report)
        self.saves = Saves(self.store, self.clock)
        self.sound = Sound()
        self.activity: Activity | None = None
        self._screen: TableScreen | None = None
        self._tab = Tab(BrowserStorage.open("sessionStorage"))
        self._menu = document.getElementById("menu")
        self._stage = document.getElementById("stage")

        listeners = dom.Listeners()
        listeners.actions(self._menu, {"start": self._start_from_menu, "resume": self._resume})
        listeners.on(self._menu, "click", self._on_menu_click)
        listeners.on(document, "alkort:choice", self._on_choice)
        listeners.on(document, "alkort:panels", self._on_panels)
        listeners.on(document, "alkort:back", lambda _event: self.show_menu())
        listeners.on(window, "storage", self._on_other_tab)
        listeners.on(window, "hashchange", lambda _event: self._follow_link())

    def arrive(self) -> None:
        """Go where the address, the saved match and any press during loading lead."""
        settings.remember(self.store, page.take_changed_choices())
        saved, pressed, screen = self.unfinished(), page.held_press(), self._tab.place.screen
        if _is_link(window.location.hash) and pressed in ("", "start"):
            self._show_menu_screen()
            self._follow_link()
        elif pressed == "start" and not saved:
            self.play_new_match()
        elif pressed == "start":
            self._show_menu_screen()
            self._start_from_menu()
        elif pressed or (screen and page.is_revisit()):
            self._show_menu_screen()
            self.open(*((pressed,) if pressed else screen))
        elif saved and (page.is_revisit() or not settings.asks_for_another(page.asked_in_address(), saved)):
            self.play_match(saved)
        else:
            self._show_menu_screen()

    def unfinished(self) -> SeatedMatch | None:
        """The saved match that Resume leads to: this tab's own, or else the one played last."""
        return self.saves.unfinished(self._tab.place.match_id)

    def open(self, screen: str, *arguments: object) -> None:
        routes.open_screen(self, screen, *arguments)

    def show_menu(self) -> None:
        self._leave_table()
        self._show_menu_screen()
        dom.focus(dom.find(self._menu, ".way-in button:not([hidden])"))

    def play(self, activity: Activity) -> None:
        """Put an activity on the table screen and start its table. An unfinished match stays saved."""
        self._leave_table()
        self.activity = activity
        self._show_stage(True)
        self._screen = TableScreen(self, activity, self._stage)
        window.scrollTo(0, 0)
        self.sound.wake()
        activity.table.pacer.pace = page.choice("pace")
        activity.table.watch(activity.on_scene)
        activity.table.watch(lambda _scene: self._tab.note_screen(activity.way_back()))
        activity.table.watch(lambda _scene: self.redraw())
        activity.table.start()

    def play_match(self, seated: SeatedMatch) -> None:
        """Play an ordinary match, new or resumed, as this tab's own."""
        self._tab.note_match(seated.id)
        self.saves.take_up(seated)
        self.play(MatchActivity(self, seated))

    def play_new_match(self) -> None:
        """Play a match as the menu describes it."""
        seated = settings.new_match(page.choices())
        page.choose("seed", "")  # A seed fixes one match, not the next.
        self.play_match(seated)

    def redraw(self) -> None:
        if self._screen:
            self._screen.draw()

    def crash(self, fault: Exception) -> None:
        from alkort.ui.crash import show_crash

        seated = self.activity.table.seated if self.activity else None
        self._leave_table()
        self._show_stage(True)
        show_crash(self._stage, fault, seated, self.store.lasts)

    def _show_stage(self, shown: bool) -> None:
        self._stage.hidden, self._menu.hidden = not shown, shown
        page.set_table_shown(shown)

    def _show_menu_screen(self) -> None:
        self._offer_resume()
        self._show_stage(False)
        self._tab.note_screen(())
        page.set_state("menu")
        self._menu.classList.toggle("returning", bool(self.store.keys("statistics")))
        self._mark_unsaved()

    def _mark_unsaved(self) -> None:
        """A new release is swapped in from the menu, by a reload that would lose what is only in memory."""
        dom.set_attribute(document.body, "data-unsaved", not self.store.lasts)

    def _leave_table(self) -> None:
        activity, screen = self.activity, self._screen
        self.activity = self._screen = None
        page.close_panels()
        if activity:
            activity.close()
        if screen:
            screen.close()

    def _start_from_menu(self) -> None:
        saved = self.unfinished()

        def begin() -> None:
            if saved:
                self.saves.discard(saved)
            self.play_new_match()

        if saved:
            question = _("Your unfinished match will be given up: {score}.").format(score=_standing(saved))
            ask(_("Start a new match?"), question, _("Start anew"), begin)
        else:
            begin()

    def _resume(self) -> None:
        if saved := self.unfinished():
            page.clear_notices()
            self.play_match(saved)
        else:
            self._offer_resume()

    def _offer_resume(self) -> None:
        button = dom.find(self._menu, '[data-action="resume"]')
        saved = self.unfinished()
        button.hidden = saved is None
        dom.fill(button, {"small": _standing(saved) if saved else ""})

    def _follow_link(self) -> None:
        if fragment := window.location.hash.removeprefix("#"):
            self.open("link", fragment)

    def _on_menu_click(self, event: Event) -> None:
        if (button := dom.closest(event.target, "[data-open]")) is not None:
            self.open(button.dataset.open)

    def _on_choice(self, event: Event) -> None:
        settings.remember(self.store, page.take_changed_choices())
        if event.detail == "sound":
            self.sound.wake()
        if event.detail == "lang":
            page.use_language()
            self._offer_resume()
        if self.activity and self._screen:
            self.activity.table.pacer.pace = page.choice("pace")
            if event.detail in ("lang", "aids"):
                self._screen.close()
                self._screen = TableScreen(self, self.activity, self._stage)
            self.redraw()

    def _on_panels(self, event: Event) -> None:
        self._mark_unsaved()
        if self.activity and self._screen:
            self.activity.table.pacer.hold(event.detail > 0)
            self._screen.mend_focus()
        elif not event.detail:
            self._offer_resume()  # An import may have brought a match.

    def _on_other_tab(self, event: Event) -> None:
        if isinstance(self.activity, MatchActivity):
            table = self.activity.table
            if event.key == PREFIX + key_of(table.seated) and table.seated.match.winner is None:
                self.activity.save()
        elif self.activity is None:
            self._offer_resume()

    def _report(self, trouble: Trouble) -> None:
        page.notify(_(_TROUBLES[trouble]))


def _is_link(ending: str) -> bool:
    if not ending:
        return False
    from alkort.storage.link import is_link

    return is_link(ending.removeprefix("#"))


def _standing(seated: SeatedMatch) -> str:
    score = seated.match.score
    return ", ".join(f"{side_name(seated.players, side)} {score[side]}" for side in (0, 1))
