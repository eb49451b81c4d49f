"""One visit to the page: where it starts, and what the world outside can do to it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple, cast

from alkort.app.shell.app import App, Page
from alkort.app.shell.judging import Judging
from alkort.app.shell.menu import play, play_new, score_line
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import Place, place_of_link, place_of_parameters
from alkort.app.shell.screen import Frame, Screen, Values
from alkort.steps import Steps, loading_modules
from alkort.storage import settings
from alkort.storage.progress import SUMMARY
from alkort.storage.saves import Saves
from alkort.storage.store import PREFIX, Storage, Store, Trouble
from alkort.storage.tab import Tab
from alkort.table.clock import Clock, Task
from alkort.words import _


class Arrival(NamedTuple):
    """What the page has seen before the application starts."""

    history: Sequence[Sequence[object]] = ()
    """The places that this entry in the browser's history holds."""
    fragment: str = ""
    pressed: str = ""
    """What was pressed during loading: "start", the name of a place, or nothing."""
    chosen: Mapping[str, str] = {}
    """What the player has set by hand."""
    is_revisit: bool = False
    """Whether the page was reloaded or restored, rather than opened by its address."""


class Visit(App):
    def __init__(self, page: Page, clock: Clock, storage: Storage | None, session: Storage | None) -> None:
        self.page, self.clock = page, clock
        self.store = Store(storage, self._report, session)
        self.saves, self.tab = Saves(self.store, clock), Tab(session)
        self.judging = Judging(self.store, clock, partial(page.when_whole, quietly=True))
        self.nav = Navigator(self)
        self.embedded: Place | None = None
        """What Play opens in an embed that holds something other than a match."""
        self._summing_up: Task[None] | None = None
        self.nav.watch(self._moved)
        self.judging.watch(self.refresh)

    @property
    def activity(self) -> Screen | None:
        return next((screen for screen in self.nav.shown if screen.frame is Frame.TABLE), None)

    def arrive(self, arrival: Arrival) -> None:
        """Go where the address, the history, the saved match and any press during loading lead."""
        self.store.flush()  # What there was no room for before a reload is still waiting.
        settings.remember(self.store, arrival.chosen)
        self.judging.resume()
        history, saved, last = _places(arrival.history), self.unfinished(), self.tab.state.screen
        link = place_of_link(arrival.fragment)
        named = place_of_parameters(self.page.choices)
        if self.is_on("embed"):
            self.embedded = link or named
        has_place = any(place[0] not in ("panel", "passing") for place in history)
        is_back_for_match = saved and arrival.is_revisit and not self.embedded
        if link and link not in history and arrival.pressed in ("", "start"):
            self.nav.go(link)
        elif named and arrival.pressed in ("", "start") and not (has_place or is_back_for_match):
            self.nav.go(named)
        elif arrival.pressed == "start":
            self.start()
        elif arrival.pressed:
            self.open_named(arrival.pressed)
        elif has_place:
            self.nav.restore(history)
        elif last and arrival.is_revisit:  # An embed's history does not outlast a reload of its host.
            self.nav.restore(_places([last]))
        elif self.store.text("at-table") and not history:
            self.nav.go(("last-table",))
        elif saved and (arrival.is_revisit or not settings.asks_for_another(self.page.asked, saved)):
            play(self, saved)
        else:
            self.nav.restore(history)

    def menu_values(self) -> Values:
        saved = self.unfinished()
        return {
            "start": self.start,
            "resume": saved and self.resume,
            "score": score_line(saved) if saved else "",
        }

    def start(self) -> None:
        """The menu's Play."""
        if self.embedded:
            self.nav.go(self.embedded)
        else:
            play_new(self)

    def resume(self) -> None:
        if saved := self.unfinished():
            self.page.clear_notices()
            play(self, saved)
        else:
            self.nav.go()

    def open_named(self, name: str) -> None:
        """For a button that names a place."""
        self.nav.open((name,))

    def on_history(self, history: Iterable[Sequence[object]]) -> None:
        self.nav.restore(_places(history))

    def on_fragment(self, fragment: str) -> None:
        link = place_of_link(fragment)
        if link and all(screen.place != link for screen in self.nav.shown):
            (self.nav.go if link[0] == "invitation" else self.nav.open)(link)  # One table at a time.

    def on_choice(self, name: str) -> None:
        settings.remember(self.store, {name: self.page.choices[name]})

    def on_storage(self, key: str) -> None:
        self.store.flush()  # The other tab may have made room.
        for screen in self.nav.shown:
            screen.on_storage(key.removeprefix(PREFIX))
        if key != PREFIX + SUMMARY.name:  # Or two tabs whose clocks differ would answer each other for ever.
            self._sum_up()

    def refresh(self) -> None:
        """The date or a grade has changed, and all that shows must follow."""
        for screen in self.nav.shown:
            screen.changed()
        self._sum_up()

    def _sum_up(self) -> None:
        """Bring up to date what the menu remembers."""

        def steps() -> Steps[None]:
            yield from loading_modules("alkort.app", "daily.days ladder.rungs progress.summary")
            # By name, as a route's opener is, since features import the shell.
            yield from import_module("alkort.app.progress.summary").summing_up(self)

        def begin() -> None:
            if self._summing_up:
                self._summing_up.cancel()
            self._summing_up = Task(self.clock, steps())

        if self.store.keys("statistics") or self.store.keys("daily"):
            self.page.when_whole(begin, quietly=True)

    def _report(self, trouble: Trouble | None) -> None:
        if trouble in (Trouble.DAMAGED, Trouble.NEWER):
            self.page.notify(_(trouble.value))
        else:
            self.page.warn(partial(_, trouble.value) if trouble else str)

    def _moved(self) -> None:
        stack, activity = self.nav.stack, self.activity
        fragment = next((screen.fragment for screen in reversed(self.nav.shown) if screen.fragment), "")
        self.page.write_history([screen.place for screen in stack], fragment)
        if not self.embedded:  # The embeds of one post share a tab, and the others must not come back to it.
            self.tab.note(screen=activity.place if activity and activity.place[0] != "match" else ())
        if activity:
            activity.hold(stack[-1] is not activity)
        self._sum_up()


def _places(stored: Iterable[Sequence[object]]) -> list[Place]:
    """The routes check each one's shape."""
    return [cast(Place, tuple(place)) for place in stored]
