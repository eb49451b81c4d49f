"""One seat's play of one round. Step n is the position after n moves, and its decision is move n."""

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from alkort.coach.judge import Appraisal, Verdict, is_a_choice
from alkort.coach.luck import deal_worth
from alkort.match import Match
from alkort.round import Round
from alkort.steps import Steps
from alkort.storage.skill import Moment
from alkort.view import View


class JudgedRound:
    """The verdict, the review, the rating and the mistakes are all read from this, and so agree."""

    def __init__(self, played: Round, seat: int, needs: tuple[int, int] | None) -> None:
        self.round = played
        self.seat = seat
        self.positions = list(accumulate(played.moves, Round.after, initial=played.rewound(0)))
        turns = ((step, at) for step, at in enumerate(self.positions[:-1], 1) if at.to_move == seat)
        views = {step: replace(at.view(seat), needs=needs) for step, at in turns}
        self.decisions = {step: view for step, view in views.items() if is_a_choice(view)}
        """By step, what the seat knew then."""
        self.appraisals: dict[int, Appraisal] = {}
        self.worth: int | None = None
        """Of the deal, in thousandths of a point."""

    @classmethod
    def of(cls, match: Match, index: int, seat: int) -> "JudgedRound":
        even, odd = match.score_after(index)
        return cls(match.rounds[index], seat, (match.target - even, match.target - odd))

    def judging(
        self, appraising: Callable[[View], Steps[Appraisal]], on_verdict: Callable[[], None] = lambda: None
    ) -> Steps[None]:
        """Goes on from where an earlier run was cancelled."""
        if self.worth is None:
            self.worth = yield from deal_worth(self.round, self.seat)
        for step, view in self.decisions.items():
            if step not in self.appraisals:
                self.appraisals[step] = yield from appraising(view)
                on_verdict()
                yield

    @property
    def is_complete(self) -> bool:
        return self.worth is not None and len(self.appraisals) == len(self.decisions)

    def verdict(self, step: int) -> Verdict:
        return self.appraisals[step].verdict(self.round.moves[step - 1])

    @property
    def losses(self) -> dict[int, int]:
        """By step, the thousandths given away by each move that gave any, from the costliest."""
        found = sorted((-self.verdict(step).thousandths, step) for step in self.appraisals)
        return {step: -gain for gain, step in found if gain}

    @property
    def mistakes(self) -> list[int]:
        """Their steps, from the costliest."""
        return [step for step in self.losses if self.verdict(step).is_mistake]

    def moment(self, step: int) -> Moment:
        view, verdict = self.decisions[step], self.verdict(step)
        trick = 0 if view.exchanging else len(view.tricks) + 1
        return Moment(verdict.thousandths, trick, verdict.move, verdict.best)
