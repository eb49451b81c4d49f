"""The few moments that a match turned on."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from alkort.coach.review.round_review import RoundReview
from alkort.scoring import POINT, Win, score_of

MOST_TURNING_POINTS = 4


class Turn(Enum):
    MISTAKE = auto()
    """A round's costliest move."""
    RUN = auto()
    TAKES_LEAD = auto()
    """By a side that has been behind since it last led."""
    WINS_MATCH = auto()


class TurningPoint(NamedTuple):
    turn: Turn
    round_index: int
    step: int
    thousandths: int
    """How much hung on it."""


def turning_points(reviews: Sequence[RoundReview]) -> list[TurningPoint]:
    """The weightiest of those found so far, in the order of play. `reviews` are a finished match's rounds."""
    *found, last = _candidates(reviews)
    weightiest = sorted(found, key=lambda point: -point.thousandths)[: MOST_TURNING_POINTS - 1]
    return [*(point for point in found if point in weightiest), last]


def _candidates(reviews: Sequence[RoundReview]) -> Iterator[TurningPoint]:
    results = [review.round.result for review in reviews]
    last_ahead = None
    for index, (review, result) in enumerate(zip(reviews, results, strict=True)):
        assert result is not None
        if step := review.costliest:
            yield TurningPoint(Turn.MISTAKE, index, step, review.loss(step))
        score = score_of(results[: index + 1])
        ahead = score[result.side] > score[1 - result.side]
        ending = index, review.steps[-1], POINT * result.points
        if review is reviews[-1]:
            yield TurningPoint(Turn.WINS_MATCH, *ending)
        elif result.win is not Win.PLAIN:
            yield TurningPoint(Turn.RUN, *ending)
        elif ahead and last_ahead == 1 - result.side:
            yield TurningPoint(Turn.TAKES_LEAD, *ending)
        last_ahead = result.side if ahead else last_ahead
