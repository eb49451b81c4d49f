"""Which puzzles have been solved, and how cleanly."""

from collections.abc import Sequence

from alkort.coach.puzzles.puzzle import Puzzle
from alkort.storage.progress import PUZZLES, Mark, Marks
from alkort.storage.store import Store


def note_missed(store: Store, puzzle: Puzzle) -> None:
    store.add(PUZZLES, {puzzle.id: Mark.MISSED})


def note_solved(store: Store, puzzle: Puzzle) -> None:
    store.add(PUZZLES, {puzzle.id: Mark.SOLVED if puzzle.id in store.held(PUZZLES) else Mark.FIRST_TRY})


def is_solved(marks: Marks, puzzle: Puzzle) -> bool:
    return marks.get(puzzle.id, Mark.MISSED) >= Mark.SOLVED


def next_unsolved(marks: Marks, among: Sequence[Puzzle], after: Puzzle | None = None) -> Puzzle | None:
    """The first one still open, going on from `after` and round to the start."""
    start = among.index(after) + 1 if after in among else 0
    return next((puzzle for puzzle in (*among[start:], *among[:start]) if not is_solved(marks, puzzle)), None)
