"""How the move that somebody chose compares with the others, and why."""

from typing import NamedTuple

from alkort.coach.comparison import Comparison, compare
from alkort.coach.judge import Appraisal, Verdict
from alkort.coach.review import commentary
from alkort.moves import Move
from alkort.steps import Steps
from alkort.table.narration.names import seat_name
from alkort.table.seating import Player
from alkort.view import View
from alkort.words.cards import label


class Explanation(NamedTuple):
    verdict: Verdict
    comparison: Comparison | None
    """Of the best move with a mistake, or of a sound move with the least of the mistakes."""

    def lines(self, players: tuple[Player, ...]) -> tuple[str, ...]:
        """They always name the best move, unless it is the one chosen."""
        verdict, comparison = self.verdict, self.comparison
        sentences = (commentary.margin(verdict), *(comparison.sentences if comparison else ()))
        hands = comparison.example.hands if comparison and comparison.example else {}
        return (
            " ".join(sentences),
            *(
                f"{seat_name(players, seat)}: {' '.join(map(label, hand))}"
                for seat, hand in sorted(hands.items())
                if hand
            ),
        )


def explained(view: View, appraisal: Appraisal, move: Move) -> Steps[Explanation]:
    verdict = appraisal.verdict(move)
    if verdict.is_mistake:
        return Explanation(verdict, (yield from compare(view, verdict.best, move)))
    worse = next((each.move for each in appraisal.options if appraisal.verdict(each.move).is_mistake), None)
    return Explanation(verdict, (yield from compare(view, move, worse)) if worse else None)
