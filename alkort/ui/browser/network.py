"""The line between devices. static/js/together is the other side, and is loaded at the first call."""

from collections.abc import Mapping
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from alkort.together.network import LineListener
from alkort.ui.browser import dom


class BrowserNetwork:
    def __init__(self, script: str) -> None:
        self._script = script

    def open(self, key: str, invitation: str, listener: LineListener) -> "BrowserLine":
        self.keep_awake()
        return BrowserLine(self._script, key, invitation, listener)

    def keep_awake(self) -> None:
        window.alkort.keepAwake("line", True)


class BrowserLine:
    """Until the script has come, all that is sent is lost."""

    def __init__(self, script: str, key: str, invitation: str, listener: LineListener) -> None:
        tell = create_proxy(dom.guarded(lambda event, *details: getattr(listener, event)(*details)))
        self._arguments = key, invitation, tell
        self._script = script
        self._line: Any = None
        self._has_failed = False
        self._loading = dom.Listeners()
        self._open()

    def post(self, texts: Mapping[str, str]) -> None:
        if self._line:
            self._line.post(to_js(list(texts.items())))

    def send(self, peer: str, text: str) -> bool:
        return bool(self._line and self._line.send(peer, text))

    def connect(self, peer: str) -> None:
        self._line.connect(peer)

    def disconnect(self, peer: str) -> None:
        self._line.disconnect(peer)

    def fault(self) -> str:
        if self._line:
            return str(self._line.fault())
        if self._has_failed:
            self._open()
        return "offline"

    def close(self) -> None:
        window.alkort.keepAwake("line", False)
        self._loading.release()
        if self._line:
            self._line.close()

    def _open(self) -> None:
        self._has_failed = False
        if hasattr(window, "alkortTogether"):
            self._line = window.alkortTogether.openLine(*self._arguments)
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
