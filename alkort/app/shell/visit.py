"""One visit to the page: where it starts, and what the world outside can do to it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple, cast

from alkort.app.shell.device import Device, Page
from alkort.app.shell.judging import Judging
from alkort.app.shell.menu import Menu, play
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import Place, place_of_link, place_of_parameters
from alkort.app.shell.screen import Frame, Screen
from alkort.steps import Steps
from alkort.storage import settings
from alkort.storage.progress import SUMMARY
from alkort.storage.saves import Saves
from alkort.storage.store import PREFIX, Storage, Store, Trouble
from alkort.storage.tab import Tab
from alkort.table.clock import Clock, Task
from alkort.words import _

# Named here as a route's opener is, to be imported late and one a step.
_SUMMARY_MODULES = ("daily.days", "ladder.rungs", "progress.summary")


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


class Visit:
    def __init__(
        self,
        page: Page,
        clock: Clock,
        storage: Storage | None,
        session: Storage | None,
    ) -> None:
        store = Store(storage, self._report, session)
        judging = Judging(store, clock, partial(page.when_whole, quietly=True))
        self.device = Device(page, clock, store, Saves(store, clock), Tab(session), judging)
        self.nav = Navigator(self.device)
        self.menu = Menu(self.device, self.nav)
        self._summing_up: Task[None] | None = None
        self.nav.watch(self._moved)
        judging.watch(self.refresh)

    @property
    def activity(self) -> Screen | None:
        return next((screen for screen in self.nav.shown if screen.frame is Frame.TABLE), None)

    def arrive(self, arrival: Arrival) -> None:
        """Go where the address, the history, the saved match and any press during loading lead."""
        self.device.store.flush()  # What there was no room for before a reload is still waiting.
        settings.remember(self.device.store, arrival.chosen)
        self.device.judging.resume()
        history, saved, last = (
            _places(arrival.history),
            self.device.unfinished(),
            self.device.tab.state.screen,
        )
        link = place_of_link(arrival.fragment)
        named = place_of_parameters(self.device.page.choices)
        if self.device.is_on("embed"):
            self.menu.held = link or named
        has_place = any(place[0] not in ("panel", "passing") for place in history)
        is_back_for_match = saved and arrival.is_revisit and not self.menu.held
        if link and link not in history and arrival.pressed in ("", "start"):
            self.nav.go(link)
        elif named and arrival.pressed in ("", "start") and not (has_place or is_back_for_match):
            self.nav.go(named)
        elif arrival.pressed == "start":
            self.menu.start()
        elif arrival.pressed:
            self.open_named(arrival.pressed)
        elif has_place:
            self.nav.restore(history)
        elif last and arrival.is_revisit:  # An embed's history does not outlast a reload of its host.
            self.nav.restore(_places([last]))
        elif self.device.store.text("at-table") and not history:
            self.nav.go(("last-table",))
        elif saved and (arrival.is_revisit or not settings.asks_for_another(self.device.page.asked, saved)):
            play(self.device, self.nav, saved)
        else:
            self.nav.restore(history)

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
        settings.remember(self.device.store, {name: self.device.page.choices[name]})

    def on_storage(self, key: str) -> None:
        self.device.store.flush()  # The other tab may have made room.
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
            for name in _SUMMARY_MODULES:
                module = import_module(f"alkort.app.{name}")
                yield
            yield from module.summing_up(self.device)

        def begin() -> None:
            if self._summing_up:
                self._summing_up.cancel()
            self._summing_up = Task(self.device.clock, steps())

        if self.device.store.keys("statistics") or self.device.store.keys("daily"):
            self.device.page.when_whole(begin, quietly=True)

    def _report(self, trouble: Trouble | None) -> None:
        if trouble in (Trouble.DAMAGED, Trouble.NEWER):
            self.device.page.notify(_(trouble.value))
        else:
            self.device.page.warn(partial(_, trouble.value) if trouble else str)

    def _moved(self) -> None:
        stack, activity = self.nav.stack, self.activity
        fragment = next((screen.fragment for screen in reversed(self.nav.shown) if screen.fragment), "")
        self.device.page.write_history([screen.place for screen in stack], fragment)
        if not self.menu.held:  # The embeds of one post share a tab, and the others must not come back to it.
            self.device.tab.note(screen=activity.place if activity and activity.place[0] != "match" else ())
        if activity:
            activity.hold(stack[-1] is not activity)
        self._sum_up()


def _places(stored: Iterable[Sequence[object]]) -> list[Place]:
    """The routes check each one's shape."""
    return [cast(Place, tuple(place)) for place in stored]
