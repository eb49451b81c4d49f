"""The browser's clock and storage, in the shapes that the table asks for."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import window

from alkort.storage.store import StorageFull
from alkort.table.clock import Cancel
from alkort.ui import dom


class BrowserClock:
    def __init__(self) -> None:
        self._waiting: dict[int, Callable[[], None]] = {}
        self._tickets = count()
        self._on_timer = create_proxy(dom.guarded(self._run))
        # A chain of zero time-outs is slowed to one in 4 ms. Messages are not.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(dom.guarded(lambda event: self._run(event.data)))

    def now(self) -> float:
        return time.time() * 1000

    def call_later(self, delay_ms: int, action: Callable[[], None]) -> Cancel:
        ticket = next(self._tickets)
        self._waiting[ticket] = action
        if delay_ms:
            window.setTimeout(self._on_timer, delay_ms, ticket)
        else:
            self._channel.port2.postMessage(ticket)

        def cancel() -> None:
            self._waiting.pop(ticket, None)

        return cancel

    def _run(self, ticket: int) -> None:
        if action := self._waiting.pop(ticket, None):
            action()


class BrowserStorage:
    def __init__(self, area: Any) -> None:
        self._area = area

    @classmethod
    def open(cls, name: str) -> "BrowserStorage | None":
        """`name` is "localStorage" or "sessionStorage". None where the browser denies it."""
        with suppress(JsException, AttributeError):
            area = getattr(window, name)
            area.getItem("")
            return cls(area)
        return None

    def get(self, key: str) -> str | None:
        text: str | None = dom.or_none(self._area.getItem(key))
        return text

    def set(self, key: str, text: str) -> None:
        try:
            self._area.setItem(key, text)
        except JsException as refusal:
            raise StorageFull from refusal

    def remove(self, key: str) -> None:
        self._area.removeItem(key)

    def keys(self) -> list[str]:
        return list(window.Object.keys(self._area))
