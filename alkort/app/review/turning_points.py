"""A finished match in brief: the moments that it turned on, and its rounds. Each leads to its review."""

from functools import partial

from alkort.app.review.review import Review, judging
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import Source
from alkort.app.shell.screen import Action, Row, Screen
from alkort.coach.review import commentary
from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.turning_points import Turn, TurningPoint, turning_points
from alkort.rules import side_of
from alkort.steps import Steps
from alkort.storage.link import Link
from alkort.table.clock import Task
from alkort.words import _
from alkort.words.numbers import decimal


def open_turning_points(
    device: Device, nav: Navigator, source: Source, link: Link
) -> Steps["TurningPoints | None"]:
    seated, reviews = link.seated, []
    if seated.match.winner is None:
        return None
    for index in range(len(seated.match.rounds)):
        reviews.append(RoundReview(seated, index))
        yield
    return TurningPoints(device, nav, source, reviews)


class TurningPoints(Screen):
    kind = "turning_points"

    def __init__(self, device: Device, nav: Navigator, source: Source, reviews: list[RoundReview]) -> None:
        self.reviews = reviews
        self._device = device
        self._nav = nav
        self._source = source
        self._task: Task[None] | None = None

    def title(self) -> str:
        return _("Turning points")

    def enter(self) -> None:
        self._task = Task(self._device.clock, self._judge_all())

    def leave(self) -> None:
        if self._task:
            self._task.cancel()

    def _judge_all(self) -> Steps[None]:
        """The rounds with most at stake first."""
        for review in sorted(self.reviews, key=lambda review: -max(review.round.points or ())):
            yield from judging(self, self._device, review)

    def moments(self) -> list[Row]:
        return list(map(self._moment, turning_points(self.reviews)))

    def _moment(self, point: TurningPoint) -> Row:
        review = self.reviews[point.round_index]
        title, detail = commentary.turning_point(review, point)
        action = Action("moment", title, partial(self._open, review, point.step))
        if point.turn is Turn.MISTAKE:
            return Row(
                action, detail, decimal(-point.thousandths, places=1), 1 - side_of(review.mover(point.step))
            )
        assert review.round.result is not None
        return Row(action, detail, f"+{review.round.result.points}", review.round.result.side)

    def rounds(self) -> list[Row]:
        return [
            Row(
                Action(
                    "watch", commentary.round_name(review, review.round_index), partial(self._open, review)
                ),
                commentary.summary(review),
            )
            for review in self.reviews
        ]

    def _open(self, review: RoundReview, step: int | None = None) -> None:
        """The screen is made here, so that it shares the verdicts."""
        screen = Review(self._device, self._nav, self._source, review)
        screen.place = ("review", self._source, review.round_index)
        screen.changed() if step is None else screen.go_to(step)
        self._nav.open(screen)
