"""The application's `Page`. static/js/main.js is the other side of `window.alkort`."""

import gettext
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from alkort import words
from alkort.app.shell.app import Note
from alkort.app.shell.routes import Place
from alkort.app.shell.screen import Screen
from alkort.app.shell.visit import Arrival
from alkort.ui.browser import dom
from alkort.words.cards import spoken

if TYPE_CHECKING:
    from alkort.together.network import TableNetwork

_CATALOGUES = Path(__file__).parents[2] / "locale"
_ANNOUNCEMENTS_KEPT = 10


class BrowserPage:
    def __init__(self, view_of: Callable[[Screen], object]) -> None:
        self._view_of = view_of
        self.choices: Mapping[str, str] = window.alkort.values.as_py_json()
        self.asked: Mapping[str, str] = window.alkort.asked.to_py()
        self.address = (
            str(window.location.href).partition("#")[0].partition("?")[0].removesuffix("index.html")
        )
        self.choose, self.show_progress = window.alkort.choose, window.alkort.showProgress
        self.clear_notices = window.alkort.clearNotices
        self._announcer = dom.find(document, "#announcer")
        self._warning: Callable[[], str] = str
        self.use_language()

    def arrival(self) -> Arrival:
        page = window.alkort
        return Arrival(self.history(), self.fragment(), page.heldPress, page.chosen.to_py(), page.isRevisit)

    def history(self) -> list[list[object]]:
        return list(window.alkort.places.stack.to_py())

    def fragment(self) -> str:
        return str(window.alkort.places.fragment)

    def use_language(self) -> None:
        path = _CATALOGUES / f"{self.choices['lang']}.mo"
        if path.exists():
            with path.open("rb") as file:
                words.use_catalogue(gettext.GNUTranslations(file))
        else:
            words.use_catalogue(gettext.NullTranslations())
        self.warn(self._warning)

    def notify(self, text: str, is_brief: bool = False) -> None:
        window.alkort.notify(text, is_brief)

    def warn(self, words: Callable[[], str]) -> None:
        self._warning = words
        window.alkort.warn(words())

    def announce(self, sentence: str) -> None:
        self._announcer.append(dom.make("p", "", spoken(sentence)))
        if self._announcer.childElementCount > _ANNOUNCEMENTS_KEPT:
            self._announcer.firstElementChild.remove()

    def forget_announcements(self) -> None:
        self._announcer.replaceChildren()

    def play(self, notes: Sequence[Note]) -> None:
        window.alkort.play(to_js(notes))

    def call_attention(self, text: str, notes: Sequence[Note] = ()) -> None:
        from alkort.ui.browser.attention import put_ahead_of_title

        if put_ahead_of_title(text) and document.hidden:
            self.play(notes)

    def send(self, text: str, on_copied: Callable[[bool], object]) -> None:
        from alkort.ui.browser import outbox

        outbox.send(text, on_copied)

    def network(self) -> "TableNetwork | None":
        from alkort.ui.browser.network import BrowserNetwork

        named = dom.find_all(document, 'meta[name="together"]')
        return BrowserNetwork(str(named[0].content)) if named else None

    def ask_own_bot(self, question: str, seed: str, on_answer: Callable[[str], None]) -> None:
        window.alkort.askOwnBot(question, seed, create_once_callable(dom.guarded(on_answer)))

    def write_history(self, places: Sequence[Place], fragment: str) -> None:
        window.alkort.places.write(to_js(places), fragment)

    def load_view(self, screen: Screen) -> None:
        self._view_of(screen)

    def when_whole(self, action: Callable[[], object], *, quietly: bool = False) -> None:
        if window.alkort.late.isWhole:
            action()
        else:
            window.alkort.late.whenWhole(create_once_callable(dom.guarded(action)), quietly)
