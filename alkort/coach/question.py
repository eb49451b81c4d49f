"""How a reader's answer to “What would you play?” compares with the other moves, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from alkort.coach.comparison import Comparison, compare
from alkort.coach.review import commentary
from alkort.coach.review.verdict import CERTAIN_ERRORS, Verdict, judge
from alkort.moves import Move
from alkort.steps import Steps
from alkort.table.narration.names import seat_name
from alkort.table.seating import Player
from alkort.view import View
from alkort.words import _
from alkort.words.cards import label


class Answer(NamedTuple):
    verdict: Verdict
    comparison: Comparison | None
    """Of the best move with the reader's. A sound one is compared with the best that is not."""

    @property
    def title(self) -> str:
        return _(commentary.GRADE_NAMES[self.verdict.grade(self.verdict.played)])

    def lines(self, players: Sequence[Player]) -> tuple[str, ...]:
        verdict, comparison = self.verdict, self.comparison
        if comparison and verdict.is_mistake:
            opening = commentary.margin(verdict, verdict.played)
        else:
            opening = commentary.assessment(verdict, verdict.played)
        if comparison is None:
            return (opening,)
        hands = comparison.example.hands if comparison.example else {}
        return (
            " ".join((opening, *comparison.sentences)),
            *(
                f"{seat_name(tuple(players), seat)}: {' '.join(map(label, hand))}"
                for seat, hand in sorted(hands.items())
                if hand
            ),
        )


def answer(view: View, move: Move) -> Steps[Answer]:
    verdict = yield from judge(view, move)
    if verdict.is_mistake:
        return Answer(verdict, (yield from compare(view, verdict.best, move)))
    worse = [option.move for option in verdict.options if verdict.trails(option.move, CERTAIN_ERRORS)]
    if move in worse or not worse:
        return Answer(verdict, None)
    return Answer(verdict, (yield from compare(view, move, worse[0])))
