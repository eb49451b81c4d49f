"""The browser's storage."""

from pyodide.ffi import JsException  # PyScript has no name for it.
from pyscript import window
from pyscript.ffi import is_none

from alkort.storage.store import StorageFull


def open_storage(name: str) -> "BrowserStorage | None":
    """`name` is "localStorage" or "sessionStorage". None where the browser denies it."""
    try:
        storage = BrowserStorage(name)
        storage.get("")
    except (JsException, AttributeError):
        return None
    return storage


class BrowserStorage:
    def __init__(self, name: str) -> None:
        self._area = getattr(window, name)

    def get(self, key: str) -> str | None:
        return None if is_none(text := self._area.getItem(key)) else str(text)

    def set(self, key: str, text: str) -> None:
        try:
            self._area.setItem(key, text)
        except JsException as refusal:
            raise StorageFull from refusal

    def remove(self, key: str) -> None:
        self._area.removeItem(key)

    def keys(self) -> list[str]:
        return list(window.Object.keys(self._area))
