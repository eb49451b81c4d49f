"""Versioned documents in the browser's storage. What can't be read is set aside, never destroyed."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from alkort.storage.checked import as_json, checked
from alkort.words import N_

Value = TypeVar("Value")

PREFIX = "alkort."
ASIDE = "aside."
MAX_DEPTH = 32
"""Of nested JSON. Some thousands overflow the browser's stack, which stops Python for good."""


class StorageFull(Exception):
    pass


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None:
        """Raises `StorageFull`."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class Trouble(Enum):
    DENIED = N_("This browser won’t let the game save here.")
    FULL = N_("Storage is full: progress isn’t being saved.")
    DAMAGED = N_("Some saved data was damaged. It has been set aside untouched, under Your games.")
    NEWER = N_("Some saved data is from a newer Alkort. It has been set aside untouched, under Your games.")


class Unreadable(ValueError):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


def keep_stored(stored: Value, _imported: Value) -> Value:
    return stored


class Format(NamedTuple, Generic[Value]):
    """One kind of document: a JSON object with a "version"."""

    name: str
    """The document's key. Where there are many, each key is the name, a full stop and an id."""
    version: int
    encode: Callable[[Value], dict[str, Any]]
    decode: Callable[[dict[str, Any]], Value]
    """Reads this version and every earlier one. Raises on anything it can't vouch for."""
    merge: Callable[[Value, Value], Value] = keep_stored
    """Joins what is stored with what is imported, in that order. Doing it twice changes nothing more.

    Without one, the document belongs to this browser and is never exported.
    """
    empty: Any = None
    """What `Store.held` gives while nothing is stored."""

    def dumps(self, value: Value) -> str:
        return as_json({"version": self.version, **self.encode(value)})

    def loads(self, text: str) -> Value:
        """Raises `Unreadable`."""
        if is_too_deep(text):
            raise Unreadable(Trouble.DAMAGED)
        try:
            document = json.loads(text)
            version = checked(int, document["version"])
            if 1 <= version <= self.version:
                return self.decode(document)
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as fault:
            raise Unreadable(Trouble.DAMAGED) from fault
        raise Unreadable(Trouble.NEWER if version > self.version else Trouble.DAMAGED)


def of_one_field(
    name: str, field: str, kind: type[Value], merge: Callable[[Value, Value], Value] = keep_stored
) -> Format[Value]:
    """Version 1 of a document that holds one value, of a type that `checked` knows."""
    return Format(
        name, 1, lambda value: {field: value}, lambda saved: checked(kind, saved[field]), merge, kind()
    )


def is_too_deep(text: str) -> bool:
    """Peels off the innermost brackets outside strings, without parsing. One never closed is too deep."""
    outside = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = re.sub(r"[^][{}]+", "", outside).replace("{", "[").replace("}", "]")
    for _depth in range(MAX_DEPTH):
        brackets = brackets.replace("[]", "")
    return "[" in brackets


class _Unsaved(NamedTuple):
    text: str
    in_place_of: str | None
    """What storage held when it refused the text."""
    form: Format[Any] | None = None
    """How to merge the text with what another tab saves meanwhile. Without it, the text gives way."""


_SPARE = of_one_field("unsaved", "waiting", dict[str, tuple[str, str | None]])


