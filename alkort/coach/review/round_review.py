"""One round to step through. Step n is the position after n moves, and a verdict is on the move before it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from alkort.coach.comparison import Comparison, compare
from alkort.coach.review.verdict import Verdict, glance, is_a_choice, judge
from alkort.moves import Move
from alkort.round import Round
from alkort.rules import side_of
from alkort.scoring import POINT
from alkort.steps import Steps
from alkort.table.seating import SeatedMatch
from alkort.view import View


class RoundReview:
    def __init__(self, seated: SeatedMatch, round_index: int) -> None:
        self.seated = seated
        self.round_index = round_index
        self.round = seated.match.rounds[round_index]
        self.positions = list(accumulate(self.round.moves, Round.after, initial=self.round.rewound(0)))
        self.steps = range(len(self.positions))
        self.seats = seated.people or (0,)
        """Whose decisions are judged. The round is seen from the first of them."""
        self.decisions = [
            step for step in self.steps[1:] if self.mover(step) in self.seats and is_a_choice(self.view(step))
        ]
        self.verdicts: dict[int, Verdict] = {}
        self.comparisons: dict[int, Comparison] = {}
        """For each mistake, why the best move is better."""
        self._suspected: dict[int, int] = {}
        self._judging = self._judge()

    def mover(self, step: int) -> int:
        seat = self.positions[step - 1].to_move
        assert seat is not None
        return seat

    def view(self, step: int) -> View:
        """What the mover knew before the move, the match score included."""
        match = self.seated.match
        rounds = (*match.rounds[: self.round_index], self.positions[step - 1])
        return replace(match, rounds=rounds).view(self.mover(step))

    def judge_all(self, on_verdict: Callable[[], None]) -> Steps[None]:
        """Goes on from where an earlier run was cancelled, and shares the work with any that is going on."""
        told = len(self.verdicts)
        for _step in self._judging:
            yield
            if len(self.verdicts) > told:
                told = len(self.verdicts)
                on_verdict()

    def _judge(self) -> Steps[None]:
        """The likeliest mistakes first."""
        for step in self.decisions:
            self._suspected[step] = yield from glance(*self._decision(step))
        for step in sorted(self.decisions, key=lambda step: -self._suspected[step]):
            verdict = yield from judge(*self._decision(step))
            if verdict.is_mistake:
                self.comparisons[step] = yield from compare(self.view(step), verdict.best, verdict.played)
            self.verdicts[step] = verdict
            yield

    def _decision(self, step: int) -> tuple[View, Move]:
        return self.view(step), self.round.moves[step - 1]

    @property
    def is_complete(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def mistakes(self) -> list[int]:
        return sorted(self.comparisons)

    def loss(self, step: int) -> int:
        return self.verdicts[step].loss(self.verdicts[step].played)

    @property
    def costliest(self) -> int | None:
        """The step of the worst mistake found so far."""
        return max(self.mistakes, key=self.loss, default=None)

    def expects_no_worse(self, mistake: int) -> bool:
        """Whether no decision that is still to be judged looked costlier at a glance."""
        waiting = self._suspected.keys() - self.verdicts.keys()
        return all(self._suspected[step] <= self.loss(mistake) for step in waiting)

    @property
    def thousandths_lost(self) -> int:
        return sum(map(self.loss, self.mistakes))

    def swing(self) -> dict[int, int]:
        """By step, the net thousandths that the first seat's side could expect, and at last the result."""
        side, swing = side_of(self.seats[0]), {}
        for step, verdict in sorted(self.verdicts.items()):
            sign = 1 if side_of(self.mover(step)) == side else -1
            if verdict.is_mistake:
                swing[step - 1] = sign * verdict.option(verdict.best).points
            swing[step] = sign * verdict.option(verdict.played).points
        if self.is_complete and (result := self.round.result):
            swing[self.steps[-1]] = POINT * result.net(side)
        return swing
