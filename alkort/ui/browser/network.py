"""The line between devices. static/js/together is the other side, and is loaded at the first call."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from alkort.together.network import Listener
from alkort.ui.browser import dom


def browser_network() -> "BrowserNetwork | None":
    named = dom.find_all(document, 'meta[name="together"]')
    return BrowserNetwork(str(named[0].content)) if named else None


class BrowserNetwork:
    def __init__(self, script: str) -> None:
        self._script = script

    def host(self, key: str, listener: Listener) -> "BrowserLine":
        return BrowserLine(self._script, key, "", listener)

    def join(self, invitation: str, listener: Listener) -> "BrowserLine":
        return BrowserLine(self._script, "", invitation, listener)


class BrowserLine:
    def __init__(self, script: str, key: str, invitation: str, listener: Listener) -> None:
        tell = create_proxy(dom.guarded(lambda event, *details: getattr(listener, event)(*details)))
        self._arguments = key, invitation, tell
        self._script = script
        self._line: Any = None
        self._has_failed = False
        self._loading = dom.Listeners()
        self._open()

    def send(self, peer: str, text: str) -> None:
        self._line.send(peer, text)

    def fault(self) -> str:
        if self._line:
            return str(self._line.fault())
        if self._has_failed:
            self._open()
        return "offline"

    def redial(self) -> None:
        if self._line:
            self._line.redial()

    def close(self) -> None:
        self._loading.release()
        if self._line:
            self._line.close()

    def _open(self) -> None:
        self._has_failed = False
        if hasattr(window, "alkortTogether"):
            self._line = window.alkortTogether.Line.new(*self._arguments)
            return
        script = dom.make("script")

        def on_error(_event: object) -> None:
            self._has_failed = True
            script.remove()

        self._loading.release()
        self._loading.on(script, "error", on_error)
        # A Wi-Fi login page loads too, but leaves nothing behind.
        self._loading.on(
            script,
            "load",
            lambda event: self._open() if hasattr(window, "alkortTogether") else on_error(event),
        )
        script.setAttribute("src", self._script)
        document.head.append(script)


def qr_code(text: str) -> tuple[int, str] | None:
    """Its width in squares and its SVG path, once the script is there."""
    if not hasattr(window, "alkortTogether"):
        return None
    width, path = window.alkortTogether.qrCode(text)
    return width, path
