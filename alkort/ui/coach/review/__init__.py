"""The review of a round, in a panel over whatever else is going on."""

from typing import TYPE_CHECKING

from alkort.coach.review.round_review import RoundReview
from alkort.table.seating import SeatedMatch
from alkort.ui.coach import soon
from alkort.ui.coach.review.screen import ReviewScreen

if TYPE_CHECKING:
    from alkort.ui.app import App


def open_review(app: "App", seated: SeatedMatch, round_index: int) -> None:
    soon(app, lambda: ReviewScreen(app, RoundReview(seated, round_index)))


def open_replay(app: "App", seated: SeatedMatch, step: int) -> None:
    """Step through the match's first round with all hands face up, and judge nothing."""
    soon(app, lambda: ReviewScreen(app, RoundReview(seated, 0), step, judging=False))
