"""The review of a round: where the reader is, the move being tried, and the judging behind it."""

from typing import NamedTuple

from alkort.app.learn.question import share_question
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import Source
from alkort.app.shell.screen import Screen
from alkort.coach.comparison import Comparison
from alkort.coach.contrasts import contrasts
from alkort.coach.review import commentary
from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.verdict import Grade, Verdict, kind_of
from alkort.coach.skill import luck
from alkort.moves import Move, is_play
from alkort.round import Round
from alkort.steps import Steps
from alkort.storage.link import Link
from alkort.storage.skill import grade_of
from alkort.storage.statistics import note_review
from alkort.table.clock import Task
from alkort.words import _


class Comment(NamedTuple):
    title: str
    grade: Grade | None = None
    lines: tuple[str, ...] = ()


def judging(screen: Screen, device: Device, review: RoundReview) -> Steps[None]:
    yield from review.judge_all(screen.changed)
    if review.round.result:
        note_review(device.store, review.seated, review.round_index, review.thousandths_lost)
    screen.changed()


class Review(Screen):
    """Unless it `judges`, it steps through the round with all hands face up, and says nothing of the play."""

    kind = "review"

    def __init__(
        self, device: Device, nav: Navigator, source: Source, review: RoundReview, judges: bool = True
    ) -> None:
        self.round = review
        self.judges = judges
        self.step = 0
        self.tried: Move | None = None
        self.task: Task[None] | None = None
        self._device = device
        self._nav = nav
        self._source = source
        self._rounds = {review.round_index: review}
        self._answered: set[tuple[int, int]] = set()
        self._has_moved = False

    def title(self) -> str:
        return _("Review") if self.judges else _("All hands open")

    def enter(self) -> None:
        if self.judges:
            self.task = Task(self._device.clock, judging(self, self._device, self.round))

    def leave(self) -> None:
        if self.task:
            self.task.cancel()
        self.task = None

    def changed(self) -> None:
        """It turns to the costliest move as soon as that is likely known, until the reader takes over."""
        if not self._has_moved and (step := self.round.costliest) and self.round.expects_no_worse(step):
            self.step = step
        super().changed()

    def luck_line(self) -> str:
        """The round's verdict as its result gave it, if this device has graded it."""
        grade = grade_of(self._device.store, self.round.round, self.round.seats[0])
        return luck.line(grade) if grade and self._device.is_on("luck") else ""

    @property
    def verdict(self) -> Verdict | None:
        return self.round.verdicts.get(self.step)

    @property
    def chosen(self) -> Move | None:
        """At a judged decision, the move in view: the one tried, or else the one played."""
        return self.tried or (self.verdict.played if self.verdict else None)

    @property
    def is_withheld(self) -> bool:
        """At a mistake, another try comes before the answer."""
        return self.step in self.round.mistakes and (self.round.round_index, self.step) not in self._answered

    @property
    def seen_by(self) -> int | None:
        """A mistake or a try is shown as the mover saw it, and everything else with all hands face up."""
        return self.round.mover(self.step) if self.tried or self.step in self.round.mistakes else None

    @property
    def position(self) -> Round:
        if self.seen_by is None or not self.chosen:
            return self.round.positions[self.step]
        before = self.round.positions[self.step - 1]
        return before.after(self.chosen) if is_play(self.chosen) else before  # The stock stays unseen.

    def comparison(self) -> Comparison | None:
        """Of the best move with the mistake in view, or else with the one that was made."""
        verdict, move = self.verdict, self.chosen
        if not verdict or not move or self.is_withheld:
            return None
        if verdict.grade(move).is_mistake and kind_of(move) != kind_of(verdict.played):
            return Comparison(verdict.best, move, contrasts(self.round.view(self.step), verdict.best, move))
        return self.round.comparisons.get(self.step)

    def comment(self) -> Comment:
        review, step, verdict, move = self.round, self.step, self.verdict, self.chosen
        title = commentary.what_is_tried(self.tried) if self.tried else commentary.what_happened(review, step)
        followed = commentary.what_followed(review, step) if self.seen_by is None else ""
        if not verdict or not move:
            return Comment(title, None, tuple(filter(None, (followed, self._aside()))))
        if self.is_withheld:
            lines = [commentary.assessment(verdict, move), _("Pick a better move, from what could be seen.")]
        elif comparison := self.comparison():
            lines = [commentary.margin(verdict, comparison.worse), *comparison.sentences]
        else:
            lines = [commentary.assessment(verdict, move), followed]
        return Comment(title, verdict.grade(move), tuple(filter(None, lines)))

    def _aside(self) -> str:
        if not self.judges:
            return "" if self.position.result else _("Step on to see how the round would end with best play.")
        if self.step in self.round.decisions:
            return _("This decision has not been judged yet.")
        return "" if self.step else _("Step through the round with the arrows.")

    def toggle_judging(self) -> None:
        self.leave() if self.task else self.enter()
        self.changed()

    def change_round(self, index: int) -> None:
        self.leave()
        self.round = self._rounds[index] = self._rounds.get(index) or RoundReview(self.round.seated, index)
        self.step, self.tried, self._has_moved = 0, None, False
        self.enter()
        self.changed()

    def go_to(self, step: int) -> None:
        self.step, self.tried, self._has_moved = max(0, min(step, self.round.steps[-1])), None, True
        self.changed()

    def skip_trick(self, direction: int) -> None:
        step = self.step + direction
        while step in self.round.steps and self.round.positions[step].trick.plays:
            step += direction
        self.go_to(step)

    def try_move(self, move: Move) -> None:
        if verdict := self.verdict:
            self.tried, self._has_moved = None if move == verdict.played else move, True
            if not verdict.grade(move).is_mistake:
                self._answered.add((self.round.round_index, self.step))
            self.changed()

    def show_answer(self) -> None:
        if self.verdict:
            self.try_move(self.verdict.best)

    def play_on(self) -> None:
        """With the move that is being tried, or else from just before the decision."""
        self._nav.open(("practice", self._source, self.round.round_index, self.step, self.tried or ""))

    def ask_others(self) -> None:
        self._nav.open(share_question(self._device, self._nav, self.round.view(self.step)))

    def replay(self) -> None:
        self._nav.open(("practice", self._source, self.round.round_index, 0, ""))

    @property
    def has_summary(self) -> bool:
        """Whether to offer the match's turning points, which are not already open beneath."""
        is_open = any(screen.kind == "turning_points" for screen in self._nav.stack)
        match = self.round.seated.match
        return match.winner is not None and len(match.rounds) > 1 and not is_open

    def open_summary(self) -> None:
        self._nav.replace(self, ("turning-points", self._source))


def open_review(device: Device, nav: Navigator, source: Source, link: Link, index: int) -> Review | None:
    is_there = index in range(len(link.seated.match.rounds))
    return Review(device, nav, source, RoundReview(link.seated, index)) if is_there else None


def open_replay(device: Device, nav: Navigator, source: Source, link: Link, step: int) -> Review:
    replay = Review(device, nav, source, RoundReview(link.seated, 0), judges=False)
    replay.go_to(step)
    return replay
