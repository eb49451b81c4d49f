"""What screens run on. The browser provides the page and the clock, and so can a test."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from alkort import bots
from alkort.app.shell.judging import Judging
from alkort.app.shell.routes import Place
from alkort.app.shell.screen import Screen
from alkort.storage.saves import Saves
from alkort.storage.store import Store
from alkort.storage.tab import Tab
from alkort.table.clock import Clock
from alkort.table.seating import SeatedMatch
from alkort.table.table import Table, Think

if TYPE_CHECKING:
    from alkort.app.shell.navigator import Navigator
    from alkort.together.network import TableNetwork


class Note(NamedTuple):
    """Times are in seconds, and the pitch in hertz."""

    start: float
    pitch: float
    length: float
    volume: float


class Page(Protocol):
    choices: Mapping[str, str]
    """The value in force for each of `alkort.storage.settings.CHOICES`. It follows every change."""
    asked: Mapping[str, str]
    """The address's good parameters."""
    address: str
    """The game's own, without parameters."""

    def choose(self, name: str, value: str) -> None: ...

    def notify(self, text: str, is_brief: bool = False) -> None:
        """Show a notice at the top of the page, for a moment or until it is closed or cleared."""

    def clear_notices(self) -> None: ...

    def warn(self, words: Callable[[], str]) -> None:
        """Show one quiet line until the next call. Empty words take it away."""

    def announce(self, sentence: str) -> None:
        """Have a screen reader say it."""

    def forget_announcements(self) -> None: ...

    def play(self, notes: Sequence[Note]) -> None: ...

    def call_attention(self, text: str, notes: Sequence[Note] = ()) -> None:
        """Put words ahead of the tab's title, and play the notes if it is hidden."""

    def send(self, text: str, on_copied: Callable[[bool], object]) -> None:
        """Open the system's share sheet. Where there is none, copy the text and say whether that worked."""

    def network(self) -> "TableNetwork | None":
        """None where the site is built without play between devices."""

    def ask_own_bot(self, question: str, seed: str, on_answer: Callable[[str], None]) -> None:
        """Only on a site that has one. alkort/app/own_bot/answers.py makes the answer."""

    def show_progress(self, summary: str) -> None:
        """Have the menu show the stored summary, which is this text."""

    def write_history(self, places: Sequence[Place], fragment: str) -> None: ...

    def load_view(self, screen: Screen) -> None:
        """Get ready to draw it."""

    def when_whole(self, action: Callable[[], object], *, quietly: bool = False) -> None:
        """Run `action` once the part of the game that the first hand does without has arrived.

        Until then the page shows that it is waiting, unless `quietly`, which is for work in the background.
        """


class App:
    """All that a screen can reach. `Visit` puts it together."""

    page: Page
    clock: Clock
    store: Store
    saves: Saves
    tab: Tab
    judging: Judging
    nav: "Navigator"

    def is_on(self, choice: str) -> bool:
        return self.page.choices[choice] == "1"

    def set_table(self, seated: SeatedMatch, think: Think = bots.think) -> Table:
        return Table(seated, self.clock, think, lambda: self.page.choices["pace"])

    def unfinished(self) -> SeatedMatch | None:
        """The saved match that Resume leads to: this tab's own, or else the one played last."""
        return self.saves.unfinished(self.tab.state.match_id)
