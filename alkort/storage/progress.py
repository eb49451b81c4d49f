"""What a player has learnt and earned."""

from enum import IntEnum
from functools import partial
from typing import Any, TypeAlias

from alkort.moves import Move
from alkort.storage.store import Format, of_one_field


class Mark(IntEnum):
    MISSED = 0
    """A wrong card was tried or the answer shown, and the puzzle is still open."""
    SOLVED = 1
    FIRST_TRY = 2


Marks: TypeAlias = dict[str, Mark]
"""By puzzle id."""


def _best_marks(stored: Marks, imported: Marks) -> Marks:
    return stored | {key: max(mark, stored.get(key, mark)) for key, mark in imported.items()}


PUZZLES = of_one_field("puzzles", "marks", Marks, _best_marks)

TIPS = of_one_field("tips", "seen", frozenset[str], frozenset.union)
"""The rules that have been pointed out, so that each is said once."""

TUTORIAL = of_one_field("tutorial", "done", frozenset[str], frozenset.union)
LESSON: Format[tuple[Move, ...]] = of_one_field("lesson", "moves", tuple[Move, ...], partial(max, key=len))
"""How far an unfinished lesson has got, so that it can be left and resumed."""

LADDER = of_one_field("ladder", "matched", frozenset[tuple[int, str]], frozenset.union)
"""The players and the level of each rung where a match was played as well as its opponents play.

It is the one mark that can't be worked out for good, since old matches and grades are dropped.
"""

SUMMARY = Format[dict[str, Any]](
    "summary", 1, dict, lambda saved: {name: saved[name] for name in ("day", "days", "tables")}
)
"""What the menu shows before Python is up. It is worked out afresh from the other formats."""
