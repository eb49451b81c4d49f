"""The browser's clock."""

import time
from collections.abc import Callable
from itertools import count

from pyscript import window
from pyscript.ffi import create_proxy

from alkort.table.clock import Cancel
from alkort.ui.browser import dom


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


CLOCK = BrowserClock()
