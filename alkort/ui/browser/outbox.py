"""The browser's ways out for text. Each is allowed only during a click, and a frame may block them all."""

from collections.abc import Callable
from typing import Any

from pyscript import document, web, window
from pyscript.ffi import to_js

from alkort.ui.browser import dom

_DOWNLOAD_LIFE_MS = 60_000


def send(text: str, on_copied: Callable[[bool], object]) -> None:
    def on_failed(error: object) -> None:
        if "AbortError" not in str(error):  # Which means that the player closed the sheet.
            copy(text, on_copied)

    if hasattr(window.navigator, "share") and not is_framed():
        window.navigator.share(to_js({"text": text})).catch(dom.guarded(on_failed))
    else:
        copy(text, on_copied)


def copy(text: str, on_copied: Callable[[bool], object]) -> None:
    def supply(event: Any) -> None:
        event.clipboardData.setData("text/plain", text)
        event.preventDefault()

    # The old command comes first: unlike the clipboard's interface, it works in a frame without leave.
    listeners = dom.Listeners()
    listeners.on(document, "copy", supply)
    is_copied = document.execCommand("copy")
    listeners.release()
    if is_copied or not hasattr(window.navigator, "clipboard"):
        on_copied(is_copied)
    else:
        window.navigator.clipboard.writeText(text).then(
            dom.guarded(lambda _result: on_copied(True)), dom.guarded(lambda _error: on_copied(False))
        )


def download(text: str, file_name: str) -> None:
    file = window.Blob.new(to_js([text]), to_js({"type": "application/octet-stream"}))
    address = window.URL.createObjectURL(file)
    web.a(href=address, download=file_name).click()
    window.setTimeout(window.URL.revokeObjectURL, _DOWNLOAD_LIFE_MS, address)


def is_framed() -> bool:
    return bool(window.self != window.top)
