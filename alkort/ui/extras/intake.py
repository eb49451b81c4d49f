"""Text on its way into the game: from a file that is chosen or dropped, or pasted."""

from collections.abc import Callable, Generator
from typing import TypeAlias

from pyscript import window

from alkort.table.clock import Clock, Task
from alkort.ui import dom
from alkort.ui.dom import Element, Event
from alkort.words import _

Taker: TypeAlias = Callable[[str | bytes], Generator[None, None, None]]


class Intake:
    """Runs `take` in slices on whatever arrives. It answers through `accept` or `refuse`."""

    def __init__(
        self, listeners: dom.Listeners, clock: Clock, take: Taker, *, verb: str, max_bytes: int, rows: int
    ) -> None:
        self.element = dom.template(__file__, "intake.html")
        self._clock = clock
        self._take = take
        self._max_bytes = max_bytes
        self._task: Task[None] | None = None
        self._box = dom.find(self.element, "textarea")
        self._chooser = dom.find(self.element, "input")
        self._outcome = dom.find(self.element, ".outcome")
        self._reader = window.FileReader.new()

        self._box.rows = rows
        dom.fill(self.element, {'[data-action="take-text"]': verb})
        listeners.actions(
            self.element,
            {"choose-file": self._chooser.click, "take-text": lambda: self._run(self._box.value)},
        )
        listeners.on(self._chooser, "change", lambda _event: self._read(self._chooser.files))
        listeners.on(window, "dragover", lambda event: event.preventDefault())
        listeners.on(window, "drop", self._on_drop)
        listeners.on(self._reader, "load", lambda _event: self._run(self._reader.result.to_bytes()))
        listeners.on(self._reader, "error", lambda _event: self.refuse(_("That file could not be read.")))

    def accept(self, message: str) -> None:
        self._say(message, wrong=False)

    def refuse(self, message: str) -> None:
        self._say(message, wrong=True)

    def _say(self, message: str, *, wrong: bool) -> None:
        self._outcome.textContent = message
        self._outcome.classList.toggle("wrong", wrong)
        if message and (body := dom.closest(self.element, ".panel-body")) is not None:
            body.scrollTop = body.scrollHeight  # Unlike `scrollIntoView`, this leaves an embed's host alone.

    def _on_drop(self, event: Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._read(event.dataTransfer.files)

    def _read(self, files: Element) -> None:
        if files.length:
            self._reader.abort()
            # One byte too many is enough to refuse it, however large it is.
            self._reader.readAsArrayBuffer(files.item(0).slice(0, self._max_bytes + 1))
            self._chooser.value = ""  # So that the same file, once mended, can be chosen again.

    def _run(self, data: str | bytes) -> None:
        if self._task:
            self._task.cancel()
        self.accept("")
        self._task = Task(self._clock, self._take(data))
