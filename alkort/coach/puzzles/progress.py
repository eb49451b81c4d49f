"""Which puzzles have been solved, and how cleanly."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, TypeAlias

from alkort.coach.puzzles.puzzle import Puzzle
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


def note_missed(store: Store, puzzle: Puzzle) -> None:
    store.write(PUZZLES, {puzzle.id: Mark.MISSED} | marks_on(store))


def note_solved(store: Store, puzzle: Puzzle) -> None:
    marks = marks_on(store)
    mark = max(marks[puzzle.id], Mark.SOLVED) if puzzle.id in marks else Mark.FIRST_TRY
    store.write(PUZZLES, marks | {puzzle.id: mark})


def is_solved(marks: Marks, puzzle: Puzzle) -> bool:
    return marks.get(puzzle.id, Mark.MISSED) >= Mark.SOLVED


def next_unsolved(marks: Marks, among: Sequence[Puzzle], after: Puzzle | None = None) -> Puzzle | None:
    """The first one still open, going on from `after` and round to the start."""
    start = among.index(after) + 1 if after in among else 0
    return next((puzzle for puzzle in (*among[start:], *among[:start]) if not is_solved(marks, puzzle)), None)
