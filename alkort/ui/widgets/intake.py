"""Text on its way into the game: from a file that is chosen or dropped, or pasted."""

from pyscript import window

from alkort.app.progress.intake import Intake
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Event, Files
from alkort.words import _


class IntakeForm:
    def __init__(self, intake: Intake, listeners: dom.Listeners, verb: str, rows: int) -> None:
        self.element = element = dom.template("ui/widgets/intake")
        self._intake = intake
        self._chooser = chooser = dom.find(element, "input")
        self._reader = reader = window.FileReader.new()

        box = dom.find(element, "textarea")
        box.setAttribute("rows", rows)
        dom.find_action(element, "take-text").textContent = verb
        listeners.actions(
            element, {"choose-file": chooser.click, "take-text": lambda: intake.take(box.value)}
        )
        listeners.on(chooser, "change", lambda _event: self._read(chooser.files))
        listeners.on(window, "dragover", lambda event: event.preventDefault())
        listeners.on(window, "drop", self._on_drop)
        listeners.on(reader, "load", lambda _event: intake.take(reader.result.to_bytes()))
        listeners.on(
            reader, "error", lambda _event: intake.tell(lambda: _("That file could not be read."), True)
        )

    def draw(self) -> None:
        outcome = dom.find(self.element, ".outcome")
        outcome.textContent = self._intake.outcome()
        outcome.classList.toggle("wrong", self._intake.is_refused)
        if outcome.textContent and (body := dom.closest(self.element, ".panel-body")):
            body.scrollTop = body.scrollHeight  # Unlike `scrollIntoView`, this leaves an embed's host alone.

    def _on_drop(self, event: Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._read(event.dataTransfer.files)

    def _read(self, files: Files) -> None:
        if files.length:
            self._reader.abort()
            # One byte too many is enough to refuse it, however large it is.
            self._reader.readAsArrayBuffer(files.item(0).slice(0, self._intake.max_bytes + 1))
            self._chooser.value = ""  # So that the same file, once mended, can be chosen again.
