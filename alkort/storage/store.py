"""Versioned documents in the browser's storage. What can't be read is set aside, never destroyed."""

import json
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

Value = TypeVar("Value")

PREFIX = "alkort."
ASIDE = "aside."


class StorageFull(Exception):
    pass


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None:
        """Raises `StorageFull`."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class Trouble(Enum):
    DENIED = auto()
    FULL = auto()
    DAMAGED = auto()
    NEWER = auto()


class Unreadable(ValueError):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Format(NamedTuple, Generic[Value]):
    """One kind of document: a JSON object with a "version"."""

    name: str
    """The document's key. Where there are many, each key is the name, a full stop and an id."""
    version: int
    encode: Callable[[Value], dict[str, Any]]
    decode: Callable[[dict[str, Any]], Value]
    """Reads this version and every earlier one. Raises on anything it can't vouch for."""
    merge: Callable[[Value, Value], Value]
    """Joins what is stored with what is imported, in that order. Doing it twice changes nothing more."""

    def dumps(self, value: Value) -> str:
        return json.dumps({"version": self.version, **self.encode(value)}, separators=(",", ":"))

    def loads(self, text: str) -> Value:
        """Raises `Unreadable`."""
        try:
            document = json.loads(text)
            version = expect(document["version"], int)
            if 1 <= version <= self.version:
                return self.decode(document)
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as fault:
            raise Unreadable(Trouble.DAMAGED) from fault
        raise Unreadable(Trouble.NEWER if version > self.version else Trouble.DAMAGED)


def expect(value: object, kind: type[Value]) -> Value:
    """For decoders: the value, if it is of exactly that type."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {value!r}")
    return value


class _Unsaved(NamedTuple):
    text: str
    in_place_of: str | None
    """What storage held when it refused the text."""


class Store:
    """Keys are given without the prefix. Whatever storage refuses is kept in memory, so that play goes on."""

    def __init__(self, storage: Storage | None, report: Callable[[Trouble], None]) -> None:
        self._storage = storage
        self._report = report
        self._unsaved: dict[str, _Unsaved] = {}
        self._stuck: dict[tuple[str, str | None], str] = {}
        """By key and text, unreadable documents that there was no room to move, with their copy's key."""
        self._reported: set[Trouble] = set()

    @property
    def lasts(self) -> bool:
        """Whether all that was written will outlive the page."""
        return self._storage is not None and not self._unsaved

    def read(self, form: Format[Value], key: str | None = None) -> Value | None:
        key = key or form.name
        if (text := self.text(key)) is None or (key, text) in self._stuck:
            return None
        try:
            return form.loads(text)
        except Unreadable as unreadable:
            self._set_aside(key, text)
            self._report(unreadable.trouble)
            return None

    def write(self, form: Format[Value], value: Value, key: str | None = None) -> None:
        self.put_text(key or form.name, form.dumps(value))

    def keys(self, prefix: str = "") -> list[str]:
        stored = self._storage.keys() if self._storage else []
        ours = {key.removeprefix(PREFIX) for key in stored if key.startswith(PREFIX)}
        return sorted(key for key in ours | set(self._unsaved) if key.startswith(prefix))

    def text(self, key: str) -> str | None:
        stored = self._stored(key)
        if unsaved := self._unsaved.get(key):
            if stored in (None, unsaved.in_place_of):
                return unsaved.text
            del self._unsaved[key]  # Another tab has saved since, and must not be overwritten later.
        return stored

    def put_text(self, key: str, text: str) -> None:
        if self._storage is None:
            self._keep_in_memory(key, text, Trouble.DENIED)
            return
        if self._stuck and (key, self._stored(key)) in self._stuck:
            self._keep_in_memory(key, text, Trouble.FULL)
            return
        try:
            self._storage.set(PREFIX + key, text)
        except StorageFull:
            self._keep_in_memory(key, text, Trouble.FULL)
        else:
            self._unsaved.pop(key, None)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if self._storage:
            self._storage.remove(PREFIX + key)
            for (original, text), copy in self._stuck.items():
                if copy == key and self._stored(original) == text:
                    self._storage.remove(PREFIX + original)

    def put_aside(self, key: str, text: str) -> str:
        """Keep a copy where nothing will write over it, and return its key."""
        number = 1
        while self.text(aside := f"{ASIDE}{number}.{key}") not in (None, text):
            number += 1
        self.put_text(aside, text)
        return aside

    def _stored(self, key: str) -> str | None:
        return self._storage.get(PREFIX + key) if self._storage else None

    def _keep_in_memory(self, key: str, text: str, trouble: Trouble) -> None:
        self._unsaved[key] = _Unsaved(text, self._stored(key))
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)

    def _set_aside(self, key: str, text: str) -> None:
        if (copy := self.put_aside(key, text)) in self._unsaved:
            self._stuck[key, text] = copy
        else:
            self.remove(key)
