"""When a round ends, and what it is worth."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from alkort.rules import HAND_SIZE, side_of

TRICKS_TO_WIN = 5
ROUND_VALUES = (1, *range(TRICKS_TO_WIN, HAND_SIZE + 1))
"""What a round can be worth."""
POINT = 1000
"""Expected points are counted in whole thousandths, so that every device agrees on them."""


class Win(Enum):
    PLAIN = "five tricks, but not the first five"
    MUKUR = "the first five tricks"
    STROKA = "the first six tricks or more"


class Result(NamedTuple):
    side: int
    points: int

    @property
    def win(self) -> Win:
        if self.points < TRICKS_TO_WIN:
            return Win.PLAIN
        return Win.MUKUR if self.points == TRICKS_TO_WIN else Win.STROKA

    @property
    def by_side(self) -> tuple[int, int]:
        return (0, self.points) if self.side else (self.points, 0)

    def net(self, side: int) -> int:
        """The points that a side scored, or minus those that it gave away."""
        return self.points if side == self.side else -self.points


def score_of(results: Iterable[Result | None]) -> tuple[int, int]:
    """Each side's total. None stands for a round that is not over."""
    score = [0, 0]
    for result in filter(None, results):
        score[result.side] += result.points
    return score[0], score[1]


def tricks_by_side(winners: Sequence[int]) -> tuple[int, int]:
    odd = sum(map(side_of, winners))
    return len(winners) - odd, odd


def opening_run(winners: Sequence[int]) -> int:
    """How many tricks in a row the side that took the first one won."""
    breaks = (count for count, seat in enumerate(winners) if side_of(seat) != side_of(winners[0]))
    return next(breaks, len(winners))


def result_of(winners: Sequence[int]) -> Result | None:
    """The result of a round whose tricks went to these seats, or None while it goes on.

    >>> result_of([0, 2, 0, 0, 2]), result_of([0, 2, 0, 0, 2, 1])
    (None, Result(side=0, points=5))
    """
    if len(winners) < TRICKS_TO_WIN:
        return None
    run = opening_run(winners)
    if run >= TRICKS_TO_WIN:
        still_running = run == len(winners) < HAND_SIZE
        return None if still_running else Result(side_of(winners[0]), run)
    taken = tricks_by_side(winners)
    return Result(taken.index(TRICKS_TO_WIN), 1) if TRICKS_TO_WIN in taken else None
