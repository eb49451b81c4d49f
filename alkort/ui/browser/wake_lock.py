"""Keeps the screen on while anything wants that. A browser may refuse, and then the screen just dims."""

from typing import Any

from pyscript import document, window

from alkort.ui.browser import dom

_holders: set[object] = set()
_locks: list[Any] = []


def keep_awake(holder: object, is_wanted: bool) -> None:
    (_holders.add if is_wanted else _holders.discard)(holder)
    _settle()


def _settle(*granted: Any) -> None:
    _locks[:] = (lock for lock in (*_locks, *granted) if not lock.released)
    if not _holders:
        while _locks:
            _locks.pop().release()
    elif not (_locks or granted or document.hidden) and hasattr(window.navigator, "wakeLock"):
        window.navigator.wakeLock.request("screen").then(_settle, lambda _refusal: None)


# The browser lets go whenever the tab is hidden, and Safari grants a lock only during a click.
for kind in ("visibilitychange", "click"):
    dom.Listeners().on(document, kind, lambda _event: _settle())
