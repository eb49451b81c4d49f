"""The review of a round: where the reader is, the judging that goes on behind it, and playing on from it."""

from typing import NamedTuple

from alkort.app.activity import TableActivity
from alkort.app.device import Device
from alkort.app.navigator import Navigator
from alkort.app.places import Source
from alkort.app.screen import Action, Screen
from alkort.coach.review import commentary
from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.verdict import Grade, Verdict
from alkort.coach.scripts import seated_at
from alkort.moves import PASS, Move, card_of
from alkort.storage.statistics import note_review
from alkort.table.clock import Task
from alkort.table.seating import Player, SeatedMatch, bot
from alkort.words import _
from alkort.words.cards import label


class Retry(NamedTuple):
    """A second go at a decision, with the other hands face down."""

    tried: Move | None = None


class Comment(NamedTuple):
    happened: str
    grade: Grade | None
    followed: str
    assessment: str


def move_name(move: Move) -> str:
    return _("No exchange") if move == PASS else label(card_of(move))


class Review(Screen):
    """Without `judging`, it steps through the round with all hands face up, and says nothing of the play."""

    kind = "review"

    def __init__(
        self,
        device: Device,
        nav: Navigator,
        source: Source,
        seated: SeatedMatch,
        index: int,
        judging: bool = True,
    ) -> None:
        self.round = RoundReview(seated, index)
        self.judging = judging
        self.step = 0
        self.retry: Retry | None = None
        self.task: Task[None] | None = None
        self._device = device
        self._nav = nav
        self._source = source
        self._rounds = {index: self.round}
        self._answered: set[tuple[int, int]] = set()

    def title(self) -> str:
        return _("Review") if self.judging else _("All hands open")

    def enter(self) -> None:
        if self.judging:
            self.task = Task(self._device.clock, self.round.judge_all(self.changed), self._on_judged)

    def leave(self) -> None:
        if self.task:
            self.task.cancel()
        self.task = None

    @property
    def verdict(self) -> Verdict | None:
        return self.round.verdicts.get(self.step)

    @property
    def is_withheld(self) -> bool:
        """At a mistake, another try comes before the answer."""
        is_answered = (self.round.round_index, self.step) in self._answered
        return bool(self.verdict and self.verdict.is_mistake and not is_answered)

    def comment(self) -> Comment:
        review, step, retry, verdict = self.round, self.step, self.retry, self.verdict
        move = retry.tried if retry else verdict and verdict.played
        happened, followed = commentary.what_happened(review, step), commentary.what_followed(review, step)
        assessment = commentary.assessment(verdict, move) if verdict and move else ""
        if retry and move:
            happened, followed = _("You try {move}.").format(move=move_name(move)), ""
        elif retry:
            happened, followed = _("Find a better move."), _("You see only what could be known then.")
        if verdict and verdict.is_mistake and not self.is_withheld:
            assessment = f"{assessment} {commentary.answer(review, step)}"
        elif self.judging and not verdict and step in review.decisions:
            assessment = _("This decision has not been judged yet.")
        elif self.judging and not step:
            assessment = _(
                "Step through with the arrows, or drag along the chart. A dot marks each decision."
            )
        elif not self.judging and not review.positions[step].result:
            assessment = _("Step on to see how the round would end with best play.")
        return Comment(happened, verdict.grade(move) if verdict and move else None, followed, assessment)

    def toggle_judging(self) -> None:
        self.leave() if self.task else self.enter()
        self.changed()

    def change_round(self, index: int) -> None:
        self.leave()
        self.round = self._rounds[index] = self._rounds.get(index) or RoundReview(self.round.seated, index)
        self.enter()
        self.go_to(0)

    def go_to(self, step: int) -> None:
        self.step, self.retry = max(0, min(step, self.round.steps[-1])), None
        self.changed()

    def skip_trick(self, direction: int) -> None:
        step = self.step + direction
        while step in self.round.steps and self.round.positions[step].trick.plays:
            step += direction
        self.go_to(step)

    def go_to_mistake(self) -> None:
        mistakes = self.round.mistakes
        self.go_to(next((step for step in mistakes if step > self.step), mistakes[0]))

    def try_move(self, move: Move | None) -> None:
        if move and self.verdict and self.verdict.grade(move) is not Grade.MISTAKE:
            self._answered.add((self.round.round_index, self.step))
        self.retry = Retry(move)
        self.changed()

    def show_answer(self) -> None:
        self._answered.add((self.round.round_index, self.step))
        self.go_to(self.step)

    def play_on(self) -> None:
        self._nav.open(("practice", self._source, self.round.round_index, self.step))

    def _on_judged(self, _nothing: None) -> None:
        review, self.task = self.round, None
        if review.round.result:
            note_review(self._device.store, review.seated, review.round_index, review.thousandths_lost)
        self.changed()


class PracticeActivity(TableActivity):
    """A round played on from just before that step. Nothing is saved or counted."""

    def __init__(self, device: Device, nav: Navigator, seated: SeatedMatch, index: int, step: int) -> None:
        start = seated.match.rounds[index].rewound(step - 1)
        players = tuple(
            Player() if seat == start.to_move else player if player.level else bot(seat, "expert")
            for seat, player in enumerate(seated.players)
        )
        super().__init__(device, nav, device.set_table(seated_at(start, players)))

    def title(self) -> str:
        return _("Practice")

    def tools(self) -> tuple[Action, ...]:
        return (Action("review", _("Back to the review"), lambda: self.nav.close(self)),)

    def ending_actions(self) -> tuple[Action, ...]:
        return self.tools()
