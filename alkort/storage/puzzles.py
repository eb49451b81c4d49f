"""Which puzzles have been tried, and how they went."""

from enum import IntEnum
from typing import TypeAlias

from alkort.storage.checked import checked
from alkort.storage.store import Format, Store


class Mark(IntEnum):
    MISSED = 0
    """A wrong card was tried or the answer shown, and the puzzle is still open."""
    SOLVED = 1
    FIRST_TRY = 2


Marks: TypeAlias = dict[str, Mark]
"""By puzzle id."""


def _merge(stored: Marks, imported: Marks) -> Marks:
    return stored | {key: max(mark, stored.get(key, mark)) for key, mark in imported.items()}


PUZZLES = Format[Marks](
    name="puzzles",
    version=1,
    encode=lambda marks: {"marks": marks},
    decode=lambda saved: checked(Marks, saved["marks"]),
    merge=_merge,
)


def marks_on(store: Store) -> Marks:
    return store.read(PUZZLES) or {}
