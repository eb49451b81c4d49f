"""A button that asks for a file, with the hidden chooser before it. A file may also be dropped anywhere."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import to_js

from alkort.app.progress.intake import MAX_BYTES
from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element, Event, Files


def choose(button: Element, listeners: dom.Listeners) -> Show:
    """Its value is a function, which is given the file's bytes, or None if they can't be read."""
    chooser, reader = button.previousElementSibling, window.FileReader.new()
    latest: dict[str, Callable[[bytes | None], object]] = {}

    def read(files: Files) -> None:
        if files.length:
            reader.abort()
            # One byte too many is enough to refuse it, however large it is.
            reader.readAsArrayBuffer(files.item(0).slice(0, MAX_BYTES + 1))
            chooser.value = ""  # So that the same file, once mended, can be chosen again.

    def on_drop(event: Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            button.focus(to_js({"preventScroll": False}))  # The outcome will stand under it.
            read(event.dataTransfer.files)

    listeners.on(button, "click", lambda _event: chooser.click())
    listeners.on(chooser, "change", lambda _event: read(chooser.files))
    listeners.on(window, "dragover", lambda event: event.preventDefault())
    listeners.on(window, "drop", on_drop)
    listeners.on(reader, "load", lambda _event: latest["take"](reader.result.to_bytes()))
    listeners.on(reader, "error", lambda _event: latest["take"](None))
    return lambda take: latest.update(take=take)
