"""Which puzzles have been tried, and how they went."""

from enum import IntEnum
from typing import Any, TypeAlias

from alkort.storage.store import Format, Store, expect


class Mark(IntEnum):
    MISSED = 0
    """A wrong card was tried or the answer shown, and the puzzle is still open."""
    SOLVED = 1
    FIRST_TRY = 2


Marks: TypeAlias = dict[str, Mark]
"""By puzzle id."""


def _decode(saved: dict[str, Any]) -> Marks:
    return {puzzle_id: Mark(expect(mark, int)) for puzzle_id, mark in saved["marks"].items()}


def _merge(stored: Marks, imported: Marks) -> Marks:
    return stored | {key: max(mark, stored.get(key, mark)) for key, mark in imported.items()}


PUZZLES = Format[Marks]("puzzles", 1, lambda marks: {"marks": marks}, _decode, _merge)


def marks_on(store: Store) -> Marks:
    return store.read(PUZZLES) or {}