class Store:
    """Keys are given without the prefix. What storage refuses waits in memory until there is room.

    `report` hears of each unreadable document, and of each change in `trouble`. `spare` is the tab's own
    storage, which has room of its own. It keeps a copy of what waits, so that a reload loses nothing.
    """

    def __init__(
        self, storage: Storage | None, report: Callable[[Trouble | None], None], spare: Storage | None = None
    ) -> None:
        self._storage = storage
        self._report = report
        self._spare = spare if storage else None
        self._unsaved: dict[str, _Unsaved] = {}
        if self._spare and (waiting := self._spare.get(PREFIX + _SPARE.name)):
            with suppress(Unreadable):
                self._unsaved = {key: _Unsaved(*row) for key, row in _SPARE.loads(waiting).items()}
        self._stuck: dict[tuple[str, str | None], str] = {}
        """By key and text, unreadable documents that there was no room to move, with their copy's key."""
        self._parsed: dict[str, tuple[str, Any]] = {}
        self.trouble: Trouble | None = None
        """Why something that was written is not saved, for as long as that is so."""

    @property
    def lasts(self) -> bool:
        """Whether all that was written will outlive the page."""
        return self._storage is not None and not self._unsaved

    def read(self, form: Format[Value], key: str | None = None) -> Value | None:
        """While the text stays the same, so does the object that this returns. So never change it."""
        key = key or form.name
        if (text := self.text(key)) is None or (key, text) in self._stuck:
            return None
        if key not in self._parsed or self._parsed[key][0] != text:
            try:
                self._parsed[key] = text, form.loads(text)
            except Unreadable as unreadable:
                self._set_aside(key, text)
                self._report(unreadable.trouble)
                return None
        value: Value = self._parsed[key][1]
        return value

    def held(self, form: Format[Value], key: str | None = None) -> Value:
        """`read`, for a format that says what is `empty`."""
        value: Value = self.read(form, key) or form.empty
        return value

    def write(self, form: Format[Value], value: Value, key: str | None = None) -> None:
        key, text = key or form.name, form.dumps(value)
        self._parsed[key] = text, value
        self.put_text(key, text, form)

    def add(self, form: Format[Any], more: object) -> None:
        """Join it to what is held, as an import would."""
        self.write(form, form.merge(self.held(form), more))

    def keys(self, prefix: str = "") -> list[str]:
        stored = self._storage.keys() if self._storage else []
        ours = {key.removeprefix(PREFIX) for key in stored if key.startswith(PREFIX)}
        return sorted(key for key in ours | set(self._unsaved) if key.startswith(prefix))

    def text(self, key: str) -> str | None:
        stored = self._stored(key)
        if (unsaved := self._unsaved.get(key)) is None:
            return stored
        if stored is None or stored == unsaved.in_place_of:
            return unsaved.text
        # Another tab has saved since, and must not be overwritten.
        if form := unsaved.form:
            with suppress(Unreadable):
                merged = form.dumps(form.merge(form.loads(stored), form.loads(unsaved.text)))
                self._unsaved[key] = _Unsaved(merged, stored, form)
                return merged
        del self._unsaved[key]
        return stored

    def put_text(self, key: str, text: str, form: Format[Any] | None = None) -> None:
        self._unsaved[key] = _Unsaved(text, self._stored(key), form)
        self.flush()

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._parsed.pop(key, None)
        if self._storage:
            self._storage.remove(PREFIX + key)
            for (original, text), copy in self._stuck.items():
                if copy == key and self._stored(original) == text:
                    self._storage.remove(PREFIX + original)
        self.flush()

    def flush(self) -> None:
        """Save all that waits in memory, as far as there is room."""
        if self._storage:
            for key in list(self._unsaved):
                with suppress(StorageFull):
                    self._save(self._storage, key)
        trouble = (Trouble.FULL if self._storage else Trouble.DENIED) if self._unsaved else None
        if self._spare:
            self._keep_spare(self._spare)
        if trouble is not self.trouble:
            self.trouble = trouble
            self._report(trouble)

    def put_aside(self, key: str, text: str) -> str:
        """Keep a copy where nothing will write over it, and return its key."""
        number = 1
        while self.text(aside := f"{ASIDE}{number}.{key}") not in (None, text):
            number += 1
        self.put_text(aside, text)
        return aside

    def _stored(self, key: str) -> str | None:
        return self._storage.get(PREFIX + key) if self._storage else None

    def _save(self, storage: Storage, key: str) -> None:
        text = self.text(key)
        if text is None or key not in self._unsaved:
            return
        stored = self._stored(key)
        if (copy := self._stuck.get((key, stored))) and self._stored(copy) != stored:
            return  # Storage holds the only copy of an unreadable document.
        storage.set(PREFIX + key, text)
        del self._unsaved[key]

    def _keep_spare(self, spare: Storage) -> None:
        # What would replace a stuck document is left out, since after a reload nothing would hold it back.
        stuck = {name for (key, _text), copy in self._stuck.items() for name in (key, copy)}
        spare.remove(PREFIX + _SPARE.name)
        if waiting := {key: unsaved[:2] for key, unsaved in self._unsaved.items() if key not in stuck}:
            with suppress(StorageFull):
                spare.set(PREFIX + _SPARE.name, _SPARE.dumps(waiting))

    def _set_aside(self, key: str, text: str) -> None:
        if (copy := self.put_aside(key, text)) in self._unsaved:
            self._stuck[key, text] = copy
        else:
            self.remove(key)
